import { battleStart } from '../../../../src/games/battle/rules';
import { BattleSolver } from '../../../../src/games/battle/solver/solve';
import { tune } from '../../../../src/games/battle/solver/tuning';
import { castOf, TEMPLATE } from '../../../../src/games/battle/workshop/draft';
import type { Cast } from '../../../../src/input/stats';

const STATS = ['hp', 'atk', 'def'] as const;
const noHurry = () => () => false;
const hero = (hp: number, atk: number, def: number, med = 0) => ({ name: 'Ada', hp, atk, def, med });
const enemy = (hp: number, atk: number, def: number) => ({ name: 'Crab', hp, atk, def });
const chanceOf = (cast: Cast) => new BattleSolver(cast).solve(battleStart(cast.hero)).win;

function tuned(cast: Cast, target: number) {
  const tuning = tune(cast, target, noHurry);
  if (tuning.outcome !== 'tuned') throw new Error(tuning.outcome);
  return tuning.cast;
}

function costOf(from: Cast, to: Cast) {
  const shares = from.enemies.flatMap((was, index) =>
    STATS.map((stat) => Math.abs(to.enemies[index][stat] - was[stat]) / Math.max(1, was[stat])),
  );
  return shares.reduce((sum, share) => sum + share);
}

test.each<[string, Cast, number]>([
  ['the template', castOf(TEMPLATE), 0],
  ['the template', castOf(TEMPLATE), 0.3],
  ['the template', castOf(TEMPLATE), 1],
  ['a sure win', { hero: hero(40, 20, 20, 1), enemies: [enemy(5, 3, 1), enemy(4, 0, 0)] }, 0.5],
  ['a sure loss', { hero: hero(10, 3, 1), enemies: [enemy(50, 30, 40), enemy(50, 30, 40)] }, 0.5],
])('%s is tuned to within 2 points, by its numbers alone (%#)', (_, cast, target) => {
  const result = tuned(cast, target);
  expect(Math.abs(chanceOf(result) - target)).toBeLessThanOrEqual(0.02);
  expect(result.hero).toEqual(cast.hero);
  expect(result.enemies.map(({ name }) => name)).toEqual(cast.enemies.map(({ name }) => name));
});

test.each([0.2, 0.4, 0.6, 0.8])('for one enemy, no smaller change meets a target of %d', (target) => {
  const cast = { hero: hero(12, 5, 2), enemies: [enemy(10, 5, 2)] };
  const cost = costOf(cast, tuned(cast, target));
  const upTo = (most: number) => [...Array(most + 1).keys()];
  const cheaper = upTo(40)
    .flatMap((hp) => upTo(20).flatMap((atk) => upTo(10).map((def) => enemy(hp + 1, atk, def))))
    .map((other) => ({ ...cast, enemies: [other] }))
    .filter((other) => costOf(cast, other) < cost - 1e-9);
  expect(cheaper.length).toBeGreaterThan(0);
  expect(cheaper.filter((other) => Math.abs(chanceOf(other) - target) < 0.0199)).toEqual([]);
});

test('a campaign that meets the target is left alone', () => {
  const cast = castOf(TEMPLATE);
  expect(tuned(cast, chanceOf(cast) + 0.019)).toBe(cast);
});

test('a target that lies between the possible chances is unreachable', () => {
  // One blow kills this hero. Against 1 HP they win 91% of the time, and against 2 HP 27%.
  expect(tune({ hero: hero(1, 1, 0), enemies: [enemy(1, 1, 0)] }, 0.5, noHurry)).toEqual({
    outcome: 'unreachable',
    nearest: expect.closeTo(0.266),
  });
});

test('out of time with no answer, it does not call the target unreachable', () => {
  const searchEndsAtOnce = (milliseconds: number) => {
    let checks = 0;
    return () => milliseconds > 10_000 && ++checks > 1;
  };
  expect(tune(castOf(TEMPLATE), 0.05, searchEndsAtOnce)).toEqual({ outcome: 'too big' });
});
