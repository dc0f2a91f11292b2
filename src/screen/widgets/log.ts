import type { Line } from '../../engine/step';
import type { Canvas, Rect } from '../canvas';
import type { Style } from '../theme';

export interface Entry {
  readonly text: string;
  readonly tone: Line['tone'] | Style;
}

/** Wraps each entry to at most `most` rows, which keep its tone. */
export function rowsOf(
  canvas: Canvas,
  entries: readonly Entry[],
  width: number,
  most: number,
): { row: string; tone: Entry['tone'] }[] {
  return entries.flatMap(({ text, tone }) => canvas.wrap(text, width, most).map((row) => ({ row, tone })));
}

/** The latest lines that fit, oldest first. A long line takes two rows. */
export function drawLog(canvas: Canvas, frame: Rect, lines: readonly Entry[], title = ''): void {
  const inner = canvas.box(frame, title);
  const rows = rowsOf(canvas, lines, inner.width, 2);
  rows
    .slice(-inner.height)
    .forEach(({ row, tone }, index) => canvas.text(inner.x, inner.y + index, row, tone));
}

/** Paragraphs with a blank line between them, cut at the bottom of the area. Returns the next free row. */
export function drawParagraphs(
  canvas: Canvas,
  area: Rect,
  paragraphs: readonly string[],
  style: Style = 'plain',
): number {
  const bottom = area.y + area.height;
  let y = area.y;
  for (const paragraph of paragraphs) {
    for (const line of canvas.wrap(paragraph, area.width, bottom - y)) canvas.text(area.x, y++, line, style);
    y++;
  }
  return y;
}

export function drawArt(canvas: Canvas, x: number, y: number, art: readonly string[], style: Style): void {
  art.forEach((row, index) => canvas.text(x, y + index, row, style));
}
