import type { Pen } from '../../../screen/pen';
import type { Style } from '../../../screen/theme';
import { Widget, type WidgetOptions } from '../../../screen/widgets/widget';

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

interface Face {
  /** 0 for a die not thrown yet. */
  readonly face: number;
  readonly style: Style;
  readonly chosen?: boolean;
}

export class Die extends Widget<Face> {
  constructor(options: WidgetOptions) {
    super({ width: DIE_WIDTH, height: DIE_HEIGHT, ...options });
  }

  protected override paint(pen: Pen, { face, style, chosen }: Face): void {
    pen.lines(0, 0, ['╭───────╮', ...(FACES[face] ?? []), chosen ? '╰── ▲ ──╯' : '╰───────╯'], style);
  }
}
