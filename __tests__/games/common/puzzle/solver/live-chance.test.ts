import fc from 'fast-check';
import { SeededDice } from '../../../../../src/engine/dice';
import { newShowing, stepShowing } from '../../../../../src/games/common/puzzle/rules/showing';
import { figuresOf } from '../../../../../src/games/common/puzzle/solver/figures';
import { liveChance } from '../../../../../src/games/common/puzzle/solver/live-chance';
import { runsOf } from '../../../../support/exhaustive';
import { solved } from '../../../gauntlet/support';
import { mixedPuzzles, plansOfThree } from '../arbitraries';

const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

// A step rolls one die at most, so this holds the solver to the rules exactly, and not within a margin.
test('at every step of a showing, the chance is the mean of the chances after each face of the die', () => {
  let uncertain = 0;
  fc.assert(
    fc.property(mixedPuzzles.map(solved), plansOfThree, (puzzle, plan) => {
      const [showing, dice] = [newShowing(puzzle, plan), new SeededDice('tea', String(uncertain))];
      expect(liveChance(puzzle, showing)).toBeCloseTo(figuresOf(puzzle, plan).chance, 9);
      while (!showing.result) {
        const outcomes = FACES.map((face) => {
          const next = { ...showing };
          stepShowing(puzzle, next, { roll: () => face });
          return JSON.stringify(next);
        });
        const known = new Map(
          [...new Set(outcomes)].map((next) => [next, liveChance(puzzle, JSON.parse(next))]),
        );
        const chance = liveChance(puzzle, showing);
        expect(chance).toBeCloseTo(
          outcomes.reduce((sum, next) => sum + known.get(next)! / 10, 0),
          9,
        );
        if (chance > 0.05 && chance < 0.95) uncertain++;
        stepShowing(puzzle, showing, dice);
      }
    }),
    { seed: 24, numRuns: runsOf(240) },
  );
  expect(uncertain).toBeGreaterThan(runsOf(240));
});

test('with any traits and charms, the chance to get past each fight agrees with many showings', () => {
  const GAMES = 400;
  const dice = new SeededDice('tea', 'showings');
  fc.assert(
    fc.property(mixedPuzzles.map(solved), plansOfThree, (puzzle, plan) => {
      const won = Array.from({ length: GAMES }, () => {
        const showing = newShowing(puzzle, plan);
        while (!showing.result) stepShowing(puzzle, showing, dice);
        return showing.fight + (showing.result === 'win' ? 1 : 0);
      });
      figuresOf(puzzle, plan).beats.forEach((chance, fight) => {
        const share = won.filter((fights) => fights > fight).length / GAMES;
        expect(Math.abs(share - chance)).toBeLessThan(
          4 * Math.sqrt((chance * (1 - chance)) / GAMES) + 2 / GAMES,
        );
      });
    }),
    { seed: 25, numRuns: runsOf(40) },
  );
});
