import { readText } from '../../../input/file';
import { Problems, quoted } from '../../../input/problems';
import { count, listed } from '../../../text/format';
import { cellAt, columnOf, COLUMNS, EXIT_CELL, rowOf, ROWS, Tile, type Board } from './board';
import { boardRowsOf, MAX_COUNTED_ROWS, type BoardRow } from './file-rows';
import type { BoardGame } from './moves';
import { blockingCells } from './playable';

const ENDS = [
  { tile: Tile.entrance, name: 'entrance', corner: 'top left', cell: 0 },
  { tile: Tile.exit, name: 'exit', corner: 'bottom right', cell: EXIT_CELL },
] as const;

const MAX_LISTED_CELLS = 20;

function tileOf(symbol: string): Tile | undefined {
  return Object.values(Tile).find((tile) => tile === symbol || tile.toLowerCase() === symbol);
}

function symbolProblem(symbol: string, game: BoardGame): string | undefined {
  const { foreign, foreignName } = game;
  const tile = tileOf(symbol);
  if (tile === foreign) return `a ${game.label} board has no ${foreignName} (${quoted(symbol)})`;
  if (tile) return undefined;
  const allowed = Object.values(Tile).filter((other) => other !== foreign);
  const hint = symbol === '0' ? '; a trap is the letter O' : '';
  return `the symbol must be one of ${allowed.join(' ')}, not ${quoted(symbol)}${hint}`;
}

function placeProblem(symbol: string, row: number, column: number): string | undefined {
  for (const end of ENDS) {
    const here = cellAt(row, column) === end.cell;
    if (here === (tileOf(symbol) === end.tile)) continue;
    return here
      ? `the ${end.corner} cell must be the ${end.name} "${end.tile}", not ${quoted(symbol)}`
      : `the ${end.name} "${end.tile}" belongs in the ${end.corner} cell only`;
  }
  return undefined;
}

function checkRows(rows: readonly BoardRow[], game: BoardGame, problems: Problems): void {
  const complete = rows.length === ROWS;
  if (!complete && !problems.found) {
    const found = rows.length >= MAX_COUNTED_ROWS ? `${MAX_COUNTED_ROWS} or more` : rows.length || 'none';
    problems.add(`a board has ${ROWS} rows of ${COLUMNS} symbols, but this file has ${found}`);
  }
  rows.forEach(({ line, symbols }, row) => {
    if (symbols.length !== COLUMNS) {
      return problems.add(
        `row ${row + 1} has ${count(symbols.length, 'symbol')}, but needs ${COLUMNS}`,
        line,
      );
    }
    symbols.forEach((symbol, column) => {
      // With a row too many or too few, the corners would be blamed for it as well.
      const problem =
        symbolProblem(symbol, game) ?? (complete ? placeProblem(symbol, row, column) : undefined);
      if (problem) problems.add(`row ${row + 1}, column ${column + 1}: ${problem}`, line);
    });
  });
}

function unplayable(cells: readonly number[]): string {
  const places = cells
    .slice(0, MAX_LISTED_CELLS)
    .map((cell) => `row ${rowOf(cell) + 1} column ${columnOf(cell) + 1}`);
  if (cells.length > places.length) places.push(`${cells.length - places.length} more`);
  return `the board is not playable: the way to the exit is blocked at ${listed(places)}`;
}

/** The board of a board file, or nothing when a problem was noted. */
export function parseBoard(text: string, game: BoardGame, problems: Problems): Board | undefined {
  const rows = boardRowsOf(text, problems);
  checkRows(rows, game, problems);
  if (problems.found) return undefined;
  const board = rows.map(({ symbols }) => symbols.map((symbol) => tileOf(symbol) ?? Tile.path));
  const blocking = blockingCells(board, game.forward);
  if (blocking[0] === undefined) return board;
  problems.add(unplayable(blocking), rows[rowOf(blocking[0])]?.line);
  return undefined;
}

export async function readBoard(path: string, game: BoardGame): Promise<Board> {
  const problems = new Problems(path);
  const text = await readText(path, 'board file', problems);
  const board = text === undefined ? undefined : parseBoard(text, game, problems);
  if (!board) throw problems.toError();
  return board;
}
