import { boardAlong, CELLS, EXIT_CELL, type Tile } from '../../../src/games/common/board/board';
import { optionsAt } from '../../../src/games/quest/advice';
import { causesOf, reasonsFor } from '../../../src/games/quest/reasons';
import { questStart, withReward, type QuestPosition } from '../../../src/games/quest/rules';
import { bestOption, optionValues } from '../../../src/games/quest/solver/solution';
import { solveQuest } from '../../../src/games/quest/solver/solve';

const TILES: Record<number, Tile> = { 0: 'S', 12: 'M', 32: 'O', 52: 'H', 72: '#', [EXIT_CELL]: 'E' };
const solution = solveQuest(boardAlong(Array.from({ length: CELLS }, (_, cell) => TILES[cell] ?? '*')));

function mistake(changes: Partial<QuestPosition>, chosen: number) {
  const position: QuestPosition = { ...questStart(), phase: 'pick', ...changes };
  const [values, best] = [optionValues(solution, position), bestOption(solution, position)];
  return { step: 0, position, chosen, best, cost: values[chosen] - values[best] };
}

const armed = { swords: 3, shields: 3, med: 3 };

test.each<[Partial<QuestPosition>, number, RegExp]>([
  [
    { cell: 10, dice: [6, 2] },
    0,
    /^The Frog Footman \(98% to win\) was worth [\d.]+ turns: it gives a reward\./,
  ],
  [{ cell: 5, dice: [2, 1], ...armed }, 1, /^The 2 goes 1 cell further/],
  [{ cell: 9, dice: [6, 1] }, 0, /^The 1 keeps the Frog Footman in reach/],
  [{ cell: 30, dice: [2, 1], ...armed }, 0, /^The trap costs [\d.]+ turns on average\./],
  [{ cell: 50, dice: [3, 2], ...armed }, 0, /^The ladder was worth/],
  [{ cell: 12, phase: 'reward', swords: 3 }, 0, /^There was no room for another sword\.$/],
  [
    { cell: 12, phase: 'reward' },
    2,
    /^With the (sword|shield) the .* to win; with the medicine, |^A medicine works once/,
  ],
])('at %j, option %i is explained', (position, chosen, reason) => {
  const made = mistake(position, chosen);
  expect(made.cost).toBeGreaterThan(0);
  expect(reasonsFor(solution, made).join(' ')).toMatch(reason);
});

test("the causes of a die's cost add up to it, all along the board", () => {
  for (let cell = 0; cell < EXIT_CELL; cell++) {
    for (const chosen of [0, 1]) {
      const made = mistake({ cell, dice: [2, 5], swords: cell % 4, med: cell % 3 }, chosen);
      expect(causesOf(solution, made).reduce((sum, { turns }) => sum + turns, 0)).toBeCloseTo(made.cost, 5);
    }
  }
});

test("a reward's chance against the Queen is the one that a die onto her shows once it is taken", () => {
  const position: QuestPosition = {
    ...questStart(),
    phase: 'reward',
    cell: 12,
    swords: 2,
    shields: 2,
    med: 3,
  };
  const onto = (hero: QuestPosition) =>
    optionsAt(solution.board, { ...hero, phase: 'pick', cell: EXIT_CELL - 1 }, solution)[0].chance;
  const [sword, , medicine] = optionsAt(solution.board, position, solution);
  expect(sword.queen).toEqual([onto(position), onto(withReward(position, 'sword'))]);
  expect(sword.queen[1]).toBeGreaterThan(sword.queen[0]);
  expect(medicine.queen).toEqual([onto(position), onto(position)]);
});
