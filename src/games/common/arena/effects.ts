import { CLEAR, pictureOf, pixelAt, WHITE, type Picture } from '../../../input/picture';
import { outlined } from './sprite';

export const INK = { hurt: 203, critical: 214, healed: 120, spark: 227, flash: WHITE } as const;

const LETTERS = '0123456789kM+';
const FONT = [
  '###  #  ### ### # # ### ### ### ### ### #   # #    ',
  '# # ##    #   # # # #   #     # # # # # # # ###  # ',
  '# #  #  ### ### ### ### ###  #  ### ### ##  ### ###',
  '# #  #  #     #   #   # # #  #  # #   # # # # #  # ',
  '### ### ### ###   # ### ###  #  ### ### # # # #    ',
];
const LETTER_WIDTH = 4;

/** A number, as `brief` writes it. */
export function digits(text: string, colour: number): Picture {
  const inked = (x: number, y: number): boolean => {
    const letter = LETTERS.indexOf(text.charAt(Math.floor(x / LETTER_WIDTH)));
    return FONT[y]?.[letter * LETTER_WIDTH + (x % LETTER_WIDTH)] === '#';
  };
  return outlined(
    pictureOf(text.length * LETTER_WIDTH - 1, FONT.length, (x, y) => (inked(x, y) ? colour : CLEAR)),
  );
}

/** A star with a white heart. */
export function burst(radius: number, colour: number): Picture {
  return pictureOf(2 * radius + 1, 2 * radius + 1, (x, y) => {
    const [dx, dy] = [Math.abs(x - radius), Math.abs(y - radius)];
    if (dx + dy < radius / 3) return WHITE;
    return dx === 0 || dy === 0 || dx + dy <= radius * 0.6 || (dx === dy && dx < radius * 0.7)
      ? colour
      : CLEAR;
  });
}

/** White around the middle of one side: the right if `facing` is 1, the left if it is -1. */
export function litInFront(picture: Picture, facing: number): Picture {
  const { width, height } = picture;
  return pictureOf(width, height, (x, y) => {
    const depth = (facing > 0 ? width - x - 0.5 : x + 0.5) / width;
    const colour = pixelAt(picture, x, y);
    return colour && Math.hypot(depth, (y + 0.5) / height - 0.5) < 0.5 ? WHITE : colour;
  });
}
