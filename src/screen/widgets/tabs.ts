import type { Canvas, Rect } from '../canvas';

/** A row of tabs, scrolled so that the chosen one is in view. It is marked with brackets, not by colour alone. */
export function drawTabs(
  canvas: Canvas,
  { x, y, width }: Rect,
  labels: readonly string[],
  chosen: number,
): void {
  const tabs = labels.map((label, index) =>
    index === chosen ? `[${canvas.fit(label, 30)}]` : ` ${canvas.fit(label, 30)} `,
  );
  const span = (from: number, to: number): number =>
    tabs.slice(from, to + 1).reduce((sum, tab) => sum + canvas.measure(tab) + 1, 0);
  const room = width - 4;
  let first = 0;
  while (first < chosen && span(first, Math.min(chosen + 1, tabs.length - 1)) > room) first++;
  let last = chosen;
  while (last + 1 < tabs.length && span(first, last + 1) <= room) last++;
  if (first > 0) canvas.text(x, y, '‹', 'key');
  let column = x + 2;
  for (let index = first; index <= last; index++) {
    column = canvas.text(column, y, tabs[index] ?? '', index === chosen ? 'selected' : 'quiet') + 1;
  }
  if (last < tabs.length - 1) canvas.text(column, y, '›', 'key');
}
