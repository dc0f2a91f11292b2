import fc from 'fast-check';
import { CHARM_NAMES } from '../../../../src/games/common/puzzle/rules/charms';
import { withCharms } from '../../../../src/games/common/puzzle/rules/encounter';
import type { Puzzle } from '../../../../src/games/common/puzzle/rules/puzzle';
import { TRAIT_NAMES } from '../../../../src/games/common/puzzle/rules/traits';

const between = (min: number, max: number) => fc.integer({ min, max });
const foe = {
  name: fc.constant('Foe'),
  hp: between(3, 20),
  atk: between(2, 9),
  def: between(0, 7),
  trait: fc.option(fc.constantFrom(...TRAIT_NAMES), { nil: undefined }),
};

/** Small puzzles with any mix of traits, repeated ones and a boss's too, and of charms. */
export const mixedPuzzles = fc.noBias(
  fc
    .tuple(
      fc.record({
        hero: fc.record({
          name: fc.constant('Ada'),
          hp: between(14, 34),
          atk: between(3, 8),
          def: between(0, 3),
          med: between(0, 1),
        }),
        guards: fc.array(fc.record({ ...foe, prize: fc.constantFrom('sword', 'shield', 'medicine') }), {
          minLength: 4,
          maxLength: 4,
        }),
        boss: fc.record({ ...foe, hp: between(15, 40) }),
        limit: fc.constant(3),
      }),
      fc.shuffledSubarray([...CHARM_NAMES], { maxLength: 6 }),
    )
    .map(([puzzle, charms]) => withCharms(puzzle as Puzzle, charms)),
);

export const plansOfThree = fc.noBias(fc.shuffledSubarray([1, 2, 3, 4], { maxLength: 3 }));
