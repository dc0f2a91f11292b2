import { encountersOf, explainTrait } from '../../../../src/games/common/puzzle/meetings';
import { pairWith } from './traited';

test.each([
  ['thief', 'here 1 dose. That comes before you can drink the medicine just won'],
  ['thirsty', 'here about 3 of 6. That comes before you can drink the medicine just won'],
] as const)(
  'a %s is explained by the real order, where health left drinks a prize at once',
  (trait, text) => {
    const explained = (atk: number) => {
      const puzzle = pairWith(trait, { hp: 30, atk, prize: 'medicine' });
      return explainTrait(puzzle, encountersOf(puzzle, [1, 2])(2));
    };
    expect(explained(11)).toContain(text);
    expect(explained(4)).not.toContain('just won');
  },
);
