// The cell buffer: the cells that are wanted, the cells that the terminal shows, and the text that sends the difference.
import type { Picture } from '../../input/picture';
import { hasAgreedWidth } from '../../text/width';
import { attributeOf, brushOf, holdsPixels, LONG, pixelCell, TAIL, unitOf, type Brush } from './cell';
import { FrameText, moveTo } from './frame-text';
import { PixelWriter, type Slide } from './pixels';

/** How a terminal is told of a cell. */
export interface Codes {
  /** The brush of a cell that has no colours. */
  readonly plain: Brush;
  /** The sequence that switches from the plain attribute to another. */
  attribute(attribute: number): string;
  /** Given where the terminal shows only ASCII. */
  readonly toAscii: ((character: string) => string) | undefined;
}

const RESET = '\x1b[m';
const SPACE = 0x20;
/** Stands in `shown` for a long character that has been replaced, and equals no wanted cell. */
const OTHER_LONG = brushOf(-1) | LONG;
// All terminals share one buffer, since a frame is built synchronously.
const frameText = new FrameText();

export class Cells {
  /** Row after row. */
  private readonly wanted: Int32Array;
  private readonly shown: Int32Array;
  /** The characters of the `LONG` cells, by index. */
  private readonly long = new Map<number, string>();
  /** For each row, the start and the end of the range written since the last frame. */
  private readonly written: number[];
  /** The rows that were given pixels since the last frame. */
  private pixelRows: (readonly Slide[] | undefined)[] | undefined = undefined;

  constructor(
    private readonly columns: number,
    private readonly rows: number,
    private readonly codes: Codes,
  ) {
    this.wanted = new Int32Array(columns * rows).fill(codes.plain | SPACE);
    this.shown = this.wanted.slice();
    this.written = Array<number>(2 * rows).fill(0);
  }

  /** A cell as blessed has it. The later cells of a wide character hold the empty string. */
  at(x: number, y: number): [attribute: number, character: string] | undefined {
    if (x < 0 || y < 0 || x >= this.columns || y >= this.rows) return undefined;
    const at = y * this.columns + x;
    const unit = unitOf(this.wanted[at]!);
    const character = unit === TAIL ? '' : unit === LONG ? this.long.get(at)! : String.fromCharCode(unit);
    return [attributeOf(this.wanted[at]!), character];
  }

  /** Writes a character into `length` cells of a row. */
  put(x: number, y: number, brush: Brush, character: string, length = 1): void {
    const { wanted, columns } = this;
    if (x < 0 || y < 0 || x >= columns || y >= this.rows || length < 1) return;
    const from = y * columns + x;
    const end = from + Math.min(length, columns - x);
    const unit = character.length === 1 ? character.charCodeAt(0) : character === '' ? TAIL : LONG;
    this.makeRoom(y, from, end, unit !== TAIL);
    for (let at = from; at < end; at++) wanted[at] = brush | unit;
    for (let at = from; at < end && unit === LONG; at++) {
      // `LONG` cells compare equal whatever their characters, so a changed one is marked by hand.
      if (this.long.get(at) !== character && unitOf(this.shown[at]!) === LONG) this.shown[at] = OTHER_LONG;
      this.long.set(at, character);
    }
  }

  /** Writes a line that `isSimple`, a character to a cell. */
  putSimple(x: number, y: number, brush: Brush, line: string): void {
    const { wanted, columns } = this;
    const first = y * columns + x;
    const from = first - Math.min(0, x);
    const end = first + Math.min(line.length, columns - x);
    if (y < 0 || y >= this.rows || from >= end) return;
    this.makeRoom(y, from, end, true);
    for (let at = from; at < end; at++) wanted[at] = brush | line.charCodeAt(at - first);
  }

  /** Where terminals disagree on a width, the cell blanks its room first and then puts the cursor where it should end. */
  putGrapheme(x: number, y: number, brush: Brush, grapheme: string, width: number): void {
    const pinned = (): string => ' '.repeat(width) + moveTo(x, y) + grapheme + moveTo(x + width, y);
    this.put(x, y, brush, hasAgreedWidth(grapheme) ? grapheme : pinned());
    this.put(x + 1, y, brush, '', width - 1);
  }

  /** Appends a zero-width character to a cell that holds one ordinary character. */
  addMark(x: number, y: number, mark: string): void {
    const [, character = ''] = this.at(x, y) ?? [];
    const cell = this.wanted[y * this.columns + x]!;
    if (character.length === 1 && !holdsPixels(cell)) this.put(x, y, brushOf(cell), character + mark);
  }

  /** Writes a picture's row `top` and the next into a row of cells. `slides` say what has moved, which only saves bytes. */
  putPixels(x: number, y: number, { width, pixels }: Picture, top: number, slides: readonly Slide[]): void {
    const { wanted, columns } = this;
    if (y < 0 || y >= this.rows) return;
    const first = y * columns + x;
    let changed = this.written[2 * y + 1] !== 0;
    for (let index = Math.max(0, -x); index < width && x + index < columns; index++) {
      const cell = pixelCell(pixels[top * width + index]!, pixels[(top + 1) * width + index]!);
      changed ||= wanted[first + index] !== cell;
      wanted[first + index] = cell;
    }
    if (!changed) return;
    (this.pixelRows ??= [])[y] = slides;
    this.mark(y, y * columns, (y + 1) * columns);
  }

  /** The text that brings the terminal up to date. */
  takeChanges(): string {
    const { wanted, shown, long, written, columns, codes } = this;
    const text = frameText.begin();
    if (this.pixelRows) this.writePixels(this.pixelRows);
    const plain = attributeOf(codes.plain);
    let [attribute, last, unit] = [plain, codes.plain | SPACE, SPACE];
    for (let y = 0; y < this.rows; y++) {
      let end = written[2 * y + 1]!;
      written[2 * y + 1] = 0;
      for (let at = written[2 * y]!, cursor = -1, resend = false; at < end; at++) {
        const cell = wanted[at]!;
        if (cell === shown[at] && !resend) continue;
        if (cursor !== at) text.moveTo(at - y * columns, y);
        // Most cells are like the last, which spares the first frame thousands of calls.
        if (cell !== last && attributeOf(cell) !== attribute) {
          if (attribute !== plain) text.add(RESET);
          attribute = attributeOf(cell);
          if (attribute !== plain) text.add(codes.attribute(attribute));
        }
        if (cell !== last) unit = unitOf(cell);
        last = cell;
        // A long character may have spilt over its cells, so the rest of the row is sent again.
        resend ||= unit === LONG || (long.size > 0 && unitOf(shown[at]!) === LONG);
        if (resend) end = (y + 1) * columns;
        if (unit === LONG) text.add(long.get(at)!);
        else if (unit > 0x7e && codes.toAscii) text.add(codes.toAscii(String.fromCharCode(unit)));
        else if (unit !== TAIL) text.unit(unit);
        shown[at] = cell;
        cursor = at + 1;
      }
    }
    if (attribute !== plain) text.add(RESET);
    return text.toString();
  }

  /** Blanks the rest of any wide character that the range cuts, and marks the range as written. */
  private makeRoom(y: number, from: number, end: number, cutsBefore: boolean): void {
    const { wanted, columns } = this;
    let start = from;
    while (cutsBefore && start > y * columns && unitOf(wanted[start]!) === TAIL) start--;
    for (let at = start; at < from; at++)
      if (!holdsPixels(wanted[at]!)) wanted[at] = brushOf(wanted[at]!) | SPACE;
    for (; end < (y + 1) * columns && unitOf(wanted[end]!) === TAIL; end++)
      wanted[end] = wanted[end]! | SPACE;
    this.mark(y, start, end);
  }

  private mark(y: number, from: number, end: number): void {
    const { written } = this;
    if (written[2 * y + 1] === 0 || from < written[2 * y]!) written[2 * y] = from;
    if (end > written[2 * y + 1]!) written[2 * y + 1] = end;
  }

  private writePixels(rows: readonly (readonly Slide[] | undefined)[]): void {
    const pixels = new PixelWriter(frameText, this.columns, this.wanted, this.shown);
    rows.forEach((slides, y) => slides && pixels.row(y, slides));
    pixels.finish();
    this.pixelRows = undefined;
  }
}
