import type { Pen } from '../pen';
import { contribCanvas } from '../terminal/blessed';
import { Widget } from './widget';

export interface Plot {
  /** From (0, 0), bottom left, to (1, 1). */
  readonly points: readonly (readonly [number, number])[];
  readonly secondLine?: Plot['points'];
  /** For the bottom, middle and top of the vertical axis. */
  readonly levels: readonly [string, string, string];
  readonly lastLabel: string;
  /** A place along the horizontal axis to point out. */
  readonly mark?: { readonly at: number; readonly label: string };
}

const BRAILLE = 0x2800;
const DOT_ROWS = [0x09, 0x12, 0x24, 0xc0];

function asciiDots(dots: number): string {
  const rows = DOT_ROWS.flatMap((bits, row) => (dots & bits ? [row] : []));
  return rows.length > 2 ? '|' : "'-._".charAt(rows.at(-1) ?? 0);
}

function gutterOf({ levels }: Plot): number {
  return Math.max(...levels.map((level) => level.length)) + 2;
}

/** A line on blessed-contrib's braille canvas, with its axes. */
export class LineChart extends Widget<Plot> {
  private readonly canvas = contribCanvas(this.screen);

  protected override renderAll(pen: Pen): void {
    const { canvas, current: plot } = this;
    if (plot) {
      canvas.detach();
      Object.assign(canvas, { left: gutterOf(plot), top: 0, bottom: 1 });
      // Attaching the canvas again clears it and fits it to the present size.
      this.append(canvas);
      const { ctx, width, height } = canvas;
      for (const points of [plot.points, plot.secondLine ?? []]) {
        ctx.beginPath();
        for (const [x, y] of points)
          ctx.lineTo(Math.round(x * (width * 2 - 1)), Math.round((1 - y) * (height * 4 - 1)));
        if (points.length > 1) ctx.stroke();
      }
    }
    super.renderAll(pen);
  }

  protected override paint(pen: Pen, plot: Plot): void {
    const { levels, lastLabel, mark } = plot;
    const left = gutterOf(plot);
    const [width, height] = [pen.width - left, pen.height - 1];
    const markX = mark ? left + Math.round(mark.at * (width * 2 - 1) - 0.5) / 2 : -1;
    for (let y = 0; y < height; y++) {
      pen.run(left - 1, y, 1, '│', 'faint');
      // The canvas knows neither the theme nor ASCII.
      for (let x = left; x < pen.width; x++) {
        const [, glyph] = pen.cell(x, y);
        if (glyph === ' ') pen.run(x, y, 1, ' ', 'plain');
        else pen.run(x, y, 1, this.screen.ascii ? asciiDots(glyph.charCodeAt(0) - BRAILLE) : glyph, 'one');
      }
      if (mark && pen.cell(Math.floor(markX), y)[1] === ' ') pen.run(Math.floor(markX), y, 1, '·', 'warning');
    }
    [height - 1, (height - 1) >> 1, 0].forEach((y, level) =>
      pen.textRight(left - 2, y, levels[level] ?? '', 'quiet'),
    );

    pen.text(left - 1, height, `└${'─'.repeat(width)}`, 'faint');
    const leftward = markX > left + width / 2;
    if (!mark || markX + (leftward ? 0 : mark.label.length) < pen.width - lastLabel.length - 4)
      pen.textRight(pen.width, height, ` ${lastLabel}`, 'quiet');
    if (!mark) return;
    if (leftward) pen.textRight(Math.floor(markX) + 1, height, ` ${mark.label} ▲`, 'warning');
    else pen.text(Math.floor(markX), height, `▲ ${mark.label} `, 'warning');
  }
}
