import { CLEAR, pictureOf, pixelAt, trimmed, type Picture } from './picture';

/** A picture that fits a fighter's square is one drawing, whatever it shows. */
const SQUARE_SIDE = 24;
const LEAST_FRAME_SIDE = 12;
/** The share of their colours, or of their pixels, that two frames of one figure have in common. */
const LIKENESS = 0.6;
const PALETTE_SIZE = 256;

function transposed(picture: Picture): Picture {
  return pictureOf(picture.height, picture.width, (x, y) => pixelAt(picture, y, x));
}

function topOf({ width, pixels }: Picture, height: number): Picture {
  return { width, height, pixels: pixels.subarray(0, width * height) };
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** One row of a picture's pixels. */
interface Line {
  readonly pixels: Uint8Array;
  readonly drawn: number;
  /** How many of the drawn pixels touch one in the line above. */
  readonly joined: number;
  readonly colours: ReadonlyMap<number, number>;
}

function linesOf(picture: Picture): Line[] {
  const { width, height } = picture;
  return Array.from({ length: height }, (_, y) => {
    const pixels = picture.pixels.subarray(y * width, (y + 1) * width);
    const colours = new Map<number, number>();
    let joined = 0;
    pixels.forEach((colour, x) => {
      if (colour === CLEAR) return;
      colours.set(colour, (colours.get(colour) ?? 0) + 1);
      if (pixelAt(picture, x, y - 1) !== CLEAR) joined++;
    });
    return { pixels, drawn: sum([...colours.values()]), joined, colours };
  });
}

/** The lines that would be one row of frames. */
type Band = readonly Line[];

function colourShares(band: Band): number[] {
  const shares = new Array<number>(PALETTE_SIZE).fill(0);
  const drawn = sum(band.map((line) => line.drawn));
  for (const { colours } of band) colours.forEach((count, colour) => (shares[colour]! += count / drawn));
  return shares;
}

/** Whether the bands could show one figure in two poses: about as tall, and in about the same colours. */
function showSameFigure(one: Band, other: Band): boolean {
  const heights = [one, other].map((band) => band.filter(({ drawn }) => drawn > 0).length);
  if (Math.min(...heights) < LIKENESS * Math.max(...heights)) return false;
  const shares = colourShares(other);
  return sum(colourShares(one).map((share, colour) => Math.min(share, shares[colour] ?? 0))) >= LIKENESS;
}

function showSamePose(one: Band, other: Band): boolean {
  let [same, drawn] = [0, 0];
  one.forEach(({ pixels }, y) =>
    pixels.forEach((colour, x) => {
      const twin = other[y]?.pixels[x] ?? CLEAR;
      if (colour !== CLEAR || twin !== CLEAR) drawn++;
      if (colour !== CLEAR && colour === twin) same++;
    }),
  );
  return same >= LIKENESS * drawn;
}

/**
 * Whether the lines are rows of frames of this height. Frames that stand apart need only show the same figure.
 * Frames that touch might be the parts of one body, so they must touch lightly, fill the sheet, and look the same.
 */
function repeatsEvery(lines: readonly Line[], height: number): boolean {
  const [first = [], ...others] = Array.from({ length: Math.ceil(lines.length / height) }, (_, index) =>
    lines.slice(index * height, (index + 1) * height),
  );
  const drawn = others.filter((band) => band.some((line) => line.drawn > 0));
  const contact = Math.max(0, ...drawn.map(([top]) => top?.joined ?? 0));
  const widest = Math.max(...first.map((line) => line.drawn));
  if (contact > 0 && (lines.length % height > 0 || 2 * contact > widest)) return false;
  if (contact > 0) return 2 * drawn.filter((band) => showSamePose(first, band)).length > drawn.length;
  // Later bands may show other figures.
  return drawn[0] !== undefined && showSameFigure(first, drawn[0]);
}

/** The height of a row of frames; the picture's own if it has only one. */
function frameHeight(picture: Picture): number {
  const lines = linesOf(picture);
  const heights = [...lines.keys()].slice(LEAST_FRAME_SIDE);
  const least = heights.find((height) => repeatsEvery(lines, height));
  if (least === undefined) return picture.height;
  // A gap between frames can be cut in several places. The one that divides the sheet evenly is the artist's.
  const even = heights.filter(
    (height) => lines.length % height === 0 && height >= least && height < 2 * least,
  );
  return even.find((height) => repeatsEvery(lines, height)) ?? least;
}

/** The top of a picture, as high as a row of its frames. */
function topRow(picture: Picture): Picture {
  return topOf(picture, frameHeight(picture));
}

/** The first figure in a column of a sheet. The picture is known to be a sheet, so less evidence will do. */
function topFigure(column: Picture): Picture {
  const { width, height } = column;
  const lines = linesOf(column);
  const widest = Math.max(...lines.map(({ drawn }) => drawn));
  const firstDrawn = lines.findIndex(({ drawn }) => drawn > 0);
  const cuts = [...lines.keys()].filter(
    (y) => y >= width && y > firstDrawn && 2 * lines[y]!.joined <= widest,
  );
  const cut =
    cuts.find((y) => height % y === 0 && lines[y]!.joined === 0) ??
    cuts.find((y) => showSamePose(lines.slice(0, y), lines.slice(y))) ??
    // No figure is three times as tall as its frame is wide.
    cuts.find((y) => height % y === 0 && height >= 3 * width);
  return topOf(column, cut ?? height);
}

/** The top left frame of a sprite sheet, which is a strip or a grid of like figures. Nothing for any other picture. */
export function firstFrame(picture: Picture): Picture | undefined {
  const drawing = trimmed(picture);
  if (Math.max(drawing.width, drawing.height) <= SQUARE_SIDE) return undefined;
  const row = topRow(picture);
  const frame = transposed(topRow(transposed(row)));
  const repeatsDown = row.height < picture.height;
  const repeatsAcross = frame.width < picture.width;
  if (repeatsDown && repeatsAcross) return frame;
  // A sheet may give each row, or each column, to another figure.
  if (repeatsAcross) return topFigure(frame);
  return repeatsDown ? transposed(topFigure(transposed(frame))) : undefined;
}
