import type { Picture } from '../input/picture';
import { toAscii } from '../text/ascii';
import { endsRightToLeft, LEFT_TO_RIGHT_MARK } from '../text/direction';
import { printable } from '../text/printable';
import { graphemes, graphemeWidth, isSimple, shorten, takesNoRoom, widthOf, wrap } from '../text/width';
import type { Target } from './mouse';
import { locate, type Box, type Coords, type Display } from './terminal/blessed';
import type { Brush } from './terminal/cell';
import type { Cells } from './terminal/cells';
import type { Slide } from './terminal/pixels';
import type { Style } from './theme';

/** A part of a picture that has moved sideways since the last frame, in pixels. */
export interface Movement extends Slide {
  readonly top: number;
  readonly bottom: number;
}

export function contains({ xi, xl, yi, yl }: Coords, x: number, y: number): boolean {
  return x >= xi && x < xl && y >= yi && y < yl;
}

/**
 * Writes an element's cells. (0, 0) is the first cell inside the border and the padding, and
 * nothing lands outside the element. Text is made harmless, cut to fit and, where needed, turned into ASCII. Text
 * never becomes blessed's content, and so is never read as tags.
 */
export class Pen {
  /** The whole element on the screen. */
  readonly bounds: Coords;
  readonly width: number;
  readonly height: number;
  private readonly left: number;
  private readonly top: number;
  private readonly display: Display;
  private readonly cells: Cells;
  private readonly brushes: ReadonlyMap<Style, Brush>;
  private readonly ascii: boolean;
  private readonly layout: number;
  private targets: (Coords & { readonly target: Target })[] = [];

  constructor(private readonly element: Box) {
    const { xi, xl, yi, yl } = (this.bounds = locate(element));
    this.width = xl - xi - element.iwidth;
    this.height = yl - yi - element.iheight;
    this.left = xi + element.ileft;
    this.top = yi + element.itop;
    const display = (this.display = element.screen);
    this.cells = display.cells;
    this.brushes = display.brushes;
    this.ascii = display.ascii;
    this.layout = display.layout;
  }

  get isValid(): boolean {
    return this.layout === this.display.layout;
  }

  /** The text as it will be shown. */
  displayed(text: string): string {
    const safe = isSimple(text) ? text : printable(text);
    return this.ascii ? toAscii(safe) : safe;
  }

  measure(text: string): number {
    return widthOf(this.displayed(text));
  }

  fit(text: string, columns: number): string {
    if (this.fitsAsItIs(text, columns)) return text;
    return shorten(this.displayed(text), columns, this.ascii ? '...' : '…');
  }

  /** The text as at most `most` lines; what is left over ends in an ellipsis. */
  wrap(text: string, columns: number, most = Infinity): string[] {
    const lines = wrap(this.displayed(text), columns);
    if (lines.length <= most) return lines;
    return most < 1 ? [] : [...lines.slice(0, most - 1), this.fit(lines.slice(most - 1).join(' '), columns)];
  }

  clear(): void {
    for (let y = 0; y < this.height; y++) this.run(0, y, this.bounds.xl - this.left, ' ', 'plain');
  }

  /** Writes one line, shortened to `columns`, and returns the column after it. */
  text(x: number, y: number, text: string, style: Style = 'plain', columns = Infinity): number {
    const { cells, left, top } = this;
    const brush = this.brushes.get(style)!;
    const room = Math.min(columns, this.bounds.xl - left - x);
    const asItIs = this.fitsAsItIs(text, room);
    const shown = asItIs ? text : this.fit(text, room);
    if (!asItIs && !isSimple(shown)) return this.putGraphemes(x, y, brush, shown);
    const cut = Math.max(0, this.bounds.xi - left - x);
    if (this.reaches(x + cut, y))
      cells.putSimple(left + x + cut, top + y, brush, cut ? shown.slice(cut) : shown);
    return x + shown.length;
  }

  /** Writes a line that ends just before `right`, and returns the column where it starts. */
  textRight(right: number, y: number, text: string, style: Style = 'plain', columns = right): number {
    const asItIs = this.fitsAsItIs(text, columns);
    const shown = asItIs ? text : this.fit(text, columns);
    const x = right - (asItIs ? text.length : widthOf(shown));
    this.text(x, y, shown, style);
    return x;
  }

  centred(y: number, text: string, style: Style = 'plain'): void {
    const shown = this.fit(text, this.width);
    this.text((this.width - widthOf(shown)) >> 1, y, shown, style);
  }

  lines(x: number, y: number, lines: readonly string[], style: Style = 'plain'): void {
    lines.forEach((line, row) => this.text(x, y + row, line, style));
  }

  /** Paragraphs with a blank line between them, cut at the bottom of the element. Returns the next free row. */
  paragraphs(top: number, columns: number, paragraphs: readonly string[], style: Style = 'plain'): number {
    return paragraphs.reduce((y, paragraph) => {
      const lines = this.wrap(paragraph, Math.min(this.width, columns), this.height - y);
      this.lines(0, y, lines, style);
      return y + lines.length + 1;
    }, top);
  }

  /** The rows that `paragraphs` takes, with the blank line after the last. */
  heightOf(paragraphs: readonly string[], columns: number): number {
    return paragraphs.reduce(
      (rows, text) => rows + this.wrap(text, Math.min(this.width, columns)).length + 1,
      0,
    );
  }

  /** Repeats one of the program's own one-column glyphs along a row. */
  run(x: number, y: number, length: number, glyph: string, style: Style): void {
    const { bounds, left } = this;
    const from = Math.max(bounds.xi, left + x, 0);
    const to = Math.min(bounds.xl, left + x + length);
    if (this.reaches(from - left, y))
      this.cells.put(
        from,
        this.top + y,
        this.brushes.get(style)!,
        this.ascii ? toAscii(glyph) : glyph,
        to - from,
      );
  }

  /** Fills the element with a picture of its width and twice its height. Only where the display `showsPixels`. */
  picture(picture: Picture, movements: readonly Movement[] = []): void {
    const { cells, left } = this;
    for (let y = 0; y < this.height; y++) {
      const slides = movements
        .filter(({ top, bottom }) => top < 2 * y + 2 && 2 * y < bottom)
        .map(({ from, to, by }) => ({ from: left + from, to: left + to, by }));
      cells.putPixels(left, this.top + y, picture, 2 * y, slides);
    }
  }

  /** Says what a click on these cells means, until the element is next painted. A later target covers an earlier. */
  target(x: number, y: number, width: number, height: number, target: Target): void {
    const [xi, yi] = [this.left + x, this.top + y];
    this.targets.push({ xi, xl: xi + width, yi, yl: yi + height, target });
  }

  /** The target that was painted on a cell of the screen. */
  targetAt(x: number, y: number): Target | undefined {
    return this.targets.findLast((area) => contains(area, x, y))?.target;
  }

  /** Shows the terminal's own cursor on a cell of a field that holds `typed`, until the element is next painted. */
  caret(x: number, y: number, typed: string): void {
    this.display.caret = {
      owner: this.element,
      layout: this.layout,
      x: this.left + x,
      y: this.top + y,
      typed,
    };
  }

  /** Drops the targets and the caret, before the element is painted anew. */
  forget(): void {
    if (this.targets.length > 0) this.targets = [];
    if (this.display.caret?.owner === this.element) this.display.caret = undefined;
  }

  /** What a cell holds, as after a child has rendered it. */
  cell(x: number, y: number): readonly [attribute: number, character: string] {
    return this.cells.at(this.left + x, this.top + y) ?? [this.display.dattr, ' '];
  }

  private putGraphemes(x: number, y: number, brush: Brush, text: string): number {
    const { cells, left, top } = this;
    let column = x;
    graphemes(text).forEach((grapheme, index, all) => {
      // A combining mark with no base letter would join the previous cell.
      const whole = takesNoRoom(grapheme) ? ` ${grapheme}` : grapheme;
      const width = graphemeWidth(grapheme);
      // Direction marks on both sides keep a right-to-left name from reordering the row's figures and borders.
      const fence = endsRightToLeft(all, index, 1) ? LEFT_TO_RIGHT_MARK : '';
      if (this.reaches(column, y)) {
        if (endsRightToLeft(all, index, -1)) cells.addMark(left + column - 1, top + y, LEFT_TO_RIGHT_MARK);
        cells.putGrapheme(left + column, top + y, brush, whole + fence, width);
      }
      column += width;
    });
    return column;
  }

  private fitsAsItIs(text: string, columns: number): boolean {
    return text.length <= columns && !this.ascii && isSimple(text);
  }

  private reaches(x: number, y: number): boolean {
    return contains(this.bounds, this.left + x, this.top + y);
  }
}
