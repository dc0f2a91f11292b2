import { withCharms } from '../../../../src/games/common/puzzle/rules/encounter';
import type { SolvedPuzzle } from '../../../../src/games/common/puzzle/rules/puzzle';
import { solvePuzzle } from '../../../../src/games/common/puzzle/solver/solve';
import { descent } from '../../../../src/games/descent/definition';
import { livesLostTo, meanScore, reportsOf } from '../../../../src/games/descent/solver/review';
import { automaticChoice } from '../../../../src/games/descent/solver/solution';
import { seedWhere } from '../../../support/plans';
import { clearing, played, RISKY, SURE } from '../support';

const reportsFor = ({ setup, position, solution }: ReturnType<typeof played>) =>
  reportsOf(setup, position, solution);

test('the score is the mean of the first plans, on the floors that had one', () => {
  const game = played(SURE, [[3], [1], 'cake', [1], 'pepper', [2], 'hat', 'stop']);
  expect(reportsFor(game).map(({ tries }) => tries.map(({ score }) => score))).toEqual([
    [0, 100],
    [100],
    [100],
  ]);
  expect(meanScore(reportsFor(game))).toBeCloseTo(200 / 3);
  expect(meanScore(reportsFor(played(SURE, ['stop'])))).toBeNull();
});

test('a floor that no plan can win scores 100', () => {
  const walled = SURE.map((floor) => ({ ...floor, boss: { ...floor.boss, def: 500 } }));
  expect(reportsFor(played(walled, [[1]]))[0].tries).toMatchObject([
    { result: 'too-weak', best: 0, score: 100 },
  ]);
});

test('each charm of an offer is solved on top of those held, and automatic play takes the best, or the first of equals', () => {
  const seed = seedWhere((each) => played(RISKY, [[2, 3, 1]], each).position.floor === 2);
  const { setup, position, solution } = played(RISKY, [[2, 3, 1]], seed);
  const bests = RISKY[1].offer.map(
    (charm) => (solvePuzzle(withCharms({ hero: setup.hero, ...RISKY[1] }, [charm])) as SolvedPuzzle).best,
  );
  expect(new Set(bests).size).toBe(3);
  expect(solution[1].options.map(({ best }) => best)).toEqual(bests);
  expect(automaticChoice(position, solution)).toBe(RISKY[1].offer[bests.indexOf(Math.max(...bests))]);
  const sure = played(SURE, clearing(2));
  expect(automaticChoice(sure.position, sure.solution)).toBe('pepper');
});

describe('the verdict on a lost descent', () => {
  const verdictOn = ({ setup, position, solution }: ReturnType<typeof played>) =>
    descent.summary(setup, position, solution).details[0];

  test('is plans, where a sure win was there to take', () => {
    const game = played(SURE, [[3], [3], [3]]);
    expect(livesLostTo(reportsFor(game))).toEqual({
      plans: expect.closeTo(3),
      charms: expect.closeTo(0),
      dice: expect.closeTo(0),
    });
    expect(verdictOn(game)).toBe('Lost to plans: plans cost 3.0 lives, charms 0.0 and the dice 0.0');
  });

  test('is charms, where the pick that was needed was passed over, even a floor earlier', () => {
    // Only the pepper pot, offered on floor 3, gets through these bosses' DEF.
    const walled = (from: number) =>
      SURE.map((floor, index) =>
        index < from - 1
          ? floor
          : {
              ...floor,
              guards: floor.guards.map((guard) => ({ ...guard, prize: 'shield' as const })),
              boss: { ...floor.boss, def: 15 },
            },
      );
    expect(verdictOn(played(walled(3), [...clearing(2), 'teacup', [], [], []]))).toMatch(
      /^Lost to charms: .* charms 3\.0/,
    );
    const later = walled(4).map((floor, index) =>
      index === 3 ? { ...floor, offer: ['thimble' as const] } : floor,
    );
    expect(verdictOn(played(later, [...clearing(2), 'teacup', [], 'thimble', [], [], []]))).toMatch(
      /^Lost to charms: .* charms 3\.0/,
    );
  });

  test('is the dice, where nothing could have been done better', () => {
    const { bestPlan } = played(RISKY, []).solution[0].options[0];
    const lostTwice = (seed: string) =>
      played(RISKY, [bestPlan], seed).position.floor === 1 &&
      played(RISKY, [bestPlan, bestPlan], seed).position.floor === 1;
    expect(verdictOn(played(RISKY, [bestPlan, bestPlan], seedWhere(lostTwice), 'advanced'))).toBe(
      'Lost to the dice: no plan or charm was better, and the dice took 2 lives',
    );
  });
});
