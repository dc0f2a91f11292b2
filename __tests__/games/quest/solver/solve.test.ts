import { SeededDice, SeededDiceBox } from '../../../../src/engine/dice';
import { BattleSimulation } from '../../../../src/games/battle/solver/simulation';
import { EXIT_CELL } from '../../../../src/games/common/board/board';
import { observedMean } from '../../../../src/games/common/solver/margins';
import { Quest, questStart, withReward, type QuestPosition } from '../../../../src/games/quest/rules';
import { QUEEN, randomQuestBoard } from '../../../../src/games/quest/rules/world';
import { ExpectedTurns } from '../../../../src/games/quest/solver/expected-turns';
import { INVENTORIES, ITEM_COUNTS } from '../../../../src/games/quest/solver/indexes';
import { evaluatePolicy } from '../../../../src/games/quest/solver/policy';
import { reviewQuest } from '../../../../src/games/quest/solver/review';
import {
  bestOption,
  chanceToBeat,
  expectedTotal,
  optionValues,
  type QuestSolution,
} from '../../../../src/games/quest/solver/solution';
import { solveQuest } from '../../../../src/games/quest/solver/solve';
import { optionCount } from '../../../support/games';
import { boardOf, expectAgreement, fixtureBoard, meanOverDice, reference, WALL } from '../../setups';

const classic = solveQuest(fixtureBoard(reference.quest[0].board));
const random = solveQuest(randomQuestBoard(new SeededDice('quest', 'setup')));
const walled = solveQuest(boardOf(`${'*M#*'.repeat(10)}${WALL}${WALL}${'*M**'.repeat(40)}`));

function play(solution: QuestSolution, seed: string, choose: (quest: Quest) => number) {
  const quest = new Quest(solution.board);
  const dice = new SeededDiceBox(seed);
  const choices: number[] = [];
  const positions: QuestPosition[] = [];
  while (!quest.over) {
    positions.push(quest.snapshot());
    if (quest.due.length > 0) choices.push(choose(quest));
    quest.step(dice, undefined, choices.at(-1));
  }
  return { choices, positions, turns: quest.position.turns };
}

test('matches the reference', () => {
  expect(classic.par).toBeCloseTo(reference.quest[0].odds.par, 7);
});

test('evaluating the best policy directly gives the values that the sweeps found', () => {
  const values = new ExpectedTurns(classic.board);
  values.beforeThrow.set(classic.beforeThrow);
  values.onLanding.set(classic.onLanding);
  for (let gear = INVENTORIES - ITEM_COUNTS; gear >= 0; gear -= ITEM_COUNTS) evaluatePolicy(values, gear);
  const gaps = values.beforeThrow.map((turns, state) => Math.abs(turns - classic.beforeThrow[state]!));
  expect(Math.max(...gaps)).toBeLessThan(1e-7);
});

describe.each([
  ['the reference board', classic],
  ['a random board', random],
  ['a walled board', walled],
])('on %s', (_, solution) => {
  test('best play costs nothing and averages par', () => {
    const lengths = new Map<number, number>();
    for (let game = 0; game < 80; game++) {
      const { choices, turns } = play(solution, `best ${game}`, (quest) =>
        bestOption(solution, quest.position),
      );
      lengths.set(turns, (lengths.get(turns) ?? 0) + 1);
      if (game >= 10) continue;
      expect(reviewQuest(solution, `best ${game}`, choices)).toMatchObject({ turns, cost: 0, mistakes: [] });
    }
    expectAgreement(observedMean(lengths), solution.par);
  });

  test('the review splits random play into par, luck and cost', () => {
    const whim = new SeededDice('whim', 'choices');
    for (let game = 0; game < 5; game++) {
      const { choices, positions, turns } = play(
        solution,
        `any ${game}`,
        (quest) => whim.roll(optionCount(quest.position)) - 1,
      );
      const { par, luck, cost, expected, mistakes } = reviewQuest(solution, `any ${game}`, choices);
      expect(par - luck + cost).toBeCloseTo(turns, 6);
      expect([expected.length, expected[0], expected.at(-1)]).toEqual([turns + 1, par, turns]);
      const costs = mistakes.map((mistake) => mistake.cost);
      expect(costs).toEqual([...costs].sort((a, b) => b - a));
      expect(costs.at(-1)).toBeGreaterThan(0);
      for (const { step, position } of mistakes.slice(0, 3)) expect(position).toEqual(positions[step]);
    }
  });

  test('the expected total before a throw is the mean of those after it', () => {
    const { positions } = play(solution, 'throws', () => 0);
    for (const position of positions.filter(({ phase }) => phase === 'throw').slice(0, 40)) {
      const mean = meanOverDice((scripted) => {
        const quest = new Quest(solution.board, position);
        quest.step(scripted);
        return expectedTotal(solution, quest.position);
      });
      expect(expectedTotal(solution, position)).toBeCloseTo(mean, 6);
    }
  });
});

test('equal choices have equal values', () => {
  const laden: QuestPosition = { ...questStart(), phase: 'reward', cell: 11, swords: 3, shields: 3, med: 3 };
  expect(new Set(optionValues(classic, laden)).size).toBe(1);
  const pastExit: QuestPosition = { ...questStart(), phase: 'pick', cell: EXIT_CELL - 2, dice: [6, 3] };
  expect(new Set(optionValues(classic, pastExit)).size).toBe(1);
});

test('a review of an unfinished quest stops at the first missing choice', () => {
  const { choices } = play(classic, 'short', () => 0);
  expect(reviewQuest(classic, 'short', choices.slice(0, 1))).toMatchObject({
    turns: 2,
    expected: { length: 2 },
  });
});

test('the chance to beat the Queen is that of the same fight in Battle', () => {
  const items = ['sword', 'sword', 'sword', 'shield', 'shield', 'medicine'] as const;
  const position = items.reduce(withReward, questStart());
  const simulation = new BattleSimulation({ hero: { ...position, name: 'Hero' }, enemies: [QUEEN] }, 'queen');
  simulation.playUntil(() => false, 3000);
  expectAgreement(simulation.win, chanceToBeat(classic, position, EXIT_CELL));
  expect(chanceToBeat(classic, position, 1)).toBe(1);
});

test('each further wall makes a quest about ten times as long, however long that is', () => {
  const par = (walls: number) => solveQuest(boardOf(`*****${WALL.repeat(walls)}`)).par;
  const growth = par(9) / par(8);
  expect(growth).toBeGreaterThan(5);
  expect(growth).toBeLessThan(20);
});
