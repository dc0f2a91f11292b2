// Pictures, two pixels to a cell. They are ordinary cells of the screen, but are sent from here: text
// resets and repeats both colours at every change, which is more than twice the bytes that a picture needs.
import { attributeOf, holdsPixels, inkOf, LONG, OWN_COLOUR, paperOf, unitOf, type Cell } from './cell';
import type { FrameText } from './frame-text';

/** Part of a row whose content has moved sideways, `by` columns. */
export interface Slide {
  readonly from: number;
  readonly to: number;
  readonly by: number;
}

/** Unlike any cell that is wanted. */
const UNKNOWN: Cell = -1;
/** A slide takes about as many bytes as this many cells. */
const SLIDE_COST = 3;

/**
 * Writes the pixels of one frame, and notes in `shown` what the terminal then holds. Pixels are sent colour by
 * colour, because moving the cursor takes half the bytes of changing colours.
 */
export class PixelWriter {
  /** The places of the cells to be sent, by attribute. */
  private readonly places = new Map<number, number[]>();

  constructor(
    private readonly text: FrameText,
    private readonly columns: number,
    private readonly wanted: Int32Array,
    private readonly shown: Int32Array,
  ) {}

  row(y: number, slides: readonly Slide[]): void {
    const { columns, wanted, shown, places } = this;
    const start = y * columns;
    // Terminals differ in what they do to wide characters, so such a row is sent as text.
    for (let at = start; at < start + columns; at++)
      if (unitOf(wanted[at]!) <= LONG || unitOf(shown[at]!) <= LONG) return;
    for (const slide of slides) this.slide(y, slide);
    let last = UNKNOWN;
    let alike: number[] = [];
    for (let at = start; at < start + columns; at++) {
      const cell = wanted[at]!;
      if (cell === shown[at] || !holdsPixels(cell)) continue;
      shown[at] = cell;
      const attribute = attributeOf(cell);
      if (attribute !== last) alike = places.get(attribute) ?? places.set(attribute, []).get(attribute)!;
      last = attribute;
      alike.push(at);
    }
  }

  finish(): void {
    const { text, columns, wanted, places } = this;
    let [fg, bg, cursor, rowEnd] = [OWN_COLOUR, OWN_COLOUR, 0, 0];
    for (const attribute of [...places.keys()].sort((one, other) => paperOf(one) - paperOf(other))) {
      // Blank cells have no ink of their own.
      const ink = inkOf(attribute) === OWN_COLOUR ? fg : inkOf(attribute);
      const paper = paperOf(attribute);
      if (paper !== bg && paper === OWN_COLOUR) text.add('\x1b[49');
      else if (paper !== bg) text.add('\x1b[48;5;').number(paper);
      if (ink !== fg) text.add(paper === bg ? '\x1b[38;5;' : ';38;5;').number(ink);
      if (paper !== bg || ink !== fg) text.add('m');
      fg = ink;
      bg = paper;
      for (const at of places.get(attribute)!) {
        if (at < cursor || at >= rowEnd) {
          text.moveTo(at % columns, (at / columns) | 0);
          rowEnd = at - (at % columns) + columns;
        } else if (at > cursor) text.sequence(at - cursor, 'C');
        text.unit(unitOf(wanted[at]!));
        cursor = at + 1;
      }
    }
    if (places.size > 0) text.add('\x1b[m');
  }

  /** Deletes cells ahead of the part and inserts as many behind it, where that is shorter than sending it again. */
  private slide(y: number, { from, to, by }: Slide): void {
    const { text, columns, wanted, shown } = this;
    const start = y * columns;
    const left = start + Math.max(0, from + Math.min(0, by));
    const right = start + Math.min(columns, to + Math.max(0, by));
    const distance = Math.abs(by);
    if (right - left <= distance) return;
    let saved = 0;
    for (let at = left; at < right; at++) {
      const slid = at - by >= left && at - by < right ? shown[at - by] : UNKNOWN;
      // A cell like its neighbour needs no colours, and so costs next to nothing.
      if (at === start || wanted[at] !== wanted[at - 1])
        saved += Number(slid === wanted[at]) - Number(shown[at] === wanted[at]);
    }
    if (saved < SLIDE_COST) return;
    const [ahead, behind] = by > 0 ? [right - distance, left] : [left, right - distance];
    text.moveTo(ahead - start, y);
    text.sequence(distance, 'P');
    text.sequence(behind - start + 1, 'G');
    text.sequence(distance, '@');
    shown.copyWithin(left + Math.max(0, by), left - Math.min(0, by), right - Math.max(0, by));
    shown.fill(UNKNOWN, behind, behind + distance);
  }
}
