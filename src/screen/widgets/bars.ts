import { describeEstimate } from '../../engine/odds/tracker';
import type { Estimate } from '../../engine/workers/service';
import type { Pen } from '../pen';
import { contribGauge } from '../terminal/blessed';
import type { Style } from '../theme';
import { Widget } from './widget';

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
}

/** Only nothing is drawn empty, and only everything full. */
export class Bar extends Widget<Share> {
  protected override paint(pen: Pen, { fraction, style, figure = '' }: Share): void {
    const { width } = pen;
    const filled =
      fraction <= 0 || fraction >= 1
        ? Math.min(1, fraction) * width
        : Math.min(width - 1, Math.max(1, Math.round(fraction * width)));
    pen.run(0, 0, filled, '█', style);
    pen.run(filled, 0, width - filled, '░', 'faint');
    pen.textRight(width + this.iwidth, 0, figure, 'quiet');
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

/** A chance as blessed-contrib's gauge, with its figure beside it. */
export class ChanceGauge extends Widget<Required<Share>> {
  private gauge: ReturnType<typeof contribGauge> | undefined;
  private fittedTo: number | undefined;

  setChance(estimate: Estimate): void {
    const { chance } = estimate;
    const fraction = Math.round(chance * 100) / 100;
    this.setData({ fraction, style: healthStyle(chance), figure: describeEstimate(estimate) });
  }

  protected override renderAll(pen: Pen): void {
    this.gauge ??= contribGauge(this.screen, { left: 0, right: FIGURE_WIDTH });
    // Attaching it anew fits its canvas to the present size.
    if (this.fittedTo !== pen.width) this.append(this.gauge);
    this.fittedTo = pen.width;
    this.gauge.setPercent(this.current?.fraction ?? 0);
    super.renderAll(pen);
  }

  /** The gauge shows its filling by colour alone, so its cells get glyphs. */
  protected override paint(pen: Pen, { fraction, style, figure }: Required<Share>): void {
    for (let x = 0; x < pen.width - FIGURE_WIDTH; x++) {
      const filled = fraction > 0 && pen.cell(x, 0)[0] !== this.screen.dattr;
      pen.run(x, 0, 1, filled ? '█' : '░', filled ? style : 'faint');
    }
    pen.textRight(pen.width, 0, figure, 'strong');
  }
}
