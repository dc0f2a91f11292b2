import type { Terminal } from '@xterm/xterm';
import type { WindowSize } from '../server/web/protocol';

const LEAST: WindowSize = { columns: 80, rows: 24 };
const SMALLEST_TYPE = 4;
const TYPE_STEP = 0.25;

/** At a desk, a window with room to spare gets more cells in place of type larger than this, in pixels. */
export const DESK_TYPE = 20;

/** Sizes the type and the terminal so that `grid`, its cells, fills `room` with at least 80×24. */
export function fit(terminal: Terminal, grid: HTMLElement, room: HTMLElement, largestType: number): void {
  const cellsAt = (type: number): WindowSize => {
    terminal.options.fontSize = type;
    return {
      columns: (room.clientWidth * terminal.cols) / grid.offsetWidth,
      rows: (room.clientHeight * terminal.rows) / grid.offsetHeight,
    };
  };
  const spareAt = (type: number): number => {
    const { columns, rows } = cellsAt(type);
    return Math.min(columns / LEAST.columns, rows / LEAST.rows);
  };
  const present = terminal.options.fontSize!;
  // Cells are rounded to whole pixels, so the search starts a little above the estimate.
  let type = Math.max(SMALLEST_TYPE, Math.min(largestType, Math.floor(present * spareAt(present)) + 2));
  while (type > SMALLEST_TYPE && spareAt(type) < 1) type -= TYPE_STEP;
  const { columns, rows } = cellsAt(type);
  terminal.resize(Math.max(LEAST.columns, Math.floor(columns)), Math.max(LEAST.rows, Math.floor(rows)));
}
