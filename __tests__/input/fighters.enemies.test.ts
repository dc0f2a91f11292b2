import { outcome, parseEnemies } from './support';

const read = (text: string) => outcome(parseEnemies, text);
const LORY = { name: 'Old Lory', hp: 15, atk: 6, def: 0 };
const CRAB = { name: 'Crab', hp: 9, atk: 3, def: 4 };
const HEADER = 'HP,ATK,DEF,Name\n';
const CLEAN = '15,6,0,Old Lory\n9,3,4,Crab\n';

test.each([
  ['nothing unusual', CLEAN],
  ['CRLF and no last line end', '15,6,0,Old Lory\r\n9,3,4,Crab'],
  ['CR', '15,6,0,Old Lory\r9,3,4,Crab\r'],
  ['blank lines and empty cells', '\n \n15,6,0,Old Lory\n,,,\n"","",""\n9,3,4,Crab\n\n'],
  ['semicolons', CLEAN.replaceAll(',', ';')],
  ['tabs', CLEAN.replaceAll(',', '\t')],
  ['commas padded with tabs', CLEAN.replaceAll(',', ',\t')],
  ['spaces, also no-break ones', ' 15 , 6 ,\xa00, Old\xa0Lory \n9,3,4,Crab'],
  ['quotes', '"15","6","0","Old Lory"\n9, "3" ,4, "Crab" '],
  ['a line break in quotes', '15,6,0, "Old\r\nLory" ,\r\n9,3,4,Crab'],
  ['trailing separators', '15,6,0,Old Lory,,\n9,3,4,Crab, \n'],
  ['decimal commas', '15,0;6,0;0,0;Old Lory\n9,0;3,0;4,0;Crab'],
  ['comments', '# a,"stray quote\n15,6,0,Old Lory\n  #1,1,1,Gone\n"# one, two",,,\n9,3,4,Crab'],
  ['a comment that lists the fields', `# each line has, HP, ATK, DEF, Name\n${CLEAN}`],
  ['a title', `Pool of Tears, part 2\n\n${CLEAN}`],
  ['a header', `hp, Atk ,DEF,"Name"\n${CLEAN}`],
  ['a header in a comment', '# Name, HP, ATK, DEF\nOld Lory,15,6,0\n# Gone,1,1,1\nCrab,9,3,4'],
  ['a comment above a header in another order', `# Name, HP, ATK, DEF\n${HEADER}${CLEAN}`],
  ['details above the header', `Exported,2024\nBy,Ada,on,Monday\n,Attack,Defence,\n${HEADER}${CLEAN}`],
  ['a title with commas above semicolons', `One, two, three, four\n${(HEADER + CLEAN).replaceAll(',', ';')}`],
  ['the header twice', `${HEADER}15,6,0,Old Lory\n${HEADER}9,3,4,Crab`],
  ['other spellings', 'defense,Enemy Name,hit_points,Attack (base)\n0,Old Lory,15,6\n4,Crab,9,3'],
  ['look-alike columns', 'Monster,Name,Max HP,HP,Sp. Atk,Atk,Def\nx,Old Lory,1,15,1,6,0\ny,Crab,1,9,1,3,4'],
  ['a column called #', '#;HP;ATK;DEF;Name\n1;15;6;0;Old Lory\n# note\n2;9;3;4;Crab'],
  ['numbers with a #', 'No.,HP,ATK,DEF,Name\n#1,15,6,0,Old Lory\n#2,9,3,4,Crab'],
  ['an index column', ',hp,atk,def,name\n0,15.0,6.0,0.0,Old Lory\n1,9.0,3.0,4.0,Crab'],
  ['notes on some rows', 'Name,HP,ATK,DEF,Notes\nOld Lory,15,6,0,"sulky,\n""older"""\nCrab,9,3,4'],
])('a file with %s reads as the clean one', (_, text) => {
  expect(read(text)).toEqual([LORY, CRAB]);
});

describe('a number', () => {
  test.each([
    ['1', 1],
    ['1000000', 1_000_000],
    ['+20', 20],
    ['020', 20],
    ['20.00', 20],
    ['1200.000', 1200],
    ['"1,000"', 1000],
    ['1,000.0', 1000],
    ['1.000,0', 1000],
    ['1.000.000', 1_000_000],
    ['1\u202f200', 1200],
    ["1'200", 1200],
    ['1.2E+03', 1200],
    ['２０', 20],
  ])('written %s is %i', (written, hp) => {
    expect(read(`${written};6;0;Old Lory`)).toEqual([{ ...LORY, hp }]);
  });

  test.each([
    '0',
    '-4',
    '1000001',
    '2.5',
    '1O',
    '0x10',
    '1²',
    'NaN',
    '1,00,0',
    '1.25e1',
    '1.00000000000000001e1',
    '#N/A',
  ])('written %s is refused', (written) => {
    expect(read(`${written};6;0;Old Lory\n9;3;4;Crab`)).toBe(
      `f:1: HP must be a whole number from 1 to 1,000,000, not "${written}"`,
    );
  });

  test.each(['1.000', '"1.000"', '1,000', '20.000'])('written %s is not guessed', (written) => {
    expect(read(`${written};6;0;Old Lory`)).toMatch(/^f:1: HP .* could be \d+000 or a decimal/);
  });
});

describe('a name', () => {
  test.each([
    ['Lory, the  Elder, Esq.,,', 'Lory, the  Elder, Esq.'],
    ['"Lory, the Elder"', 'Lory, the Elder'],
    ['Lory, "the Sulky"', 'Lory, "the Sulky"'],
    ['"Old" Lory', '"Old" Lory'],
    ['"Old" Lory, Esq.', '"Old" Lory, Esq.'],
    ['The 6" Lory', 'The 6" Lory'],
    ['"""Old"" Lory"', '"Old" Lory'],
    ['"2, of Spades"', '2, of Spades'],
    ['2 of Spades, Gardener', '2 of Spades, Gardener'],
    ['7', '7'],
    ['Lory #2; a|b', 'Lory #2; a|b'],
    ['{red-fg}Lory{/}', '{red-fg}Lory{/}'],
    ['\x1b[31mLory\x1b[0m\0', 'Lory'],
    ['Lore\u0301', 'Loré'],
    ['👩‍🔧'.repeat(50), '👩‍🔧'.repeat(50)],
  ])('written %j is %j, with or without a header', (written, name) => {
    for (const header of ['', HEADER, '# HP, ATK, DEF, Name, weakest last\n'])
      expect(read(`${header}15,6,0,${written}`)).toEqual([{ ...LORY, name }]);
  });

  test('in the first column may start with # when it is quoted', () => {
    expect(read('Name,HP,ATK,DEF\n"#1 Fan",15,6,0')).toEqual([{ ...LORY, name: '#1 Fan' }]);
  });
});

test.each([
  ['', /^f: the file has no enemies/],
  [`# none yet\n${HEADER}`, /^f: the file has no enemies/],
  [`${CLEAN}\r\n7,-4,1,Duck`, /^f:4: ATK must be a whole number from 0 to 1,000,000, not "-4"$/],
  ['15,6,0,"Old\nLory"\n7,4,,Duck', /^f:3: DEF must be .* but it is empty$/],
  ['15,6,0,', /^f:1: Name is missing/],
  [`15,6,0,${'x'.repeat(51)}`, /^f:1: Name must have 1 to 50 characters, not "x+\.\.\."$/],
  ['15,6,0,\x1b[2J', /^f:1: Name must have 1 to 50 characters, but it is empty$/],
  ['1\x1b[2J,6,0,Lory', /not "1\\x1b\[2J"$/],
  ['15,6,Lory', /^f:1: expected HP, ATK, DEF, Name, but found 3 fields: "15,6,Lory"$/],
  [`15 6 0 Lory\n${CLEAN}`, /^f:1: expected .* found 1 field/],
  [`15;Lory\n${CLEAN}`, /^f:1: expected .* found 1 field/],
  [`x,y,0,Lory\n${CLEAN}`, /^f:1: HP .*"x"\nf:1: ATK .*"y"$/],
  [`${CLEAN}Duck`, /^f:3: expected .* found 1 field/],
  [`${CLEAN}20,6,3,1,Alice`, /^f:3: "20,6,3,1,Alice" looks like a hero.* swapped/],
  ['20;6;3;1,Alice', /^f:1: .*a name that starts with a number and a comma needs quotes/],
  [`${HEADER}1,500,6,0,Lory`, /^f:2: .* has a field too many/],
  ['15;6;0;Lory;sulky', /^f:1: found 5 fields, but expected HP, ATK, DEF, Name/],
  ['Name,HP,ATK,DEF\nLory, Esq.,15,6,0', /^f:2: found 5 fields, but the header has 4/],
  ['15,6,0,"Lory\n9,3,4,"Crab"', /^f:1: a quote \("\) is opened and not closed$/],
  ['15,6,0,"Lory\n9,3,4,Crab"', /^f:1: Name .* runs into the next row/],
  [
    'Name,HP,Speed\nLory,15,6',
    /^f:1: the header is missing the columns ATK and DEF; it has "Name", "HP" and "Speed"; .*--columns atk=\w+,def=\w+$/,
  ],
  ['#,Name,HP,ATK\n1,Lory,15,6', /^f:1: the header is missing the column DEF/],
  [`Vie,Force,Garde,Nom\n${CLEAN}`, /^f:1: the header is missing the columns HP, ATK, DEF and Name/],
  ['Name,HP,ATK,Attack,DEF\nLory,15,6,7,0', /^f:1: .* more than one column for ATK: "ATK" and "Attack"/],
  ['Name,HP,ATK,DEF\n#1 Fan,15,6,0\nCrab,9,3,4', /^f:2: .* could be a row or a comment/],
  ['#,Name,HP,ATK,DEF\n#1,Lory,15,6,0\n2,Crab,9,3,4', /^f:2: .* could be a row or a comment/],
])('%j is refused with its cause', (text, message) => {
  expect(read(text)).toMatch(message);
});

test('the first ten problems are listed', () => {
  const lines = String(read('0,1,1,Duck\n'.repeat(50))).split('\n');
  expect(lines.map((line) => line.split(':')[1]).join()).toBe('1,2,3,4,5,6,7,8,9,10');
});

test('a long file keeps every row, in order, whichever way each is quoted', () => {
  const names = Array.from({ length: 5000 }, (_, index) =>
    index % 3 ? `Card, no. ${index}` : `Card ${index}`,
  );
  const text = names.map((name, index) => `${index + 1},1,1,"${name}"${','.repeat(index % 2)}`).join('\n');
  expect(read(text)).toEqual(names.map((name, index) => ({ name, hp: index + 1, atk: 1, def: 1 })));
});

test.each(['x', ',', '"'])('a line of a million %s is refused in a few words', (filler) => {
  expect(read(`1,1,1,a${filler.repeat(1_000_000)}`)).toBe(
    'f:1: the line is longer than the limit of 100,000 characters',
  );
});
