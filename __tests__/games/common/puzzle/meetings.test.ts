import { encountersOf, explainTrait } from '../../../../src/games/common/puzzle/meetings';
import { withCharms } from '../../../../src/games/common/puzzle/rules/encounter';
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

test('a shell is explained with the DEF that the pepper pot leaves', () => {
  const puzzle = withCharms(pairWith('shelled', {}, { hp: 30, def: 6 }), ['pepper']);
  expect(explainTrait(puzzle, encountersOf(puzzle, [2])(2))).toContain('ATK above 9 is wasted');
});

test('a thirsty foe is explained with the loss rounded down, as the fight has it', () => {
  const pair = pairWith('thirsty');
  const puzzle = { ...pair, hero: { ...pair.hero, hp: 31 } };
  expect(explainTrait(puzzle, encountersOf(puzzle, [2])(2))).toContain('here about 15 of 31');
});
