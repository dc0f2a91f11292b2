import type { Canvas, Rect } from '../canvas';

/** A part of a screen that never changes: drawn once for each canvas, and copied from then on. */
export class Backdrop {
  private drawnOn: Canvas | undefined;
  private rows: Int32Array[] = [];

  draw(canvas: Canvas, { x, y, width, height }: Rect, drawAnew: () => void): void {
    const start = (row: number): number => (y + row) * canvas.width + x;
    if (this.drawnOn === canvas)
      return this.rows.forEach((cells, row) => canvas.cells.set(cells, start(row)));
    drawAnew();
    const kept = new Int32Array(width * height);
    this.rows = Array.from({ length: height }, (_, row) => {
      kept.set(canvas.cells.subarray(start(row), start(row) + width), row * width);
      return kept.subarray(row * width, (row + 1) * width);
    });
    this.drawnOn = canvas;
  }
}
