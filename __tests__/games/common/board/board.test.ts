import fc from 'fast-check';
import { SeededDice } from '../../../../src/engine/dice';
import {
  boardLines,
  cellAt,
  CELLS,
  columnOf,
  rowOf,
  tileAt,
  type Board,
} from '../../../../src/games/common/board/board';
import { bounceAtExit, followChain, stopAtExit } from '../../../../src/games/common/board/moves';
import { blockingCells } from '../../../../src/games/common/board/playable';
import { scatter } from '../../../../src/games/common/board/scatter';
import { randomQuestBoard } from '../../../../src/games/quest/rules/world';
import { randomRaceBoard } from '../../../../src/games/race/rules/boards';
import { boardWith, expectShare, scripted } from '../../script';

const countOf = (symbol: string, rows: Board): number => rows.flat().filter((tile) => tile === symbol).length;
const countsOf = (board: Board): number[] => [...'#!OHMSE'].map((symbol) => countOf(symbol, board));
const cells = (first: number, howMany: number): number[] =>
  Array.from({ length: howMany }, (_, n) => first + n);

describe('the path', () => {
  test.each([
    [0, 0, 0],
    [19, 0, 19],
    [20, 1, 19],
    [39, 1, 0],
    [40, 2, 0],
    [299, 14, 19],
  ])('has cell %i in row %i, column %i', (cell, row, column) => {
    expect([rowOf(cell), columnOf(cell), cellAt(row, column)]).toEqual([row, column, cell]);
  });

  test('runs right to left in odd rows of the drawing', () => {
    const board = boardWith({ 19: '#!O' });
    expect(boardLines(board).slice(0, 2)).toEqual(['S******************#', '******************O!']);
    expect(cells(19, 3).map((cell) => tileAt(board, cell))).toEqual([...'#!O']);
  });
});

describe('a carry', () => {
  test.each([
    ['O', -1],
    ['H', 1],
  ])('by %s is 1 to 10 cells, each equally likely', (symbol, direction) => {
    const board = boardWith({ 50: symbol });
    const dice = new SeededDice('carry', 'carries');
    const lengths = cells(0, 10_000).map(() => direction * (followChain(board, 50, stopAtExit, dice) - 50));
    expect([...new Set(lengths)].sort((a, b) => a - b)).toEqual(cells(1, 10));
    for (const by of cells(1, 10)) expectShare(lengths.filter((length) => length === by).length, 10_000, 0.1);
  });

  test('may come back to the same ladder', () => {
    expect(followChain(boardWith({ 297: 'H' }), 297, bounceAtExit, scripted([4, 2]))).toBe(299);
  });
});

describe.each([
  ['reverses', bounceAtExit],
  ['stops', stopAtExit],
])('where a move past the exit %s, a board', (_, forward) => {
  test.each([
    ['no items', {}],
    ['five traps in a row', { 100: 'OOOOO' }],
    ['six traps with a ladder before them', { 99: 'HOOOOOO' }],
    ['nothing but ladders', { 1: 'H'.repeat(298) }],
  ])('with %s is playable', (_, items) => {
    expect(blockingCells(boardWith(items), forward)).toEqual([]);
  });

  test.each([
    ['six traps in a row', { 100: 'OOOOOO' }, cells(100, 6)],
    ['six traps before the exit', { 293: 'OOOOOO' }, cells(293, 6)],
    ['six traps after the entrance', { 1: 'OOOOOO' }, cells(1, 6)],
    ['ten traps that no ladder clears', { 99: `H${'O'.repeat(10)}` }, cells(99, 11)],
  ])('with %s is blocked by them', (_, items, blocking) => {
    expect(blockingCells(boardWith(items), forward)).toEqual(blocking);
  });

  test('is blocked exactly when a search finds a cell from which the exit cannot be reached', () => {
    const reachable = (board: Board, from: number): Set<number> => {
      const seen = new Set([from]);
      for (const cell of seen) {
        const tile = tileAt(board, cell);
        for (const by of cells(1, tile === 'E' ? 0 : 'OH'.includes(tile) ? 10 : 6)) {
          seen.add(tile === 'O' ? Math.max(0, cell - by) : forward(cell, by));
        }
      }
      return seen;
    };
    const stretch = fc.string({ unit: fc.constantFrom(...'OOOOOH*'), minLength: 12, maxLength: 24 });
    const verdicts = fc.sample(stretch, { seed: 1, numRuns: 40 }).map((symbols) => {
      const board = boardWith({ [299 - symbols.length]: symbols });
      const playable = [...reachable(board, 260)].every((cell) => reachable(board, cell).has(299));
      expect(blockingCells(board, forward).length === 0).toBe(playable);
      return playable;
    });
    expect(new Set(verdicts).size).toBe(2);
  });
});

describe('a random board', () => {
  const dice = (): SeededDice => new SeededDice('boards', 'board');

  test.each([
    ['beginner', [10, 8, 10, 22]],
    ['intermediate', [8, 12, 16, 18]],
    ['advanced', [6, 15, 22, 14]],
  ] as const)('for %s has its items and is playable', (difficulty, items) => {
    const source = dice();
    for (const board of cells(0, 20).map(() => randomRaceBoard(difficulty, source))) {
      expect(countsOf(board)).toEqual([...items, 0, 1, 1]);
      expect([tileAt(board, 0), tileAt(board, CELLS - 1)]).toEqual(['S', 'E']);
      expect(blockingCells(board, bounceAtExit)).toEqual([]);
    }
  });

  test('for Quest has its items and a monster in each row', () => {
    const source = dice();
    for (const board of cells(0, 20).map(() => randomQuestBoard(source))) {
      expect(countsOf(board)).toEqual([8, 0, 18, 17, 15, 1, 1]);
      expect(board.map((row) => countOf('M', [row]))).toEqual(new Array(15).fill(1));
      expect(blockingCells(board, stopAtExit)).toEqual([]);
    }
  });

  test('is drawn again when it is blocked', () => {
    const traps = { life: 0, poison: 0, trap: 6, ladder: 0, monstersPerRow: 0 };
    const board = scatter(traps, bounceAtExit, scripted([...cells(11, 6), ...cells(21, 5), 31]));
    expect(board).toEqual(boardWith({ 20: 'OOOOO', 30: 'O' }));
  });

  test('is twice as likely to have a trap in a cell of the last five rows, but not a ladder', () => {
    const source = dice();
    const boards = cells(0, 300).map(() => randomRaceBoard('beginner', source));
    const lastRows = boards.flatMap((board) => board.slice(10));
    expectShare(countOf('O', lastRows), 300 * 10, (2 * 99) / (2 * 99 + 199));
    expectShare(countOf('H', lastRows), 300 * 22, (99 - 5) / (298 - 10));
  });
});
