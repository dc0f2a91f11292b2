import { GameRunner } from '../../../src/engine/match/runner';
import { descent } from '../../../src/games/descent/definition';
import { newDescent } from '../../../src/games/descent/new-game';
import type { DescentChoice } from '../../../src/games/descent/rules';
import type { Floor } from '../../../src/games/descent/rules/floors';
import type { Level } from '../../../src/games/descent/rules/levels';
import { DescentSolver } from '../../../src/games/descent/solver/solve';

const OFFERS = [
  [],
  ['cake', 'key', 'grin'],
  ['pepper', 'teacup', 'glass'],
  ['hat', 'thimble', 'bottle'],
  ['vorpal', 'watch', 'gloves'],
  ['crown', 'treacle', 'tarts'],
] as const;

/** Floors that leave nothing to the dice: a plan with guard 3 loses, and any other wins. */
export const SURE: readonly Floor[] = OFFERS.map((offer, index) => ({
  guards: [
    { name: 'Dormouse', hp: 2, atk: 0, def: 0, prize: 'sword' },
    { name: 'March Hare', hp: 2, atk: 0, def: 0, prize: 'shield' },
    { name: 'Executioner', hp: 900, atk: 90, def: 0, prize: 'medicine' },
  ],
  boss: {
    name: index < 5 ? 'Jabberwock' : 'Queen of Hearts',
    hp: 3 + index,
    atk: 0,
    def: 0,
    trait: index === 4 ? 'twin' : undefined,
  },
  limit: 2,
  offer,
}));

/** Floors on which the dice matter. */
export const RISKY: readonly Floor[] = OFFERS.map((offer, index) => ({
  guards: [
    { name: 'Dormouse', hp: 38, atk: 8, def: 3, prize: 'medicine' },
    { name: 'Mock Turtle', hp: 19, atk: 5, def: 1, prize: 'sword' },
    { name: 'Gryphon', hp: 13, atk: 14, def: 3, prize: 'sword' },
    { name: 'March Hare', hp: 8, atk: 8, def: 1, prize: 'shield', trait: 'thief' },
  ],
  boss: { name: 'Jabberwock', hp: 32 + 14 * index, atk: 13, def: 6 },
  limit: 3,
  offer,
}));

/** A ranked descent for Alice, as if these floors had been dealt. */
export function descentOn(floors: readonly Floor[], level: Level = 'intermediate', player = 'Alice') {
  const newGame = newDescent(player, 'alice', level);
  return { ...newGame, job: undefined, setup: () => newGame.setup('', floors) };
}

/** The choices that clear the first so many of the `SURE` floors, with the first charm of each offer. */
export const clearing = (floors: number): DescentChoice[] =>
  OFFERS.slice(0, floors).flatMap((offer) => [...offer.slice(0, 1), [1]]);

/** Makes the choices, and plays on until another is due. */
export function played(
  floors: readonly Floor[],
  choices: readonly DescentChoice[],
  seed = 'a',
  level?: Level,
) {
  const setup = descentOn(floors, level).setup();
  const runner = new GameRunner(descent, { seed, setup });
  const steps = [];
  for (const choice of choices) {
    expect(runner.allows({ seat: 0, choice })).toBe(true);
    steps.push(runner.step({ seat: 0, choice }));
    while (!runner.over && runner.due.length === 0) steps.push(runner.step());
  }
  const position = runner.position();
  const solution = new DescentSolver().solve(setup, position.floor, position.taken);
  return { setup, runner, position, solution, steps, events: steps.flatMap(({ events }) => events) };
}
