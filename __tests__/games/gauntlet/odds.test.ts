import fc from 'fast-check';
import {
  countPlans,
  scoreOf,
  type Plan,
  type SolvedPuzzle,
} from '../../../src/games/common/puzzle/rules/puzzle';
import { bestChange } from '../../../src/games/common/puzzle/solver/changes';
import { fallsOf, figuresOf } from '../../../src/games/common/puzzle/solver/figures';
import { stagesOf } from '../../../src/games/common/puzzle/solver/tolls';
import reference from '../../fixtures/reference.json';
import { wonderland } from '../../support/command';
import { GAME_LIST, runnerOf } from '../../support/games';
import { BEGINNER, everyPlan, folderOf, solved } from './support';
import { runsOf } from '../../support/exhaustive';

const near = (value: number | null) => (value === null ? null : expect.closeTo(value, 6));

describe.each(reference.gauntlet)('$folder', ({ folder, limit, best, plans }) => {
  const odds = async (...options: string[]) =>
    (
      await wonderland(['odds', 'gauntlet', folderOf(folder), '--limit', `${limit}`, '--json', ...options])
    ).json()[0];

  test('has the best plan of the reference', async () => {
    expect(await odds()).toMatchObject({
      best: near(best),
      chance: near(best),
      plan: plans[0].plan,
      score: 100,
    });
  });

  test.each(plans)('has the figures of the reference for $plan', async ({ plan, beats, tolls }) => {
    expect(await odds('--plan', plan.join() || 'none')).toEqual({
      best: near(best),
      plan,
      chance: near(beats.at(-1)!),
      score: Math.round((100 * beats.at(-1)!) / best),
      beats: beats.map(near),
      tolls: tolls.map(near),
    });
  });
});

const between = (min: number, max: number) => fc.integer({ min, max });
const foe = { name: fc.constant('Foe'), hp: between(1, 14), atk: between(1, 9), def: between(0, 5) };
const puzzles = fc
  .record({
    hero: fc.record({
      name: fc.constant('Ada'),
      hp: between(12, 30),
      atk: between(3, 7),
      def: between(0, 3),
      med: between(0, 2),
    }),
    guards: fc.array(fc.record({ ...foe, prize: fc.constantFrom('sword', 'shield', 'medicine') }), {
      minLength: 3,
      maxLength: 4,
    }),
    boss: fc.record(foe),
    limit: fc.constant(3),
  })
  .map((puzzle) => solved(puzzle as SolvedPuzzle));

/** How many fights one showing wins, by the game's own rules and dice. */
function fightsWon(puzzle: SolvedPuzzle, opening: Plan, seed: string) {
  const setup = () => ({ puzzle, opening, mostTries: 1, player: 'Ada', level: null, day: null });
  const runner = runnerOf(GAME_LIST.newRecord({ game: 'gauntlet', setup }, [], seed));
  let won = 0;
  while (!runner.over) won += runner.step().events.filter(({ type }: any) => type === 'defeated').length;
  return won;
}

test('the chance to get past each fight agrees with many showings', () => {
  const GAMES = 500;
  let uncertain = 0;
  fc.assert(
    fc.property(puzzles, fc.shuffledSubarray([1, 2, 3]), (puzzle, plan) => {
      const won = Array.from({ length: GAMES }, (_, game) => fightsWon(puzzle, plan, `game ${game}`));
      figuresOf(puzzle, plan).beats.forEach((chance, fight) => {
        const share = won.filter((fights) => fights > fight).length / GAMES;
        const margin = 4 * Math.sqrt((chance * (1 - chance)) / GAMES) + 2 / GAMES;
        expect(Math.abs(share - chance)).toBeLessThan(margin);
        if (chance > 0.1 && chance < 0.9) uncertain++;
      });
    }),
    { seed: 11, numRuns: 14 },
  );
  expect(uncertain).toBeGreaterThan(5);
});

test('the search, which skips hopeless plans, finds what trying every plan finds', () => {
  fc.assert(
    fc.property(puzzles, (puzzle) => {
      const chances = everyPlan(puzzle).map((plan) => figuresOf(puzzle, plan).chance);
      expect(chances).toHaveLength(countPlans(puzzle.guards.length, puzzle.limit));
      expect(puzzle.best).toBeCloseTo(Math.max(...chances), 9);
      expect(figuresOf(puzzle, puzzle.bestPlan).chance).toBeCloseTo(puzzle.best, 9);
    }),
    { seed: 12, numRuns: runsOf(40) },
  );
});

test('a score rounds halves up', () => {
  expect([0.5, 0.498, 0.497, 0.0625, 0].map((chance) => scoreOf(chance, 0.5))).toEqual([100, 100, 99, 13, 0]);
});

test('health left takes a medicine at 30%', () => {
  const health = stagesOf(BEGINNER, [4, 5, 1]).map((stage) => Math.round(stage.health));
  // 13.3 after the Dormouse is just above 30% of 44, so the medicine is still held at the boss.
  expect(health).toEqual([37, 25, 13, 22]);
});

test('the hundred heroes fall in their shares, and none is lost to rounding', () => {
  expect(fallsOf(figuresOf(BEGINNER, [4, 5, 1]))).toEqual([0, 3, 14, 10]);
});

test('a hint is the best of all plans that are one change away', () => {
  const without = (plan: Plan) => plan.map((_, at) => String(plan.toSpliced(at, 1)));
  const isNear = (one: Plan, other: Plan) =>
    without(one).includes(String(other)) ||
    without(other).includes(String(one)) ||
    (one.length === other.length && one.filter((guard, at) => guard !== other[at]).length === 1) ||
    one.some(
      (guard) =>
        other.includes(guard) &&
        String(one.filter((each) => each !== guard)) === String(other.filter((each) => each !== guard)),
    );
  const plans = everyPlan(BEGINNER);
  const chanceOf = (plan: Plan) => figuresOf(BEGINNER, plan).chance;
  for (const plan of plans) {
    const most = Math.max(chanceOf(plan), ...plans.filter((other) => isNear(plan, other)).map(chanceOf));
    expect(chanceOf(bestChange(BEGINNER, plan)?.plan ?? plan)).toBeCloseTo(most, 8);
  }
});
