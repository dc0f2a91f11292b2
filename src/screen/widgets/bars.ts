import type { Canvas, Rect } from '../canvas';
import { gaugeColumns } from '../terminal/blessed';
import type { Style } from '../theme';

const LEVELS = '▁▂▃▄▅▆▇█';

/** Only nothing is drawn empty, and only everything full. */
export function drawBar(
  canvas: Canvas,
  x: number,
  y: number,
  width: number,
  fraction: number,
  style: Style,
): void {
  const filled =
    fraction <= 0 || fraction >= 1
      ? Math.min(1, fraction) * width
      : Math.min(width - 1, Math.max(1, Math.round(fraction * width)));
  canvas.run(x, y, filled, '█', style);
  canvas.run(x + filled, y, width - filled, '░', 'faint');
}

export function healthStyle(fraction: number): Style {
  if (fraction > 0.6) return 'good';
  return fraction > 0.3 ? 'warning' : 'bad';
}

/** A column for each value from 0 to 1, newest on the right. */
export function drawColumns(
  canvas: Canvas,
  { x, y, width, height }: Rect,
  values: readonly number[],
  style: Style,
): void {
  // The dotted line is 1.
  canvas.run(x, y, width, '·', 'faint');
  values.slice(-width).forEach((value, column) => {
    const eighths = Math.max(1, Math.round(value * height * LEVELS.length));
    for (let row = 0; row * LEVELS.length < eighths; row++) {
      const level = Math.min(LEVELS.length, eighths - row * LEVELS.length);
      canvas.run(x + column, y + height - 1 - row, 1, LEVELS.charAt(level - 1), style);
    }
  });
}

/** A chance as a gauge with its figure beside it. It keeps its last rendering, which is dear to make. */
export class ChanceGauge {
  private key = '';
  private columns: boolean[] = [];

  draw(canvas: Canvas, { x, y, width }: Rect, chance: number, figure: string): void {
    const length = width - 5;
    const rounded = Math.round(chance * 100) / 100;
    if (this.key !== `${length} ${rounded}`) this.columns = gaugeColumns(rounded, length);
    this.key = `${length} ${rounded}`;
    this.columns.forEach((filled, column) =>
      canvas.run(x + column, y, 1, filled ? '█' : '░', filled ? healthStyle(chance) : 'faint'),
    );
    canvas.textRight(x + width, y, figure, 'strong');
  }
}
