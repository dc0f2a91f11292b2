// A cell is one number, so that a screen is a typed array: small, quick to compare, and no work for the collector.

/** Text is a `Brush` plus a UTF-16 unit. Pixels are this bit plus two palette colours. */
export type Cell = number;
/** One of blessed's attributes, as the upper half of a cell. */
export type Brush = number;

const PIXELS = 1 << 29;
const UNIT = 0xffff;
/** In place of a unit: the later cells of a wide character. */
export const TAIL = 0;
/** In place of a unit: a character of several units, which is kept elsewhere. */
export const LONG = 1;
/** blessed's number for the terminal's own colour. */
export const OWN_COLOUR = 0x1ff;

const ATTRIBUTES: number[] = [];
const BRUSHES = new Map<number, Brush>();

/** The themes have a few hundred attributes between them, and there is room for 8,192. */
export function brushFor(attribute: number): Brush {
  return (
    BRUSHES.get(attribute) ?? BRUSHES.set(attribute, (ATTRIBUTES.push(attribute) - 1) << 16).get(attribute)!
  );
}

export const brushOf = (text: Cell): Brush => text & ~UNIT;

/** 0 is the terminal's own background. */
export const pixelCell = (upper: number, lower: number): Cell => PIXELS | (upper << 8) | lower;

export const holdsPixels = (cell: Cell): boolean => cell >= PIXELS;

export function unitOf(cell: Cell): number {
  if (!holdsPixels(cell)) return cell & UNIT;
  const difference = ((cell >> 8) & 0xff) - (cell & 0xff);
  // A space, or the upper or the lower half block.
  return difference === 0 ? 0x20 : difference > 0 ? 0x2580 : 0x2584;
}

/** Of two pixels the lower number is always the background, so that along an outline only one colour changes. */
export function attributeOf(cell: Cell): number {
  if (!holdsPixels(cell)) return ATTRIBUTES[cell >> 16]!;
  const upper = (cell >> 8) & 0xff;
  const lower = cell & 0xff;
  const ink = upper === lower ? OWN_COLOUR : Math.max(upper, lower);
  return (ink << 9) | (Math.min(upper, lower) || OWN_COLOUR);
}

export const inkOf = (attribute: number): number => (attribute >> 9) & 0x1ff;
export const paperOf = (attribute: number): number => attribute & 0x1ff;
