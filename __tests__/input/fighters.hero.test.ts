import { outcome, parseHero } from './support';

test.each([
  '24, 7, 2, 0, Mary Ann',
  '# the maid\n24;7;2;0;"Mary Ann";\n',
  'Our hero\nHero\tPotions\tHealth\tAttack\tDefence\tAge\nMary Ann\t0\t24.0\t7\t2\t9',
])('%j is one hero', (text) => {
  expect(outcome(parseHero, text)).toEqual({ name: 'Mary Ann', hp: 24, atk: 7, def: 2, med: 0 });
});

test.each([
  ['\n', /^f: the file has no hero/],
  ['24,7,2,0,Ada\n\n9,9,9,9,Mabel', /^f:3: two heroes, "Ada" and "Mabel"/],
  ['24,7,2,-1,Ada', /^f:1: MED must be a whole number from 0 to 1,000,000, not "-1"$/],
  ['24,7,2,Ada', /^f:1: "24,7,2,Ada" looks like an enemy.* MED is missing.* swapped$/],
  ['24,7,2,Ada, the Maid', /^f:1: MED must be .* not "Ada"$/],
  ['24,7,2,0', /^f:1: Name is missing/],
  ['24,7,2,0,5,Ada', /^f:1: .* has a field too many/],
  ['HP,ATK,DEF,Name\n24,7,2,Ada', /^f:1: the header is missing the column MED.* swapped$/],
])('%j is refused with its cause', (text, message) => {
  expect(outcome(parseHero, text)).toMatch(message);
});
