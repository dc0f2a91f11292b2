import { describeEstimate } from '../../engine/odds/tracker';
import type { Estimate } from '../../engine/workers/service';
import type { Pen } from '../pen';
import { CellGauge, type GaugeSurface } from '../terminal/blessed';
import type { Style } from '../theme';
import { Widget, widgetOf, type WidgetOptions } from './widget';

const LEVELS = '▁▂▃▄▅▆▇█';

export function healthStyle(fraction: number): Style {
  if (fraction > 0.6) return 'good';
  return fraction > 0.3 ? 'warning' : 'bad';
}

interface Share {
  readonly fraction: number;
  readonly style: Style;
  /** Stands on the right, in the element's padding. */
  readonly figure?: string;
  readonly figureStyle?: Style;
}

/** blessed-contrib's gauge, in one row of glyphs. */
export class Bar extends widgetOf(CellGauge)<Share> {
  protected override paint(pen: Pen, { fraction, style, figure = '', figureStyle = 'quiet' }: Share): void {
    const { width } = pen;
    const surface: GaugeSurface = {
      clear: (length) => pen.run(0, 0, length, '░', 'faint'),
      fill: (length) => pen.run(0, 0, length > 0 ? this.wholeCells(length, width) : 0, '█', style),
    };
    this.drawOn(surface, width, Math.min(1, fraction));
    pen.textRight(width + this.iwidth, 0, figure, figureStyle);
  }

  /** Only nothing is drawn empty, and only everything full. */
  protected wholeCells(length: number, width: number): number {
    return length >= width ? width : Math.min(width - 1, Math.max(1, Math.round(length)));
  }
}

interface Series {
  readonly values: readonly number[];
  readonly style: Style;
}

/** A column for each value from 0 to 1, newest on the right. */
export class Columns extends Widget<Series> {
  protected override paint(pen: Pen, { values, style }: Series): void {
    // The dotted line is 1.
    pen.run(0, 0, pen.width, '·', 'faint');
    values.slice(-pen.width).forEach((value, x) => {
      const eighths = Math.max(1, Math.round(value * pen.height * LEVELS.length));
      for (let row = 0; row * LEVELS.length < eighths; row++) {
        const level = Math.min(LEVELS.length, eighths - row * LEVELS.length);
        pen.run(x, pen.height - 1 - row, 1, LEVELS.charAt(level - 1), style);
      }
    });
  }
}

const FIGURE_WIDTH = 5;
const ROUNDING_ERROR = 1e-9;

/** A chance, with its figure beside it. */
export class ChanceGauge extends Bar {
  constructor(options: WidgetOptions) {
    super({ padding: { right: FIGURE_WIDTH }, ...options });
  }

  setChance(estimate: Estimate): void {
    const { chance } = estimate;
    const fraction = Math.round(chance * 100) / 100;
    this.setData({
      fraction,
      style: healthStyle(chance),
      figure: describeEstimate(estimate),
      figureStyle: 'strong',
    });
  }

  /** The first cell stands for any chance at all, and the others share the range. */
  protected override wholeCells(length: number, width: number): number {
    return 1 + Math.floor((length / width) * (width - 1) + ROUNDING_ERROR);
  }
}
