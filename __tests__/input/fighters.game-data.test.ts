import { join } from 'node:path';
import { readCampaign } from '../../src/input/campaigns';
import { readCast } from '../../src/input/cast';
import type { ReadOptions } from '../../src/input/options';
import { wonderland } from '../support/command';
import { outcome, parseEnemies, parseHero, scratchFolder } from './support';

const { write, refusal } = scratchFolder();
const hero = write('hero.txt', '24,7,2,1,Ada\n');
const MOTH = { name: 'Dust Moth', hp: 40, atk: 12, def: 4 };
const TOAD = { name: 'Bog Toad', hp: 90, atk: 20, def: 8 };
const fixture = (name: string) => join(__dirname, '../fixtures/game-data', name);
const read = (text: string) => outcome(parseEnemies, text);
const json = JSON.stringify;

async function reading(name: string, options?: ReadOptions) {
  const { cast, warnings } = await readCast(hero, fixture(name), options);
  return { enemies: cast.enemies, warnings };
}

test.each([
  ['rpg-maker.json', [MOTH, TOAD]],
  ['keyed-by-id.json', [MOTH, TOAD]],
  ['nested-stats.json', [MOTH]],
  ['short-rule.md', [MOTH, TOAD]],
])('%s is read as it stands', async (name, enemies) =>
  expect(await reading(name)).toEqual({ enemies, warnings: [] }),
);

test('a value in a list is read by the heading that the refusal offers', async () => {
  expect(await refusal(reading('armour-in-list.json'))).toMatch(/"armor_class.0.value".*--columns/);
  const columns = { atk: 'strength', def: 'armor_class.0.value' };
  expect((await reading('armour-in-list.json', { columns })).enemies).toEqual([MOTH]);
});

describe('JSON', () => {
  const each = (reshape: (name: string, stats: object) => unknown) =>
    [MOTH, TOAD].map(({ name, ...stats }) => reshape(name, stats));
  const byName = Object.fromEntries(each((name, stats) => [name, stats]) as [string, object][]);
  const slot = ({ name, hp, atk, def }: typeof MOTH) => ({ name, params: [hp, 0, atk, def, 9, 9, 9, 9] });

  test.each([
    ['ids that are numbers, out of order', `{"10": ${json(MOTH)}, "2": ${json(TOAD)}}`],
    ['names for keys', json(byName)],
    ['names for keys, under a key', json({ version: 1, monsters: byName })],
    ['a list beside a title and tags', json({ name: 'Bog', tags: ['wet'], enemies: [MOTH, TOAD] })],
    ['a list beside a hero and items', json({ hero: MOTH, items: [{ name: 'Pie' }], foes: [MOTH, TOAD] })],
    ['stats at two depths', json(each((name, stats) => ({ name, ...stats, bonus: { hp: 1 } })))],
    ['base stats beside others', json(each((name, base) => ({ name, base, growth: { hp: 1 } })))],
    ['stats deep down', json(each((name, stats) => ({ name, system: { stats } })))],
    ['named moves', json(each((title, stats) => ({ title, ...stats, moves: [{ name: 'Bite', atk: 1 }] })))],
    ['an unused slot of RPG Maker', json([null, slot(MOTH), slot({ ...MOTH, name: '' }), slot(TOAD)])],
    ['last commas', `[${json(MOTH).replace('}', ',}')}, ${json(TOAD)},]`],
    ['braces in a string', json([{ ...MOTH, note: '{"{}\\' }, TOAD], null, 1).replaceAll('\n', '\r')],
  ])('with %s is read in file order', (_, text) => expect(read(text)).toEqual([MOTH, TOAD]));

  test('may be a hero with nested stats and a list of items', () => {
    const { name, ...stats } = { ...MOTH, med: 2 };
    expect(outcome(parseHero, json({ name, stats, items: [{ name: 'Pie' }] }))).toEqual({ name, ...stats });
  });

  test.each([
    [`{\n"a": ${json(MOTH)},\n"b": ${json({ ...TOAD, atk: -1 })}}`, /^f:3: ATK must be/],
    [json({ name: 'A', low: MOTH, high: TOAD }), /more than one column for HP: "low.hp" and "high.hp"/],
    [json({ name: 'A', hp: 1, def: 1, moves: [{ attack: 9 }] }), /missing the column ATK/],
    [json([{ who: 'A', level: 3 }]), /^f:1: the header is missing .* it has "who" and "level"[^\n]*$/],
    [`[\n${json(MOTH)},\n{"hp": NaN}]`, /^f(:3)?: the file is not valid JSON: .*NaN/],
    [json([{ ...MOTH, hp: '1,]' }]), /not "1,\]"$/],
    ['[40, 12, 4, "Dust Moth"]', /^f:1: expected an object such as/],
    [`[null,\n${json(MOTH)}\n${json(TOAD)}]`, /^f:3: the file is not valid JSON: [^\n]*$/],
    [`${'{"a":'.repeat(2000)}1${'}'.repeat(2000)}`, /^f:1: [^\n]*$/],
  ])('%#: a fault is named', (text, message) => expect(read(text)).toMatch(message));
});

test('Sp.Atk is no path to ATK', () => {
  expect(read('Name,HP,Sp.Atk,DEF\nMoth,1,1,1')).toMatch(/missing the column ATK/);
});

describe('another notation is refused in one line', () => {
  const advice = 'is not read; save the fighters as CSV, JSON or a Markdown table';

  test('YAML', async () => {
    const message = await refusal(reading('enemies.yaml'));
    expect(message).toBe(`${fixture('enemies.yaml')}: YAML ${advice}`);
  });

  test.each([
    ['YAML', '---\r\nmoth:\r\n  hp: 40\r\n  atk: 12\r\n  drops: [1, 2, 3]\r\n'],
    ['YAML', '- {name: Moth, hp: 40, atk: 12, def: 4}\n'],
    ['TOML', '[[enemy]]\nname = "Moth"\nhp = 40\natk = 12\n'],
    ['XML or HTML', '<enemies>\n<enemy hp="40" atk="12" def="4"/>\n</enemies>\n'],
  ])('%s: %j', (name, text) => expect(read(text)).toBe(`f: ${name} ${advice}`));

  test('but not a table with details above it', () => {
    expect(read('Level: 2\nAuthor: Ada\nHP,ATK,DEF,Name\n0,12,4,Moth')).toMatch(/^f:4: HP must be/);
  });
});

describe('an encoding', () => {
  const names = async (name: string, encoding?: string) =>
    (await reading(name, { encoding })).enemies.map((enemy) => enemy.name);

  test('that is not UTF-8 gets a note', async () => {
    expect((await reading('names-1250.txt')).warnings).toEqual([
      expect.stringMatching(/:1: warning: "Èarodìj" was read as Windows-1252.* not UTF-8.*--encoding/),
    ]);
    expect(await names('names-1250.txt', 'windows-1250')).toEqual(['Čaroděj', 'Žába']);
  });

  test.each(['latin1', 'Latin-1', 'ISO-8859-1', 'us-ascii'])(
    'called %s is read as in a browser',
    async (label) => expect(await names('names-latin1.txt', label)).toEqual(['Šime', 'žak']),
  );

  test.each(['hex', 'Base-64', 'binary'])('is not %s', async (label) =>
    expect(await refusal(names('names-latin1.txt', label))).toMatch(
      /^--encoding must be the name of an encoding/,
    ),
  );
});

test('sprite sheets look like their first frames, and check says so', async () => {
  const [sheet, single] = await Promise.all(
    ['sheet', 'one-frame'].map((name) => readCampaign(fixture(name))),
  );
  expect(sheet.art!.sprites).toHaveLength(2);
  expect([sheet.art, single.warnings]).toEqual([single.art, []]);
  const { stderr } = await wonderland(['campaign', 'check', fixture('sheet')]);
  expect(stderr).toMatch(/Ada.png: .* first frame is used\n.*Foe.png: .* first frame is used\n$/);
});
