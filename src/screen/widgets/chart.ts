import type { Canvas, Rect } from '../canvas';
import { lineChartRows } from '../terminal/blessed';

export interface Plot {
  /** From (0, 0), bottom left, to (1, 1). */
  readonly points: readonly (readonly [number, number])[];
  /** For the bottom, middle and top of the vertical axis. */
  readonly levels: readonly [string, string, string];
  readonly lastLabel: string;
  /** A place along the horizontal axis to point out. */
  readonly mark?: { readonly at: number; readonly label: string };
}

const BRAILLE = 0x2800;
const DOT_ROWS = [0x09, 0x12, 0x24, 0xc0];

function asciiDots(character: string): string {
  const dots = character.charCodeAt(0) - BRAILLE;
  if (dots <= 0) return ' ';
  const rows = DOT_ROWS.flatMap((bits, row) => (dots & bits ? [row] : []));
  return rows.length > 2 ? '|' : "'-._".charAt(rows.at(-1) ?? 0);
}

/** A line chart. It keeps its last rendering, which is dear to make. */
export class LineChart {
  private key = '';
  private rows: string[] = [];

  draw(canvas: Canvas, area: Rect, { points, levels, lastLabel, mark }: Plot): void {
    const gutter = Math.max(...levels.map((level) => level.length)) + 2;
    const [x, width, height] = [area.x + gutter, area.width - gutter, area.height - 1];
    const key = `${width} ${height} ${points.length}`;
    if (key !== this.key) this.rows = points.length > 1 ? lineChartRows(points, width, height) : [];
    this.key = key;

    const markX = mark ? x + Math.round(mark.at * (width * 2 - 1) - 0.5) / 2 : -1;
    for (let row = 0; row < height; row++) {
      canvas.run(x - 1, area.y + row, 1, '│', 'faint');
      if (mark) canvas.run(Math.floor(markX), area.y + row, 1, '·', 'warning');
      [...(this.rows[row] ?? '')].forEach((dots, column) => {
        if (dots.charCodeAt(0) > BRAILLE)
          canvas.run(x + column, area.y + row, 1, canvas.ascii ? asciiDots(dots) : dots, 'one');
      });
    }
    [height - 1, (height - 1) >> 1, 0].forEach((row, level) =>
      canvas.textRight(x - 2, area.y + row, levels[level] ?? '', 'quiet'),
    );

    const axis = area.y + height;
    canvas.text(x - 1, axis, `└${'─'.repeat(width)}`, 'faint');
    if (!mark || markX < x + width - lastLabel.length - 4)
      canvas.textRight(x + width, axis, ` ${lastLabel}`, 'quiet');
    if (!mark) return;
    const leftward = markX > x + width / 2;
    if (leftward) canvas.textRight(Math.floor(markX) + 1, axis, ` ${mark.label} ▲`, 'warning');
    else canvas.text(Math.floor(markX), axis, `▲ ${mark.label} `, 'warning');
  }
}
