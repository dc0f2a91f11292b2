import { SeededDice } from '../../src/engine/dice';
import type { NewGame } from '../../src/engine/new-game';
import type { RoundRules } from '../../src/engine/round';
import { computer as gauntletComputer } from '../../src/games/gauntlet/computer';
import { newGauntlet } from '../../src/games/gauntlet/new-game';
import { LEVELS } from '../../src/games/gauntlet/rules/levels';
import { simplePlans } from '../../src/games/common/puzzle/solver/simple-rules';
import { computer as questComputer } from '../../src/games/quest/computer';
import { newQuest } from '../../src/games/quest/new-game';
import { GAME_LIST, runnerOf } from '../support/games';
import { InlineWorkers } from '../support/inline-workers';

/** The same game played to its end by several computer players. */
async function played(newGame: NewGame, computer: NonNullable<RoundRules<any>['computer']>, seed: string) {
  const record = await GAME_LIST.deal(new InlineWorkers(), newGame, ['computer'], seed);
  const games = ['one', 'two', 'three', 'four'].map((name) => {
    const runner = runnerOf(record);
    const moves: { position: any; choice: any; seconds: number }[] = [];
    while (!runner.over) {
      const position = runner.position();
      const turn = { setup: record.setup, position, solution: undefined, seat: 0 };
      const move =
        runner.due.length > 0
          ? { seat: 0, ...computer(turn, new SeededDice(seed, `${name} ${moves.length}`)) }
          : undefined;
      if (move && !runner.allows(move)) throw new Error(`impossible: ${move.choice}`);
      if (move) moves.push({ position, ...move });
      runner.stepQuietly(move);
    }
    return {
      moves,
      result: runner.position() as any,
      seconds: moves.reduce((sum, { seconds }) => sum + seconds, 0),
    };
  });
  return { setup: record.setup as any, games };
}

test.each(LEVELS)(
  'in a %s gauntlet they try each simple rule once, in orders of their own, and can be beaten',
  async (level) => {
    const { setup, games } = await played(newGauntlet('Dodo', level), gauntletComputer, 'tea');
    const orders = games.map(({ result }) => result.tries.map(({ plan }: any) => String(plan)));
    for (const order of orders)
      expect(order.toSorted()).toEqual([...new Set(simplePlans(setup.puzzle).map(String))].sort());
    expect(new Set(orders.map(String)).size).toBeGreaterThan(1);
    for (const { result, seconds } of games) {
      expect(Math.max(...result.tries.map(({ score }: any) => score))).toBeLessThanOrEqual(75);
      expect(seconds).toBeGreaterThan(15 * result.tries.length);
    }
  },
);

test('in a quest they take the larger die and any reward, and need minutes to finish', async () => {
  const { games } = await played(newQuest('Dodo'), questComputer, 'tea');
  const moves = games.flatMap((game) => game.moves);
  const picks = moves.filter(({ position }) => position.phase === 'pick');
  expect(picks.map(({ position, choice }) => position.dice[choice])).toEqual(
    picks.map(({ position }) => Math.max(...position.dice)),
  );
  expect(new Set(moves.filter((move) => !picks.includes(move)).map(({ choice }) => choice))).toEqual(
    new Set([0, 1, 2]),
  );
  for (const { seconds } of games) expect([seconds > 120, seconds < 600]).toEqual([true, true]);
});
