export const ROWS = 15;
export const COLUMNS = 20;
export const CELLS = ROWS * COLUMNS;
export const EXIT_CELL = CELLS - 1;

export const Tile = {
  entrance: 'S',
  exit: 'E',
  path: '*',
  /** A life in Race, a medicine in Quest. */
  life: '#',
  poison: '!',
  trap: 'O',
  ladder: 'H',
  monster: 'M',
} as const;
export type Tile = (typeof Tile)[keyof typeof Tile];

/** Rows of tiles as they are drawn. The path snakes through them from the top left. */
export type Board = readonly (readonly Tile[])[];

export function rowOf(cell: number): number {
  return Math.floor(cell / COLUMNS);
}

export function columnOf(cell: number): number {
  const along = cell % COLUMNS;
  return rowOf(cell) % 2 === 0 ? along : COLUMNS - 1 - along;
}

export function cellAt(row: number, column: number): number {
  return row * COLUMNS + (row % 2 === 0 ? column : COLUMNS - 1 - column);
}

export function tileAt(board: Board, cell: number): Tile {
  return board[rowOf(cell)]?.[columnOf(cell)] ?? Tile.path;
}

/** The board whose cells, in path order, hold these tiles. */
export function boardAlong(path: readonly Tile[]): Board {
  return Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) => path[cellAt(row, column)] ?? Tile.path),
  );
}

// A live game asks for odds at every step.
const packedBoards = new WeakMap<Board, string>();

/** The board as one string, which is quick to send to a worker and serves as a key. */
export function packBoard(board: Board): string {
  if (!packedBoards.has(board)) packedBoards.set(board, boardLines(board).join('\n'));
  return packedBoards.get(board)!;
}

export function unpackBoard(packed: string): Board {
  return packed.split('\n').map((line) => line.split('') as Tile[]);
}

export function boardLines(board: Board): string[] {
  return board.map((row) => row.join(''));
}
