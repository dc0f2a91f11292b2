import { SeededDice, SeededDiceBox } from '../src/games/dice';
import { Quest, type QuestPosition } from '../src/games/quest/rules';
import { readBoard } from '../src/input/board';
import { bestOption } from '../src/odds/quest/solution';
import { solveQuest } from '../src/odds/quest/solve';
import { check, note } from './support/measure';

const QUESTS = 20_000;

async function main() {
  const board = await readBoard('__tests__/fixtures/quest.board.txt', 'quest');
  const solution = solveQuest(board);
  const whim = new SeededDice('bench', 'choices');

  function meanTurns(choose: (position: QuestPosition, options: number) => number) {
    const dice = new SeededDiceBox('bench');
    const turns = Array.from({ length: QUESTS }, () => {
      const quest = new Quest(board);
      while (!quest.over)
        quest.step(dice, undefined, quest.options > 0 ? choose(quest.position, quest.options) : undefined);
      return quest.position.turns;
    });
    const mean = turns.reduce((sum, each) => sum + each) / QUESTS;
    const margin = (1.96 * Math.sqrt(turns.reduce((sum, each) => sum + (each - mean) ** 2, 0))) / QUESTS;
    return { mean, margin, figure: `${mean.toFixed(1)} ± ${margin.toFixed(1)} turns` };
  }

  const atRandom = (_: QuestPosition, options: number) => whim.roll(options) - 1;
  const higherDie = (reward: typeof atRandom) => (position: QuestPosition, options: number) =>
    position.phase === 'pick' ? Number(position.dice[1] > position.dice[0]) : reward(position, options);
  const best = meanTurns((position) => bestOption(solution, position));
  check(
    'best play',
    best.figure,
    `par, ${solution.par.toFixed(1)}`,
    Math.abs(best.mean - solution.par) <= 2 * best.margin,
  );
  const swordsFirst = ({ swords, shields }: QuestPosition) => (swords < 3 ? 0 : shields < 3 ? 1 : 2);
  note('always the higher die; swords, then shields', meanTurns(higherDie(swordsFirst)).figure);
  note('always the higher die; a random reward', meanTurns(higherDie(atRandom)).figure);
  note('random choices', meanTurns(atRandom).figure);
}

void main();
