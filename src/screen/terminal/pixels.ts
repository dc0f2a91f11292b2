// Pictures, two pixels to a cell. They are ordinary cells of the blessed screen, but are sent from here: text
// resets and repeats both colours at every change, which is more than twice the bytes that a picture needs.

export type Cell = readonly [attribute: number, character: string];

/** Part of a row whose content has moved sideways, `by` columns. */
export interface Slide {
  readonly from: number;
  readonly to: number;
  readonly by: number;
}

/** A bit of a cell's attribute that blessed does not use. */
const PIXELS = 1 << 27;
/** blessed's number for the terminal's own colour. */
const OWN_COLOUR = 0x1ff;
const UNKNOWN: Cell = [-1, ' '];
/** A slide takes about as many bytes as this many cells. */
const SLIDE_COST = 3;

const inkOf = (attribute: number): number => (attribute >> 9) & 0x1ff;
const paperOf = (attribute: number): number => attribute & 0x1ff;

const CELLS: (Cell | undefined)[][] = [];

/** The cell that shows two palette colours. 0 is the terminal's own background. */
export function pixelCell(upper: number, lower: number): Cell {
  return ((CELLS[upper] ??= Array<Cell | undefined>(256))[lower] ??= newCell(upper, lower));
}

/** The lower number is always the background, so that along an outline only one colour changes. */
function newCell(upper: number, lower: number): Cell {
  const fg = upper === lower ? OWN_COLOUR : Math.max(upper, lower);
  const bg = Math.min(upper, lower) || OWN_COLOUR;
  return [PIXELS | (fg << 9) | bg, upper === lower ? ' ' : upper > lower ? '▀' : '▄'];
}

export function holdsPixels(attribute: number): boolean {
  return attribute >= PIXELS;
}

/** The one cell that stands for every copy of it. */
export function sharedPixelCell(attribute: number, character: string): Cell {
  const [fg, bg] = [inkOf(attribute), paperOf(attribute) % OWN_COLOUR];
  return pixelCell(character === '▀' ? fg : bg, character === '▄' ? fg : bg);
}

export const moveTo = (x: number, y: number): string => `\x1b[${y + 1};${x + 1}H`;
const sequence = (count: number, letter: string): string => `\x1b[${count === 1 ? '' : count}${letter}`;

function areNarrow(wanted: readonly Cell[], shown: readonly Cell[]): boolean {
  for (let x = 0; x < wanted.length; x++)
    if (wanted[x]?.[1].length !== 1 || shown[x]?.[1].length !== 1) return false;
  return true;
}

/** Neighbouring cells of one row that have the same two colours. */
interface Run {
  readonly x: number;
  readonly y: number;
  text: string;
}

/**
 * Writes the pixels of one frame, and notes in each `shown` row what the terminal then holds. They are sent colour by
 * colour, because moving the cursor takes half the bytes of changing colours.
 */
export class PixelWriter {
  private text = '';
  /** By attribute. */
  private readonly runs = new Map<number, Run[]>();

  row(y: number, wanted: readonly Cell[], shown: Cell[], slides: readonly Slide[]): void {
    // Terminals differ in what they do to wide characters, so such a row is sent as text.
    if (!areNarrow(wanted, shown)) return;
    for (const slide of slides) this.slide(y, wanted, shown, slide);
    for (let x = 0; x < wanted.length; x++) {
      const cell = wanted[x] ?? UNKNOWN;
      if (cell === shown[x] || !holdsPixels(cell[0])) continue;
      shown[x] = cell;
      const runs = this.runs.get(cell[0]);
      const last = runs?.at(-1);
      if (last?.y === y && last.x + last.text.length === x) last.text += cell[1];
      else if (runs) runs.push({ x, y, text: cell[1] });
      else this.runs.set(cell[0], [{ x, y, text: cell[1] }]);
    }
  }

  finish(): string {
    let [{ text }, fg, bg, column, row] = [this, OWN_COLOUR, OWN_COLOUR, -1, -1];
    for (const [attribute, runs] of [...this.runs].sort(([a], [b]) => paperOf(a) - paperOf(b))) {
      // Blank cells have no ink of their own.
      const [ink, paper] = [inkOf(attribute) === OWN_COLOUR ? fg : inkOf(attribute), paperOf(attribute)];
      const changes = [
        paper !== bg && (paper === OWN_COLOUR ? '49' : `48;5;${paper}`),
        ink !== fg && `38;5;${ink}`,
      ].filter(Boolean);
      if (changes.length > 0) text += `\x1b[${changes.join(';')}m`;
      [fg, bg] = [ink, paper];
      for (const { x, y, text: cells } of runs) {
        if (y !== row || x < column) text += moveTo(x, y);
        else if (x !== column) text += sequence(x - column, 'C');
        text += cells;
        column = x + cells.length;
        row = y;
      }
    }
    return text && `${text}\x1b[m`;
  }

  /** Deletes cells ahead of the part and inserts as many behind it, where that is shorter than sending it again. */
  private slide(y: number, wanted: readonly Cell[], shown: Cell[], { from, to, by }: Slide): void {
    const [left, right] = [Math.max(0, from + Math.min(0, by)), Math.min(shown.length, to + Math.max(0, by))];
    const distance = Math.abs(by);
    if (right - left <= distance) return;
    const gap = Array<Cell>(distance).fill(UNKNOWN);
    const slid =
      by > 0 ? [...gap, ...shown.slice(left, right - by)] : [...shown.slice(left - by, right), ...gap];
    let saved = 0;
    slid.forEach((cell, index) => {
      const x = left + index;
      // A cell like its neighbour needs no colours, and so costs next to nothing.
      if (wanted[x] !== wanted[x - 1]) saved += Number(cell === wanted[x]) - Number(shown[x] === wanted[x]);
    });
    if (saved < SLIDE_COST) return;
    const [ahead, behind] = by > 0 ? [right - distance, left] : [left, right - distance];
    this.text +=
      moveTo(ahead, y) + sequence(distance, 'P') + sequence(behind + 1, 'G') + sequence(distance, '@');
    shown.splice(left, slid.length, ...slid);
  }
}
