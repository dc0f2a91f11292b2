import { deedsIn } from '../../../../src/games/common/puzzle/deeds';
import type { CharmName } from '../../../../src/games/common/puzzle/rules/charms';
import type { Puzzle } from '../../../../src/games/common/puzzle/rules/puzzle';
import type { TraitName } from '../../../../src/games/common/puzzle/rules/traits';
import { staged, stepsShown, storyOf } from './staged';

const told = (puzzle: Puzzle, plan?: number[]) =>
  stepsShown(puzzle, plan)
    .flatMap((step) => storyOf(puzzle, step).map(({ text }) => text))
    .join('\n');

const TRAIT_STORIES: Record<TraitName, RegExp> = {
  twin: /Duchess is a twin.*\nAlice .*\nDuchess .*\nDuchess .*\nThat was the twin's second blow.\nAlice /,
  ghostly: /Duchess hits Alice for 7 damage.\nThe blow goes straight through 3 DEF./,
  shelled:
    /no blow takes more than 5 HP[^]*Alice hits Duchess for 5 damage.\nThe shell turns 4 damage aside./,
  mirror: /Duchess mirrors Alice: its ATK rises from 7 to 12./,
  growing: /Duchess has grown by 16 HP and 4 ATK./,
  thief: /Duchess steps forward.\nDuchess steals 1 medicine from Alice!/,
  thirsty: /Duchess drinks 36 of Alice's HP, and leaves 36./,
  herald:
    /The call of Duchess gives Gryphon 2 more ATK.[^]*Duchess is defeated!\nThe call dies away(?![^]*The call)/,
};

test.each(Object.entries(TRAIT_STORIES))(
  "the story tells what a %s foe does, in the fight's numbers",
  (trait, story) => {
    expect(told(staged(trait as TraitName))).toMatch(story);
  },
);

test.each([
  ['mirror', 'finds no higher ATK'],
  ['growing', 'no time to grow'],
  ['thief', 'finds no medicine'],
] as const)('a %s foe who is met early is told to come to nothing', (trait, words) => {
  const puzzle = staged(trait);
  expect(told({ ...puzzle, hero: { ...puzzle.hero, atk: 7 } }, [3])).toContain(words);
});

const CHARM_STORIES: Record<CharmName, string> = {
  cake: 'grow to 113 HP',
  hat: "Alice's ATK to 12",
  thimble: 'Duchess hits Alice for 3 damage.\nThe thimble softens the blow.',
  bottle: 'gives Alice a medicine',
  key: 'Card Soldier steps forward.\nThe golden key opens',
  vorpal: 'damage!\nThe vorpal blade',
  grin: 'unnerves Queen of Hearts',
  pepper: 'Queen of Hearts sneeze: DEF 5 falls to 3',
  watch: 'Duchess loses a turn',
  glass: "undoes Duchess's trait, twin",
  gloves: 'ATK is now 14.\nThe white gloves gave 2',
  crown: 'DEF is now 6.\nThe paper crown gave 1',
  treacle: 'MED is now 2.\nThe treacle well',
  tarts: 'eats a tart: ATK is now 9',
  teacup: 'sips from the teacup',
};

test.each(Object.entries(CHARM_STORIES))('the story tells when the %s acts', (charm, words) => {
  expect(told(staged('twin', [charm as CharmName]), [3, 1, 2])).toContain(words);
});

test('a charm is silent where it does nothing', () => {
  const deedsOf = (puzzle: Puzzle, fight: number) =>
    stepsShown(puzzle, [3, 1])
      .filter(({ position }) => position.fight === fight)
      .flatMap((step) => step.events.flatMap((event) => deedsIn(puzzle, event, step)))
      .filter(({ charm }) => charm);
  expect(deedsOf(staged('ghostly', ['thimble']), 0)).toEqual([]);
  expect(deedsOf(staged(undefined, ['glass', 'key', 'gloves', 'treacle']), 0)).toEqual([]);
  expect(deedsOf(staged(undefined, ['watch']), 0)).toHaveLength(3);
  expect(deedsOf(staged('twin', ['watch', 'glass', 'cake', 'hat', 'bottle']), 1)).toEqual([]);
});
