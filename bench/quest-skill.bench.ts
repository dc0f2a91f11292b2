import { optionCount } from '../__tests__/support/games';
import { SeededDice, SeededDiceBox } from '../src/engine/dice';
import type { Board } from '../src/games/common/board/board';
import { Quest, type QuestPosition } from '../src/games/quest/rules';
import { randomQuestBoard } from '../src/games/quest/rules/world';
import { bestOption } from '../src/games/quest/solver/solution';
import { solveQuest } from '../src/games/quest/solver/solve';
import { check, note } from './support/measure';

const BOARDS = 100;
const QUESTS_A_BOARD = 500;

type Strategy = (position: QuestPosition, options: number) => number;

const meanOf = (values: number[]) => values.reduce((sum, each) => sum + each) / values.length;

/** 95%. Quests on one board are alike, so the samples are boards. */
function marginOf(values: number[]) {
  const mean = meanOf(values);
  return 1.96 * Math.sqrt(meanOf(values.map((each) => (each - mean) ** 2)) / (values.length - 1));
}

function figureOf(means: number[]) {
  const [least, most] = [Math.min(...means), Math.max(...means)].map((each) => each.toFixed(0));
  return `${meanOf(means).toFixed(1)} ± ${marginOf(means).toFixed(1)} turns; ${least} to ${most} by board`;
}

function meanTurns(board: Board, seed: string, choose: Strategy) {
  const dice = new SeededDiceBox(seed);
  const play = () => {
    const quest = new Quest(board);
    while (!quest.over)
      quest.step(
        dice,
        undefined,
        quest.due.length > 0 ? choose(quest.position, optionCount(quest.position)) : undefined,
      );
    return quest.position.turns;
  };
  return meanOf(Array.from({ length: QUESTS_A_BOARD }, play));
}

const trials = Array.from({ length: BOARDS }, (_, number) => {
  const seed = `bench ${number}`;
  const board = randomQuestBoard(new SeededDice(seed, 'board'));
  const solution = solveQuest(board);
  const best = meanTurns(board, seed, (position) => bestOption(solution, position));
  return { seed, board, best, par: solution.par };
});

const overPar = trials.map(({ best, par }) => best - par);
check(
  'best play',
  figureOf(trials.map(({ best }) => best)),
  `par, ${meanOf(trials.map(({ par }) => par)).toFixed(1)}`,
  Math.abs(meanOf(overPar)) <= 2 * marginOf(overPar),
);

const whim = new SeededDice('bench', 'choices');
const atRandom: Strategy = (_, options) => whim.roll(options) - 1;
const swordsFirst: Strategy = ({ swords, shields }) => (swords < 3 ? 0 : shields < 3 ? 1 : 2);
const higherDie =
  (reward: Strategy): Strategy =>
  (position, options) =>
    position.phase === 'pick' ? Number(position.dice[1] > position.dice[0]) : reward(position, options);

for (const [name, strategy] of [
  ['always the higher die; swords, then shields', higherDie(swordsFirst)],
  ['always the higher die; a random reward', higherDie(atRandom)],
  ['random choices', atRandom],
] as const) {
  note(name, figureOf(trials.map(({ board, seed }) => meanTurns(board, seed, strategy))));
}
