import { costlyTurns } from '../../../src/games/quest/debrief';
import { questStart } from '../../../src/games/quest/rules';
import type { Mistake } from '../../../src/games/quest/solver/review';

function mistake(turns: number, cost: number, cell = 10): Mistake {
  return { step: 0, position: { ...questStart(), phase: 'pick', turns, cell }, chosen: 0, best: 1, cost };
}

test("a turn in which most lost something comes before one player's blunder", () => {
  const turns = costlyTurns([[mistake(3, 0.3), mistake(7, 2)], [mistake(3, 0.3)], [mistake(3, 0.3)]]);
  expect(turns.map(({ turn, losers }) => [turn, losers])).toEqual([
    [3, 3],
    [7, 1],
  ]);
});

test('a player with two mistakes in a turn is one loser, and a loss too small to show is none', () => {
  const [turn, ...others] = costlyTurns([
    [mistake(3, 0.5), mistake(3, 0.25, 14)],
    [mistake(3, 0.001), mistake(4, 0.001)],
  ]);
  expect([turn.losers, turn.loss, others]).toEqual([1, 0.75, []]);
});

test.each([
  [0.1, 20, 1],
  [0.6, 10, 2],
])(
  "a turn's example is the mistake that cost the class most: two of %d, or one of 1",
  (cost, cell, makers) => {
    const [turn] = costlyTurns([[mistake(3, 1, 20)], [mistake(3, cost)], [mistake(3, cost)]]);
    expect([turn.mistake.position.cell, turn.makers]).toEqual([cell, makers]);
  },
);
