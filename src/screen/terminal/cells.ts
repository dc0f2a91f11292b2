// The cells of a blessed screen: what is to be shown, what the terminal shows, and the text that takes it from one to the other.
import type { Picture } from '../../input/picture';
import { hasAgreedWidth } from '../../text/width';
import {
  holdsPixels,
  moveTo,
  pixelCell,
  PixelWriter,
  sharedPixelCell,
  type Cell,
  type Slide,
} from './pixels';

/** How a terminal is told of a cell. */
export interface Codes {
  /** The attribute of a cell that has no colours. */
  readonly plain: number;
  /** The sequence that goes from there to this attribute. */
  attribute(attribute: number): string;
  character(character: string): string;
}

const RESET = '\x1b[m';

/** The cells of one attribute. All terminals share them. */
class Palette {
  private static readonly all = new Map<number, Palette>();
  private readonly ascii = Array<Cell | undefined>(0x80);
  private readonly others = new Map<number, Cell>();

  private constructor(private readonly attribute: number) {}

  static of(attribute: number): Palette {
    return this.all.get(attribute) ?? this.all.set(attribute, new Palette(attribute)).get(attribute)!;
  }

  cell(code: number): Cell {
    if (code < 0x80) return (this.ascii[code] ??= [this.attribute, String.fromCharCode(code)]);
    const { others } = this;
    return others.get(code) ?? others.set(code, [this.attribute, String.fromCharCode(code)]).get(code)!;
  }
}

function cellOf(attribute: number, character: string): Cell {
  if (holdsPixels(attribute)) return sharedPixelCell(attribute, character);
  // Past braille come whole scripts and emoji, too many to keep.
  if (character.length !== 1 || character.charCodeAt(0) > 0x28ff) return [attribute, character];
  return Palette.of(attribute).cell(character.charCodeAt(0));
}

export class Cells {
  readonly lines: Cell[][];
  private readonly shown: Cell[][];
  /** For each row, the columns from and before which it was written since the last frame. */
  private readonly written: number[];
  /** The rows whose cells are their own until the next frame. */
  private readonly unshared = new Set<number>();
  /** The rows that were given pixels since the last frame. */
  private readonly pixelRows = new Map<number, Slide[]>();

  constructor(
    private readonly columns: number,
    rows: number,
    private readonly codes: Codes,
  ) {
    const blankRow = (): Cell[] => Array<Cell>(columns).fill(cellOf(codes.plain, ' '));
    this.lines = Array.from({ length: rows }, blankRow);
    this.shown = this.lines.map(blankRow);
    this.written = Array<number>(2 * rows).fill(0);
  }

  /** Gives these rows cells that may be changed in place. */
  unshare(top: number, bottom: number): void {
    for (let y = Math.max(0, top); y < Math.min(bottom, this.lines.length); y++) {
      this.copyCells(y);
      this.unshared.add(y);
      this.mark(y, 0, this.columns);
    }
  }

  /** Writes a character into `length` cells of a row. The other cells of a wide character hold the empty string. */
  put(x: number, y: number, attribute: number, character: string, length = 1): void {
    const line = this.lines[y];
    const end = Math.min(x + length, this.columns);
    if (!line || x < 0 || x >= end) return;
    this.makeRoom(line, y, x, end, character !== '');
    const cell = cellOf(attribute, character);
    for (let column = x; column < end; column++) if (line[column] !== cell) line[column] = cell;
  }

  /** Writes text that `isSimple`, a character to a cell. */
  putSimple(x: number, y: number, attribute: number, text: string): void {
    const line = this.lines[y];
    const from = Math.max(0, x);
    const end = Math.min(x + text.length, this.columns);
    if (!line || from >= end) return;
    this.makeRoom(line, y, from, end, true);
    const palette = Palette.of(attribute);
    for (let column = from; column < end; column++) line[column] = palette.cell(text.charCodeAt(column - x));
  }

  /** Where terminals disagree on a width, the cell blanks its room first and then puts the cursor where it should end. */
  putGrapheme(x: number, y: number, attribute: number, grapheme: string, width: number): void {
    const pinned = (): string => ' '.repeat(width) + moveTo(x, y) + grapheme + moveTo(x + width, y);
    this.put(x, y, attribute, hasAgreedWidth(grapheme) ? grapheme : pinned());
    this.put(x + 1, y, attribute, '', width - 1);
  }

  /** Adds a character that takes no room to a cell, if that holds one ordinary character. */
  addMark(x: number, y: number, mark: string): void {
    const [attribute = 0, character = ''] = this.lines[y]?.[x] ?? [];
    if (character.length === 1) this.put(x, y, attribute, character + mark);
  }

  /** Writes a picture's row `top` and the next into a row of cells. `slides` say what has moved, which only saves bytes. */
  putPixels(x: number, y: number, { width, pixels }: Picture, top: number, slides: Slide[]): void {
    const line = this.lines[y];
    if (!line) return;
    let changed = this.written[2 * y + 1] !== 0;
    for (let index = 0, at = top * width; index < width && x + index < line.length; index++, at++) {
      const cell = pixelCell(pixels[at]!, pixels[at + width]!);
      if (line[x + index] === cell) continue;
      line[x + index] = cell;
      changed = true;
    }
    if (!changed) return;
    this.pixelRows.set(y, slides);
    this.mark(y, 0, this.columns);
  }

  /** The text that brings the terminal up to date. */
  takeChanges(): string {
    const { lines, shown, written, codes } = this;
    if (this.unshared.size > 0) this.share();
    const parts = [this.pixelRows.size > 0 ? this.takePixels() : ''];
    let attribute = codes.plain;
    for (let y = 0; y < lines.length; y++) {
      let end = written[2 * y + 1]!;
      if (end === 0) continue;
      written[2 * y + 1] = 0;
      const line = lines[y]!;
      const seen = shown[y]!;
      for (let x = written[2 * y]!, cursor = -1, resend = false; x < end; x++) {
        const cell = line[x]!;
        if (cell === seen[x] && !resend) continue;
        // Such a character may have covered more than its room, so the rest of its row is sent again with it.
        resend ||= cell[1].length > 1 || seen[x]![1].length > 1;
        if (resend) end = line.length;
        if (cursor !== x) parts.push(moveTo(x, y));
        if (cell[0] !== attribute) {
          if (attribute !== codes.plain) parts.push(RESET);
          attribute = cell[0];
          if (attribute !== codes.plain) parts.push(codes.attribute(attribute));
        }
        parts.push(cell[1] > '~' ? codes.character(cell[1]) : cell[1]);
        seen[x] = cell;
        cursor = x + 1;
      }
    }
    if (attribute !== codes.plain) parts.push(RESET);
    return parts.join('');
  }

  /** A wide character that loses one cell loses the others too. */
  private makeRoom(line: Cell[], y: number, from: number, end: number, cutsBefore: boolean): void {
    let start = from;
    while (cutsBefore && line[start]![1] === '') start--;
    for (let x = start; x < from; x++) line[x] = cellOf(line[x]![0], ' ');
    for (; end < line.length && line[end]![1] === ''; end++) line[end] = cellOf(line[end]![0], ' ');
    this.mark(y, start, end);
  }

  private mark(y: number, from: number, end: number): void {
    const { written } = this;
    if (written[2 * y + 1] === 0 || from < written[2 * y]!) written[2 * y] = from;
    if (end > written[2 * y + 1]!) written[2 * y + 1] = end;
  }

  private copyCells(y: number): void {
    const line = this.lines[y]!;
    line.forEach((cell, x) => (line[x] = [cell[0], cell[1]]));
  }

  private share(): void {
    for (const y of this.unshared) {
      const line = this.lines[y]!;
      line.forEach((cell, x) => (line[x] = cellOf(cell[0], cell[1])));
    }
    this.unshared.clear();
  }

  private takePixels(): string {
    const pixels = new PixelWriter();
    for (const [y, slides] of this.pixelRows) pixels.row(y, this.lines[y]!, this.shown[y]!, slides);
    this.pixelRows.clear();
    return pixels.finish();
  }
}
