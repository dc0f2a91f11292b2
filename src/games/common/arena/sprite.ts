import {
  BLACK,
  CLEAR,
  pictureOf,
  pixelAt,
  resized,
  rgbOf,
  trimmed,
  type Picture,
} from '../../../input/picture';

/** The side of the square in which a fighter stands, in pixels at scale 1. */
export const SPRITE_SIDE = 24;

export interface Sprite {
  /** Facing the other side, and without margins. */
  readonly picture: Picture;
  /** How many of its pixels make the fighter's square. A small creature on a large canvas stays small. */
  readonly side: number;
}

export function spriteOf(drawn: Picture, facesLeft: boolean): Sprite {
  const picture = trimmed(facesLeft ? mirrored(drawn) : drawn);
  const canvas = Math.min(SPRITE_SIDE, Math.max(drawn.width, drawn.height));
  return { picture, side: Math.max(1, canvas, picture.width, picture.height) };
}

/** A whole number, which keeps pixels square, unless the sprite must shrink to fit. */
export function factorAt({ side }: Sprite, scale: number): number {
  const factor = (SPRITE_SIDE * scale) / side;
  return Math.floor(factor) || factor;
}

export function atScale(sprite: Sprite, scale: number): Picture {
  return resized(sprite.picture, factorAt(sprite, scale));
}

export function mirrored(picture: Picture): Picture {
  return pictureOf(picture.width, picture.height, (x, y) => pixelAt(picture, picture.width - 1 - x, y));
}

/** At most `most` pixels high, and as wide as it was. */
export function flattened(picture: Picture, most: number): Picture {
  return stretched(picture, picture.width, Math.min(picture.height, Math.ceil(most)));
}

export function stretched(picture: Picture, width: number, height: number): Picture {
  const [across, down] = [Math.round(width), Math.round(height)];
  const source = (place: number, length: number, from: number): number =>
    Math.round((place * (from - 1)) / Math.max(1, length - 1));
  return pictureOf(across, down, (x, y) =>
    pixelAt(picture, source(x, across, picture.width), source(y, down, picture.height)),
  );
}

// A hero's sword is turned in every frame.
const turns = new WeakMap<Picture, Map<number, Picture>>();

/** Clockwise. */
export function turned(picture: Picture, degrees: number): Picture {
  const known = turns.get(picture) ?? new Map<number, Picture>();
  const result = known.get(degrees) ?? turnedAnew(picture, degrees);
  turns.set(picture, known.set(degrees, result));
  return result;
}

function turnedAnew(picture: Picture, degrees: number): Picture {
  const { width, height } = picture;
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const across = Math.round(Math.abs(width * cos) + Math.abs(height * sin));
  const down = Math.round(Math.abs(width * sin) + Math.abs(height * cos));
  return trimmed(
    pictureOf(across, down, (x, y) => {
      const [dx, dy] = [x + 0.5 - across / 2, y + 0.5 - down / 2];
      const [fromX, fromY] = [dx * cos + dy * sin + width / 2, dy * cos - dx * sin + height / 2];
      return pixelAt(picture, Math.floor(fromX), Math.floor(fromY));
    }),
  );
}

export function recoloured(picture: Picture, colourFor: (colour: number) => number): Picture {
  return { ...picture, pixels: picture.pixels.map((colour) => colour && colourFor(colour)) };
}

/** Each colour by its lightness, as one of `ramp`, which goes from dark to light. */
export function tinted(picture: Picture, ramp: readonly number[]): Picture {
  return recoloured(picture, (colour) => {
    const [red, green, blue] = rgbOf(colour);
    return ramp[Math.floor((ramp.length * (2 * red + 3 * green + blue)) / (6 * 256))] ?? BLACK;
  });
}

const DUSK = [233, 234, 235, 236, 237, 238];
const dusks = new WeakMap<Picture, Picture>();

export function dimmed(picture: Picture): Picture {
  const dim = dusks.get(picture) ?? tinted(picture, DUSK);
  dusks.set(picture, dim);
  return dim;
}

/** One pixel larger on each side. */
export function outlined(picture: Picture): Picture {
  return pictureOf(picture.width + 2, picture.height + 2, (x, y) => {
    const at = (dx: number, dy: number): number => pixelAt(picture, x - 1 + dx, y - 1 + dy);
    return at(0, 0) || (at(-1, 0) || at(1, 0) || at(0, -1) || at(0, 1) ? BLACK : CLEAR);
  });
}
