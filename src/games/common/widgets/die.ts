import type { Canvas } from '../../../screen/canvas';
import type { Style } from '../../../screen/theme';

export const DIE_WIDTH = 9;
export const DIE_HEIGHT = 5;

const FACES: readonly (readonly string[])[] = [
  ['', '', ''],
  ['', '  ●', ''],
  ['●', '', '    ●'],
  ['●', '  ●', '    ●'],
  ['●   ●', '', '●   ●'],
  ['●   ●', '  ●', '●   ●'],
  ['●   ●', '●   ●', '●   ●'],
].map((rows) => rows.map((pips) => `│ ${pips.padEnd(5)} │`));

/** A face of 0 is a die not thrown yet. */
export function drawDie(canvas: Canvas, x: number, y: number, face: number, style: Style): void {
  canvas.text(x, y, '╭───────╮', style);
  FACES[face]?.forEach((pips, row) => canvas.text(x, y + 1 + row, pips, style));
  canvas.text(x, y + 4, '╰───────╯', style);
}
