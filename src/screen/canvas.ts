import { toAscii } from '../text/ascii';
import { printable } from '../text/printable';
import { graphemes, graphemeWidth, hasAgreedWidth, isSimple, shorten, widthOf, wrap } from '../text/width';
import { STYLE_NAMES, type Style } from './theme';

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

// A cell is one number: its style above STYLE_SHIFT, and below it a UTF-16 unit or an index of `clusters`.
export const STYLE_SHIFT = 20;
export const GLYPH_MASK = (1 << STYLE_SHIFT) - 1;
export const FIRST_CLUSTER = 0x10000;
/** The right half of a wide character. */
export const WIDE_TAIL = 0;
const SPACE = 0x20;
const MOST_CLUSTERS = 4096;

const STYLE_BITS: ReadonlyMap<Style, number> = new Map(
  STYLE_NAMES.map((name, index) => [name, index << STYLE_SHIFT]),
);

/**
 * The grid that screens draw on. All text passes through here, and so it is here that it is made harmless,
 * measured, cut to fit and, where needed, turned into ASCII.
 */
export class Canvas {
  readonly cells: Int32Array;
  /** Characters on whose width terminals may disagree. */
  readonly clusters: string[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly ascii: boolean,
  ) {
    this.cells = new Int32Array(width * height);
  }

  /** Whether so many different characters have been drawn that a new canvas is due. */
  get worn(): boolean {
    return this.clusters.length > MOST_CLUSTERS;
  }

  clear(): void {
    this.cells.fill(SPACE);
  }

  /** The text as it will be drawn. */
  spell(text: string): string {
    const safe = isSimple(text) ? text : printable(text);
    return this.ascii ? toAscii(safe) : safe;
  }

  measure(text: string): number {
    return widthOf(this.spell(text));
  }

  fit(text: string, columns: number): string {
    return shorten(this.spell(text), columns, this.ascii ? '...' : '…');
  }

  /** The text as at most `most` lines; what is left over ends in an ellipsis. */
  wrap(text: string, columns: number, most = Infinity): string[] {
    const lines = wrap(this.spell(text), columns);
    if (lines.length <= most) return lines;
    return most < 1 ? [] : [...lines.slice(0, most - 1), this.fit(lines.slice(most - 1).join(' '), columns)];
  }

  /** Draws one line, shortened to `columns`, and returns the column after it. */
  text(x: number, y: number, text: string, style: Style = 'plain', columns = this.width - x): number {
    const room = Math.min(columns, this.width - x);
    const asItIs = !this.ascii && text.length <= room && isSimple(text);
    const shown = asItIs ? text : this.fit(text, room);
    const bits = STYLE_BITS.get(style) ?? 0;
    if (asItIs || isSimple(shown)) {
      const start = this.vacate(x, y, shown.length);
      for (let index = Math.max(0, -x); start !== undefined && index < shown.length; index++) {
        this.cells[start + index] = bits | shown.charCodeAt(index);
      }
      return x + shown.length;
    }
    const start = this.vacate(x, y, widthOf(shown));
    let column = x;
    for (const grapheme of graphemes(shown)) {
      const wide = graphemeWidth(grapheme) === 2;
      if (start !== undefined && column >= 0) {
        this.cells[start + column - x] = bits | this.glyphOf(grapheme);
        if (wide) this.cells[start + column - x + 1] = bits | WIDE_TAIL;
      }
      column += wide ? 2 : 1;
    }
    return column;
  }

  /** Draws a line that ends just before `right`, and returns the column where it starts. */
  textRight(right: number, y: number, text: string, style: Style = 'plain', columns = right): number {
    const shown = this.fit(text, columns);
    const x = right - widthOf(shown);
    this.text(x, y, shown, style);
    return x;
  }

  centred({ x, width }: Pick<Rect, 'x' | 'width'>, y: number, text: string, style: Style = 'plain'): void {
    const shown = this.fit(text, width);
    this.text(x + ((width - widthOf(shown)) >> 1), y, shown, style);
  }

  /** Repeats one of the program's own one-column glyphs along a row. */
  run(x: number, y: number, length: number, glyph: string, style: Style): void {
    const cell = (STYLE_BITS.get(style) ?? 0) | (this.ascii ? toAscii(glyph) : glyph).charCodeAt(0);
    const start = this.vacate(x, y, length);
    if (start === undefined) return;
    const end = start + Math.min(length, this.width - x);
    for (let index = start + Math.max(0, -x); index < end; index++) this.cells[index] = cell;
  }

  blank({ x, y, width, height }: Rect): void {
    for (let row = y; row < y + height; row++) this.run(x, row, width, ' ', 'plain');
  }

  /** Draws a frame, and returns the room inside it, less a column of margin on each side. */
  box({ x, y, width, height }: Rect, title = '', style: Style = 'frame', titleStyle: Style = 'title'): Rect {
    const [right, bottom] = [x + width - 1, y + height - 1];
    this.run(x, y, width, '─', style);
    this.run(x, bottom, width, '─', style);
    for (let row = y; row <= bottom; row++) {
      const ends = row === y ? '┌┐' : row === bottom ? '└┘' : '││';
      this.run(x, row, 1, ends.charAt(0), style);
      this.run(right, row, 1, ends.charAt(1), style);
    }
    if (title !== '') this.text(x + 2, y, ` ${this.fit(title, width - 6)} `, titleStyle);
    return { x: x + 2, y: y + 1, width: width - 4, height: height - 2 };
  }

  private glyphOf(grapheme: string): number {
    // A mark with no letter of its own would cling to the cell before it.
    const whole = /^[\p{Mark}\p{Cf}]/u.test(grapheme) ? ` ${grapheme}` : grapheme;
    if (hasAgreedWidth(whole)) return whole.charCodeAt(0);
    const known = this.clusters.indexOf(whole);
    return FIRST_CLUSTER + (known < 0 ? this.clusters.push(whole) - 1 : known);
  }

  /**
   * Readies part of a row for drawing, by removing any wide character that it would cut in half. Returns where
   * column `x` is in `cells`, or undefined when none of the part is on the canvas.
   */
  private vacate(x: number, y: number, length: number): number | undefined {
    const { cells, width } = this;
    if (y < 0 || y >= this.height || length <= 0 || x >= width || x + length <= 0) return undefined;
    const start = y * width + x;
    if (x > 0 && ((cells[start] ?? 0) & GLYPH_MASK) === WIDE_TAIL) cells[start - 1] = SPACE;
    if (x + length < width && ((cells[start + length] ?? 0) & GLYPH_MASK) === WIDE_TAIL)
      cells[start + length] = SPACE;
    return start;
  }
}
