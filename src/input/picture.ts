/** Rows of pixels, each a number of xterm's palette from 16 up, or `CLEAR`. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

export const CLEAR = 0;
export const BLACK = 16;
export const WHITE = 231;

export type Rgb = readonly [red: number, green: number, blue: number];

const LEVELS = [0, 95, 135, 175, 215, 255];
const FIRST_GREY = 232;

export function rgbOf(colour: number): Rgb {
  const level = (unit: number): number =>
    colour >= FIRST_GREY
      ? 8 + 10 * (colour - FIRST_GREY)
      : (LEVELS[Math.floor((colour - BLACK) / unit) % 6] ?? 0);
  return [level(36), level(6), level(1)];
}

/** The palette's first 16 colours are never chosen, because each terminal has its own. */
export function nearestColour(rgb: Rgb): number {
  const [red, green, blue] = rgb;
  const step = (part: number): number => (part < 48 ? 0 : Math.max(1, Math.round((part - 55) / 40)));
  const inCube = BLACK + 36 * step(red) + 6 * step(green) + step(blue);
  const grey = FIRST_GREY + Math.max(0, Math.min(23, Math.round(((red + green + blue) / 3 - 8) / 10)));
  const distance = (colour: number): number => {
    const [r, g, b] = rgbOf(colour);
    return Math.hypot(r - red, g - green, b - blue);
  };
  return distance(grey) < distance(inCube) ? grey : inCube;
}

export function pictureOf(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => number,
): Picture {
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) pixels[y * width + x] = colourAt(x, y);
  return { width, height, pixels };
}

/** Everything outside the picture is clear. */
export function pixelAt({ width, pixels }: Picture, x: number, y: number): number {
  return x < 0 || x >= width ? CLEAR : (pixels[y * width + x] ?? CLEAR);
}

/** Without its clear margins. */
export function trimmed(picture: Picture): Picture {
  let [left, top, right, bottom] = [picture.width, picture.height, 0, 0];
  picture.pixels.forEach((colour, index) => {
    if (colour === CLEAR) return;
    const x = index % picture.width;
    const y = (index - x) / picture.width;
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = y + 1;
  });
  const [width, height] = [Math.max(0, right - left), Math.max(0, bottom - top)];
  return pictureOf(width, height, (x, y) => pixelAt(picture, left + x, top + y));
}

export function resized(picture: Picture, factor: number): Picture {
  if (factor === 1) return picture;
  const side = (length: number): number => Math.max(1, Math.round(length * factor));
  const source = (place: number, length: number): number =>
    Math.floor(((place + 0.5) * length) / side(length));
  const { width, height } = picture;
  return pictureOf(side(width), side(height), (x, y) =>
    pixelAt(picture, source(x, width), source(y, height)),
  );
}

/** As it is, or made smaller until it fits. */
export function shrunk(picture: Picture, width: number, height: number): Picture {
  return resized(picture, Math.min(1, width / picture.width, height / picture.height));
}

/** A picture as saved games hold it, with its pixels in base 64. */
export interface PackedPicture {
  readonly width: number;
  readonly pixels: string;
}

export function pack({ width, pixels }: Picture): PackedPicture {
  return { width, pixels: Buffer.from(pixels).toString('base64') };
}

export function unpack({ width, pixels }: PackedPicture): Picture {
  const bytes = Buffer.from(pixels, 'base64');
  return pictureOf(width, Math.floor(bytes.length / width), (x, y) => bytes[y * width + x] ?? CLEAR);
}
