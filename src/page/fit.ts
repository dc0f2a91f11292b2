import type { Terminal } from '@xterm/xterm';
import type { WindowSize } from '../server/web/protocol';

const LEAST: WindowSize = { columns: 80, rows: 24 };
const SMALLEST_TYPE = 4;
const TYPE_STEP = 0.25;

/** How a window with room to spare is used: for more cells up to `cells`, once the type has `type` pixels. */
export interface Aim {
  readonly type: number;
  readonly cells: WindowSize;
}

export const AIMS = {
  desk: { type: 20, cells: { columns: 160, rows: 45 } },
  /** Rows are tapped, so they stay as large as they can be. */
  touch: { type: 0, cells: LEAST },
  /** Read from the back of a room, with enough cells for a QR code beside big letters. */
  projector: { type: 0, cells: { columns: 120, rows: 34 } },
} as const satisfies Record<string, Aim>;

/** Sizes the type and the terminal so that `grid`, its cells, fills `room` with at least 80×24. */
export function fit(terminal: Terminal, grid: HTMLElement, room: HTMLElement, aim: Aim): void {
  const cellsAt = (type: number): WindowSize => {
    terminal.options.fontSize = type;
    return {
      columns: (room.clientWidth * terminal.cols) / grid.offsetWidth,
      rows: (room.clientHeight * terminal.rows) / grid.offsetHeight,
    };
  };
  const present = terminal.options.fontSize!;
  const now = cellsAt(present);
  const typeFor = ({ columns, rows }: WindowSize): number =>
    present * Math.min(now.columns / columns, now.rows / rows);
  // Cells are rounded to whole pixels, so the estimate can be a little out either way.
  const estimate = Math.min(typeFor(LEAST) + 1, Math.max(aim.type, typeFor(aim.cells) + 1));
  const holds = (cells: WindowSize, wanted: WindowSize): boolean =>
    cells.columns >= wanted.columns && cells.rows >= wanted.rows;
  let type = Math.max(SMALLEST_TYPE, Math.floor(estimate));
  while (!holds(cellsAt(type), type > aim.type ? aim.cells : LEAST) && type > SMALLEST_TYPE)
    type -= TYPE_STEP;
  const { columns, rows } = cellsAt(type);
  terminal.resize(Math.max(LEAST.columns, Math.floor(columns)), Math.max(LEAST.rows, Math.floor(rows)));
}
