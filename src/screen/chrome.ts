import type { Canvas, Rect } from './canvas';
import type { KeySpec } from './keymap';
import type { Binding } from './screen';

export const LEAST_COLUMNS = 80;
export const LEAST_ROWS = 24;

/** Draws the top line, and returns the room below it. */
export function drawHeader(canvas: Canvas, area: Rect, title: string, status = ''): Rect {
  const statusStart = canvas.textRight(area.width - 1, area.y, status, 'quiet', area.width - 22);
  canvas.text(1, area.y, title, 'title', statusStart - 3);
  return { ...area, y: area.y + 1, height: area.height - 1 };
}

const ASCII_ARROWS: Readonly<Record<string, string>> = { '↑↓': 'Up/Dn', '←→': 'Lt/Rt' };

export function keyName(canvas: Canvas, { shown }: KeySpec): string {
  return (canvas.ascii && ASCII_ARROWS[shown]) || shown;
}

export function drawFooter(canvas: Canvas, bindings: readonly Binding[]): void {
  const shown = bindings.filter((binding) => !binding.hidden);
  const needed = shown.reduce(
    (sum, binding) => sum + keyName(canvas, binding).length + 1 + binding.label.length,
    1,
  );
  const gap = needed + 3 * (shown.length - 1) <= canvas.width ? 3 : 2;
  const y = canvas.height - 1;
  let x = 1;
  for (const binding of shown) {
    x = canvas.text(x, y, keyName(canvas, binding), 'key');
    x = canvas.text(x + 1, y, binding.label, 'quiet') + gap;
  }
}

export function drawNotices(canvas: Canvas, area: Rect, notices: readonly string[]): void {
  const lines = notices
    .flatMap((notice) => notice.split('\n'))
    .flatMap((line) => canvas.wrap(line, area.width - 4));
  const shown = lines.slice(0, area.height - 4);
  const frame = { ...area, y: area.y + area.height - shown.length - 2, height: shown.length + 2 };
  canvas.blank(frame);
  const inner = canvas.box(frame, 'Note', 'warning', 'warning');
  shown.forEach((line, index) => canvas.text(inner.x, inner.y + index, line, 'strong'));
}

export function drawTooSmall(canvas: Canvas): void {
  const { width, height } = canvas;
  const needed = `${LEAST_COLUMNS}x${LEAST_ROWS}`;
  const full = canvas.wrap(
    `The window is too small: it is ${width}x${height} and needs to be ${needed}.`,
    width,
  );
  const lines = width >= 12 && full.length <= height ? full : canvas.wrap(needed, width);
  lines.forEach((line, index) =>
    canvas.centred({ x: 0, width }, Math.max(0, (height - lines.length) >> 1) + index, line, 'warning'),
  );
}
