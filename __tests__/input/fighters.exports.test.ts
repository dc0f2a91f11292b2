import { join } from 'node:path';
import { encode } from 'iconv-lite';
import { readCast } from '../../src/input/cast';
import { withoutFolder } from '../../src/input/problems';
import { wonderland } from '../support/command';
import { outcome, parseEnemies, parseHero, scratchFolder } from './support';

const { write, refusal } = scratchFolder();
const hero = write('hero.txt', '24,7,2,1,Ada\n');
const HARE = { name: 'March Hare', hp: 12, atk: 5, def: 2 };
const DODO = { name: 'Dodo', hp: 7, atk: 4, def: 1 };
const TABLE = '| Name | HP | ATK | DEF |\n|---|---|---|---|\n';
const fixture = (name: string) => join(__dirname, '../fixtures/inputs', name);
const read = (text: string) => outcome(parseEnemies, text);

async function reading(file: string, options = {}) {
  const { cast, warnings } = await readCast(hero, file, options);
  return { enemies: cast.enemies, warnings: warnings.map(withoutFolder) };
}

test.each([
  'heading-unknown.csv',
  'heading-suffix.csv',
  'objects.json',
  'table-then-text.md',
  'full-width.txt',
])('%s is read as it stands', async (name) =>
  expect(await reading(fixture(name))).toEqual({ enemies: [HARE, DODO], warnings: [] }),
);

test.each([
  ['names under no heading', ',hp,atk,def,prize\nMarch Hare,12,5,2,sword\nDodo,7,4,1,shield'],
  ['a heading that ends in name', 'kind,unit_name,hp,atk,def\na,March Hare,12,5,2\nb,Dodo,7,4,1'],
  ['numbered rows and an unknown heading', 'No,Critter,HP,ATK,DEF\n#1,March Hare,12,5,2\n#2,Dodo,7,4,1'],
  [
    'bars, an unknown heading and text',
    'Who|HP|ATK|DEF\n---|---|---|---\nMarch Hare|12|5|2\nDodo|7|4|1\nEnd.',
  ],
  ['a table in two parts', `${TABLE}|March Hare|12|5|2|\n\nThen, 1, 2, 3:\n\n${TABLE}|Dodo|7|4|1|`],
  ['a full-width header', 'Ｎａｍｅ、ＨＰ、ＡＴＫ、ＤＥＦ\nMarch Hare、１２、５、２\nDodo、7、4、1'],
  ['a list under a key', JSON.stringify({ count: 2, foes: [HARE, { drops: [{}], ...DODO }] })],
  ['pasted JSON', `\`\`\`json\n// foes\n[\n${JSON.stringify(HARE)},\n${JSON.stringify(DODO)},\n]\n\`\`\``],
  ['an unknown heading and a rare note', 'Who,HP,ATK,DEF,Note\nMarch Hare,12,5,2,mad\nDodo,7,4,1,'],
  ['nested stats', JSON.stringify([HARE, DODO].map(({ name, ...base }) => ({ name, base })))],
])('a file with %s reads as the clean one', (_, text) => {
  expect(read(text)).toEqual([HARE, DODO]);
});

test('one JSON object is a hero', () => {
  expect(outcome(parseHero, JSON.stringify({ ...DODO, med: 2, items: [] }))).toEqual({ ...DODO, med: 2 });
});

test('full-width marks inside a name stay', () => {
  expect(read('７，４，１，鳥、大')).toEqual([{ ...DODO, name: '鳥、大' }]);
  expect(read('7,4,1,１，２')).toEqual([{ ...DODO, name: '１，２' }]);
});

test('bars make a comma a mark of thousands', async () => {
  expect((await reading(fixture('thousands.md'))).enemies).toEqual([{ ...HARE, hp: 1400 }, DODO]);
});

test.each([
  ['Kind,Critter,HP,ATK,DEF\nbird,Dodo,7,4,1', /^f:1: .* missing the column Name.*--columns name=HEADING$/],
  ['name_en,name_fr,HP,ATK,DEF\nDodo,Dronte,7,4,1', /missing the column Name/],
  [
    'Name,HP,ATK,DEF\nstr,int32,int32,int32\nDodo,7,4,1',
    /^f:2: \S+ has no numbers; remove the line, or .*"# "$/,
  ],
  [`${TABLE}|Dodo|7|4|1|\n12,5,2,Hare`, /^f:4: /],
  [
    `[\n${JSON.stringify({ ...HARE, note: '"{\\', more: [{}] })},\n\n${JSON.stringify({ ...DODO, hp: 0 })}]`,
    /^f:4: HP .*"0"$/,
  ],
  [`[${JSON.stringify(HARE)},\n{}]`, /^f:2: expected an object such as/],
  ['[[7, 4, 1, "Dodo"]]', /^f:1: expected an object such as/],
  ['[\n{"name": "Dodo" "hp": 7}\n]', /^f:2: the file is not valid JSON: /],
  ['[]', /^f: the file has no enemies/],
  ['７，－４，１，Dodo\n７，４，１，Dodo', /^f:1: ATK must be/],
])('%j is refused with its cause', (text, message) => {
  expect(read(text)).toMatch(message);
});

test('a row of units is one problem', async () => {
  expect(await refusal(reading(fixture('units-row.csv')))).toMatch(/^[^\n]*:2: [^\n]* has no numbers[^\n]*$/);
});

describe('--columns', () => {
  const odds = (file: string, ...options: string[]) => wonderland(['odds', 'battle', hero, file, ...options]);

  test('is suggested, and names the headings of the file that has them', async () => {
    const french = fixture('heading-french.csv');
    expect(await odds(french)).toMatchObject({ status: 2, stderr: expect.stringContaining('--columns') });
    const { stdout } = await odds(french, '--columns', 'name=Nom,hp=pv,atk=Attaque,def=Défense');
    expect(stdout).toBe((await odds(fixture('objects.json'))).stdout);
  });

  test('outranks a usual heading', async () => {
    const file = write('special.csv', 'Name,HP,ATK,DEF,Magic\nDodo,7,9,4,1');
    expect((await reading(file, { columns: { atk: 'DEF', def: 'Magic' } })).enemies).toEqual([DODO]);
  });

  test.each([
    ['atk=Magik', /names "Magik" for atk, but neither file has it; they have "Name", "HP"/],
    ['speed=HP', /a field of --columns must be name, hp, atk, def, med, prize or trait, not "speed"/],
    ['hp=A,hp=B', /for hp twice/],
    ['hp', /must be a list such as/],
  ])('%s is refused', async (list, message) => {
    expect(await odds(fixture('total-row.csv'), '--columns', list)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});

describe('a warning', () => {
  test('tells of a row of totals, which is left out', async () => {
    const { status, stderr, json } = await wonderland(['battle', hero, fixture('total-row.csv'), '--json']);
    expect(status).toBe(0);
    expect(json()[0].enemies).toEqual([DODO, HARE]);
    expect(stderr).toMatch(
      /total-row.csv:4: warning: "Total" is the sum of the rows above it, and is left out/,
    );
  });

  test.each(['Grand Total:', 'TOTAL (2)', 'Total général', 'Summe', 'Razem', 'Итого', '合計', '합계', 'Σ'])(
    'tells that a sum called %s is left out, with its prize',
    async (name) => {
      const file = write('w', `HP,ATK,DEF,Prize,Name\n12,5,2,,A\n7,4,1,sword,B\n19,9,3,,${name}`);
      const { cast, prizes, warnings } = await readCast(hero, file);
      expect([cast.enemies.length, prizes.columns[0].length]).toEqual([2, 2]);
      expect(warnings).toEqual([expect.stringMatching(/:4: .* is left out$/)]);
    },
  );

  test.each([
    ['19,9,3,Total Eclipse', /is the sum of the rows above it; if it is no enemy, remove it/],
    ['19,9,4,Total', /may be a summary of other rows; if it is no enemy, remove it/],
  ])('tells of the last row %s, which is fought', async (row, message) => {
    const { enemies, warnings } = await reading(write('w', `12,5,2,A\n7,4,1,B\n${row}`));
    expect([enemies.length, warnings]).toEqual([3, [expect.stringMatching(message)]]);
  });

  test.each([
    ['12,5,2,A\n7,4,1,B\n19,9,3,Summe', /^w:3: "Summe" is the sum/],
    ['12,5,2,A\n12,5,2,Subtotal\n7,4,1,B', /^w:2: "Subtotal" may be a summary/],
    ['１２，５，２，A\n7,4,1,B', /^w:1: .* was taken for a title/],
    [`${TABLE}|Dodo|7|4|1|\n\n## Loot\n\n|Item|Price|\n|---|---|\n|Tart|3|`, /^w:7: this table is left out/],
  ])('tells of a doubt in %j', async (text, message) => {
    expect((await reading(write('w', text))).warnings).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    ['names-1251.txt', 'windows-1251', 'Çàÿö', ['Заяц', 'Додо']],
    ['names-shift-jis.csv', 'shift_jis', 'ŽOŒŽƒEƒTƒM', ['三月ウサギ', 'ドードー']],
  ])('shows a garbled name of %s, which --encoding mends', async (name, encoding, garbled, names) => {
    const guessed = await reading(fixture(name));
    expect(guessed.enemies[0].name).toBe(garbled);
    expect(guessed.warnings).toEqual([expect.stringMatching(`"${garbled}" .*--encoding`)]);
    const named = await reading(fixture(name), { encoding });
    expect([named.enemies.map((enemy) => enemy.name), named.warnings]).toEqual([names, []]);
  });

  test.each([
    ['gbk', '三月兔'],
    ['euc-kr', '도도'],
    ['windows-1250', 'Żółw'],
    ['windows-1253', 'Λαγός'],
    ['windows-1252', 'Été'],
    ['windows-1252', 'Größe «Ñandú» d’Œil'],
  ])('comes once for %s text %s, unless the encoding is named', async (encoding, name) => {
    const file = write('w', encode(`7,4,1,Dodo\n7,4,1,${name}\n7,4,1,${name}`, encoding));
    expect((await reading(file)).warnings).toEqual([expect.stringMatching(/^w:2: .* read as Windows-1252/)]);
    expect((await reading(file, { encoding })).warnings).toEqual([]);
  });

  test('tells when --encoding does not suit a file', async () => {
    expect((await reading(write('w', '7,4,1,Додо'), { encoding: 'cp1251' })).warnings[0]).toMatch(
      /looks like UTF-8/,
    );
    expect((await reading(fixture('names-1251.txt'), { encoding: 'utf-8' })).warnings[0]).toMatch(
      /are not utf-8/,
    );
    expect(await refusal(reading(hero, { encoding: 'klingon' }))).toMatch(/^--encoding must be .*"klingon"$/);
  });
});

test.each([
  [['--', '-hero.txt', '--json', '0'], '-hero.txt: cannot read'],
  [[hero, '--', '-enemies.txt', '0'], '-enemies.txt: cannot read'],
  [['battle', '--', hero, '--help'], '--help: cannot read'],
  [[hero, hero, '-1', '--', '-x'], 'unexpected argument "-x"'],
  [['--wat', '--', hero, hero, '0'], "unknown option '--wat'"],
])('-- ends the options in %j', async (args, message) => {
  expect(await wonderland(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
