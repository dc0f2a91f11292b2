import fc from 'fast-check';
import { planJudge } from '../../../../../src/games/common/puzzle/solver/figures';
import { rankOf } from '../../../../../src/games/common/puzzle/solver/solve';
import { runsOf } from '../../../../support/exhaustive';
import { everyPlan, solved } from '../../../gauntlet/support';
import { mixedPuzzles, plansOfThree } from '../arbitraries';

test('with any traits and charms, the pruned search and the rank agree with judging every plan', () => {
  let contested = 0;
  fc.assert(
    fc.property(mixedPuzzles.map(solved), plansOfThree, (puzzle, mine) => {
      const judge = planJudge(puzzle);
      const chances = everyPlan(puzzle).map((plan) => judge(plan).chance);
      expect(puzzle.best).toBeCloseTo(Math.max(...chances), 9);
      expect(judge(puzzle.bestPlan).chance).toBeCloseTo(puzzle.best, 9);
      const above = (margin: number) =>
        chances.filter((chance) => chance > judge(mine).chance + margin * puzzle.best).length;
      const { place, plans } = rankOf(puzzle, mine)!;
      expect(plans).toBe(chances.length);
      expect(place).toBeGreaterThanOrEqual(1 + above(1e-9));
      expect(place).toBeLessThanOrEqual(1 + above(0));
      if (puzzle.best > 0.1 && puzzle.best < 0.99 && puzzle.bestPlan.length > 1) contested++;
    }),
    { seed: 23, numRuns: runsOf(240) },
  );
  expect(contested).toBeGreaterThan(runsOf(240) / 5);
});
