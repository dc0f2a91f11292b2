import type { Foe, Guard, Puzzle } from '../../../../src/games/common/puzzle/rules/puzzle';
import { solved } from '../../gauntlet/support';

/** The puzzle in `fixtures/traits-1`, whose best plan is 1 2 4 7. */
export const TRAITED = solved({
  hero: { name: 'Alice', hp: 49, atk: 9, def: 3, med: 0 },
  boss: { name: 'Jabberwock', hp: 88, atk: 15, def: 10 },
  guards: [
    { name: 'Cheshire Cat', hp: 10, atk: 3, def: 3, prize: 'sword', trait: 'ghostly' },
    { name: 'Card Soldier', hp: 32, atk: 11, def: 3, prize: 'sword', trait: 'herald' },
    { name: 'Gryphon', hp: 20, atk: 11, def: 8, prize: 'shield' },
    { name: 'March Hare', hp: 13, atk: 7, def: 4, prize: 'medicine' },
    { name: 'Duchess', hp: 8, atk: 11, def: 1, prize: 'shield' },
    { name: 'White Knight', hp: 60, atk: 6, def: 5, prize: 'medicine', trait: 'mirror' },
    { name: 'Tweedledum', hp: 18, atk: 7, def: 10, prize: 'sword', trait: 'twin' },
  ],
  limit: 4,
});

/** Two guards, of which the second has the trait. */
export function pairWith(
  trait: Foe['trait'],
  first: Partial<Guard> = {},
  second: Partial<Guard> = {},
): Puzzle {
  return {
    hero: { name: 'Alice', hp: 40, atk: 8, def: 3, med: 0 },
    boss: { name: 'Queen', hp: 40, atk: 9, def: 5 },
    guards: [
      { name: 'Hare', hp: 8, atk: 4, def: 1, prize: 'sword', ...first },
      { name: 'Knave', hp: 30, atk: 4, def: 1, prize: 'shield', trait, ...second },
    ],
    limit: 2,
  };
}
