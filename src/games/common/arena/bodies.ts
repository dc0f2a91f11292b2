import type { Point, Ramp, Sketch } from './sketch';

export interface Anatomy {
  readonly skin: Ramp;
  /** For a belly, wings or clothes. */
  readonly trim: Ramp;
  /** The shell or mail of an armoured creature; otherwise its skin. */
  readonly coat: Ramp;
  /** Added to the body's radius. */
  readonly girth: number;
  /** A whole number below `options`, the same each time for this name. */
  pick(options: number): number;
}

/** Draws a creature that faces right, without its face. Returns the middle and the radius of its head. */
type Body = (sketch: Sketch, anatomy: Anatomy) => readonly [Point, number];

function head(sketch: Sketch, at: Point, radius: number, skin: Ramp): readonly [Point, number] {
  sketch.oval(at, radius + 0.5, radius, skin);
  return [at, radius];
}

function legs(sketch: Sketch, xs: readonly number[], top: number, radius: number, colour: number): void {
  for (const x of xs)
    sketch.limb(
      [
        [x, top],
        [x, 21],
        [x + 1, 21],
      ],
      radius,
      1,
      colour,
    );
}

function wing(sketch: Sketch, [x, y]: Point, side: number, [dark, own]: Ramp): void {
  const tip: Point = [x + 4 * side, y - 8];
  for (const reach of [2, 4, 6, 7])
    sketch.limb([tip, [x + reach * side, y + (reach % 4 ? 1 : -1)]], 1, 1.2, own);
  sketch.limb([[x, y], tip, [x + 7.5 * side, y - 4]], 1, 0.5, dark);
}

// prettier-ignore
export const BODIES = {
  blob(sketch, { skin, coat, trim, girth, pick }) {
    sketch.oval([11, 20], 9 + girth, 2.4, skin);
    sketch.oval([11, 14], 7.5 + girth, 7.5, skin);
    if (coat !== skin) sketch.oval([7, 12], 4.5, 5.5, coat);
    else if (pick(2)) for (const spot of [[6, 13], [8, 18], [5, 17]] as const) sketch.oval(spot, 1.2, 1.2, trim);
    return [[12.5, 12.5], 5.5];
  },

  brute(sketch, { skin, coat, trim, girth, pick }) {
    legs(sketch, [7.5, 12.5], 17, 1.8, skin[0]);
    sketch.limb([[6 - girth, 12], [3.5 - girth, 16.5]], 1.5, 1.8, skin[0]);
    sketch.oval([10, 14], 4.8 + girth, 5, coat === skin && pick(2) ? trim : coat);
    sketch.oval([10, 18], 4.2 + girth, 1.3, trim);
    if (pick(2)) sketch.limb([[19, 17], [20, 8]], 0.8, 1.8, 94);
    sketch.limb([[14 + girth, 12.5], [18, 15.5]], 1.5, 1.8, skin[1]);
    return head(sketch, [11.5, 7.5], 4.2, skin);
  },

  beast(sketch, { skin, coat, trim, girth, pick }) {
    sketch.limb([[4, 14], [1.5, 11], [2 + pick(3), 6]], 1, pick(2) ? 1.8 : 0.6, pick(2) ? trim[1] : skin[0]);
    legs(sketch, [7.5, 15], 16, 1.3, skin[0]);
    legs(sketch, [4.5, 12], 16, 1.5, skin[1]);
    sketch.oval([9.5, 14 - girth / 2], 7, 4 + girth, coat);
    if (pick(2)) sketch.oval([14, 11], 4.5, 5.5, trim);
    return head(sketch, [16.5, 9.5], 4.3, skin);
  },

  bird(sketch, { skin, coat, trim, girth }) {
    legs(sketch, [9, 13], 17, 0.5, 214);
    for (const y of [8, 11, 14]) sketch.limb([[7, 14], [1, y]], 1.4, 0.8, y === 11 ? trim[1] : trim[0]);
    sketch.oval([11, 13.5], 5.5 + girth, 4.8, skin);
    sketch.oval([9, 13.5], 4, 2.6, coat === skin ? trim : coat);
    sketch.limb([[18, 8], [21.5, 9]], 1.7, 0.5, 214);
    return head(sketch, [14, 7], 4, skin);
  },

  bat(sketch, { skin, coat, trim, girth }) {
    wing(sketch, [7.5, 12], -1, trim);
    wing(sketch, [14.5, 12], 1, trim);
    legs(sketch, [9, 12.5], 18, 0.6, skin[0]);
    sketch.oval([11, 15], 3 + girth, 4, coat);
    return head(sketch, [11, 9.5], 4.2, skin);
  },

  ghost(sketch, { skin, coat, girth }) {
    for (const x of [5.5, 9.5, 13.5]) sketch.limb([[x + 2, 13], [x + 1, 18], [x - 1, 21.5]], 2.6, 0.6, skin[0]);
    sketch.limb([[7, 11], [2, 9]], 1.8, 0.9, skin[0]);
    sketch.limb([[15, 12], [20.5, 12]], 1.8, 0.9, skin[1]);
    sketch.oval([11.5, 12.5], 5.5 + girth, 5, coat);
    return head(sketch, [12, 8], 5, skin);
  },

  serpent(sketch, { skin, coat, trim, girth }) {
    sketch.limb([[6, 19], [2, 17], [1.5, 12]], 2, 0.6, skin[0]);
    sketch.oval([10.5, 19.5], 8 + girth, 2.8, coat);
    sketch.oval([10, 16], 6 + girth, 2.4, coat);
    sketch.limb([[13, 16], [11, 12], [13, 8]], 2.4, 2.2, skin[1]);
    sketch.limb([[14.5, 17], [12.7, 12.5], [14, 10]], 1, 0.9, trim[2]);
    return head(sketch, [15, 6.5], 4, skin);
  },

  dragon(sketch, { skin, coat, trim, girth }) {
    wing(sketch, [8, 10], -1, trim);
    sketch.limb([[8, 18], [3, 19.5], [0.5, 16]], 2.2, 0.6, skin[0]);
    legs(sketch, [9, 14], 17, 2, skin[0]);
    sketch.oval([11.5, 14.5], 4.5 + girth, 5, coat);
    sketch.oval([13.5, 15], 2.2, 3.8, trim);
    sketch.limb([[15, 13], [18.5, 14.5]], 1.2, 0.9, skin[1]);
    sketch.oval([18.5, 8.5], 3.5, 2, skin);
    return head(sketch, [15, 7], 3.9, skin);
  },

  bug(sketch, { skin, coat, trim, girth, pick }) {
    for (const x of [4, 8, 12, 16]) sketch.limb([[x + 1, 16], [x + (x - 10) / 3, 18], [x + (x - 10) / 2, 21.5]], 0.5, 0.5, skin[0]);
    if (pick(2)) sketch.limb([[4, 12], [1.5, 7], [4, 3], [8, 4]], 1.6, 0.8, skin[0]);
    sketch.oval([8, 13 - girth / 2], 6.5, 4.5 + girth, coat === skin ? trim : coat);
    for (const x of [5, 8.5]) sketch.limb([[x + 0.5, 10], [x, 13], [x + 0.5, 16]], 0.5, 0.5, skin[0]);
    return head(sketch, [16, 13.5], 4.2, skin);
  },

  fish(sketch, { skin, coat, trim, girth }) {
    for (const y of [7, 19]) sketch.limb([[6, 13], [1.5, y]], 1.8, 1, trim[1]);
    sketch.limb([[12, 9], [8, 4.5 - girth]], 2.6, 0.8, trim[0]);
    sketch.limb([[12, 17], [10, 21]], 1.8, 0.8, trim[0]);
    sketch.oval([12, 13], 7.5, 5 + girth, coat);
    sketch.oval([9.5, 14], 2.2, 1.4, trim);
    return head(sketch, [16, 13], 4.4, skin);
  },

  plant(sketch, { skin, coat, trim, girth }) {
    for (const x of [3, 19]) sketch.limb([[11, 19], [(x + 11) / 2, 17], [x, 16]], 0.9, 1.6, 34);
    sketch.limb([[11, 21], [10, 16], [11, 12]], 2 + girth / 2, 1.3, coat === skin ? 28 : coat[1]);
    for (let petal = 0; petal < 7; petal++)
      sketch.oval([11.5 + 5.6 * Math.sin(petal * 0.9), 8 - 5.3 * Math.cos(petal * 0.9)], 2.6, 2.4, trim);
    return head(sketch, [11.5, 8], 4.3, skin);
  },

  person(sketch, { skin, coat, trim, girth, pick }) {
    const hair = [52, 94, 178, 236, 166, 252][pick(6)] ?? 94;
    legs(sketch, [8.5, 13], 17, 1.2, 60);
    if (pick(2)) sketch.limb([[8, 11], [5.5, 18]], 1.5, 2.4, trim[0]);
    sketch.oval([11, 14], 3.8 + girth / 2, 4.6, coat === skin ? trim : coat);
    sketch.limb([[8, 16.2], [14, 16.2]], 0.5, 0.5, 94);
    sketch.limb([[13.5, 12.5], [16.5, 14.5]], 1.2, 1, trim[1]);
    sketch.oval([17.3, 14.8], 1.2, 1.2, skin);
    sketch.oval([10.5, 5], 5, 4.4 + pick(2), coat === skin ? [hair, hair, hair] : coat);
    sketch.oval([12, 7], 3.9, 3.4, skin);
    return [[11.8, 6.8], 4];
  },
} as const satisfies Record<string, Body>;

export type BodyName = keyof typeof BODIES;
