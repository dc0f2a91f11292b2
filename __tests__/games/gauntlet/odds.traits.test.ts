import fs from 'node:fs';
import path from 'node:path';
import cases from '../../fixtures/traits.json';
import { wonderland } from '../../support/command';
import { scratchFolder } from '../../support/scratch';
import { folderOf } from './support';

const near = (value: number | null) => (value === null ? null : expect.closeTo(value, 6));
const odds = (...args: string[]) => wonderland(['odds', 'gauntlet', ...args]);

test.each(cases)('$folder with the charms $charms has the figures of the reference', async (each) => {
  const { folder, limit, charms, best, plans } = each;
  const options = [
    folderOf(folder),
    '--limit',
    `${limit}`,
    '--json',
    ...(charms.length > 0 ? ['--charms', charms.join()] : []),
  ];
  for (const { plan, beats, tolls } of plans)
    expect((await odds(...options, '--plan', plan.join() || 'none')).json()[0]).toMatchObject({
      best: near(best),
      beats: beats.map(near),
      tolls: tolls.map(near),
    });
});

test.each([
  ['cake,vorpel', /--charms must be .*not "vorpel"; the nearest is vorpal/],
  ['cake,Cake', /names cake twice/],
])('--charms %s is refused', async (charms, message) => {
  expect(await odds(folderOf('traits-1'), '--charms', charms)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

function campaign(traits: string[], about?: string) {
  const folder = scratchFolder();
  const rows = traits.map((trait, at) => `${at === 0 ? 30 : 10},6,1,${trait},Foe ${at}`);
  fs.writeFileSync(path.join(folder, 'hero.txt'), '30,6,2,0,Ada\n');
  fs.writeFileSync(path.join(folder, 'enemies.txt'), ['HP,ATK,DEF,Trait,Name', ...rows].join('\n'));
  if (about) fs.writeFileSync(path.join(folder, 'about.txt'), about);
  return folder;
}

const bestOf = async (folder: string, ...options: string[]) =>
  (await odds(folder, '--json', ...options)).json()[0].best;

describe('the Trait column', () => {
  test("is read in any letter case, the boss's cell too, and a dash is no trait", async () => {
    const twin = await bestOf(campaign(['twin', '', '']));
    expect(await bestOf(campaign([' TWIN ', '-', 'None']))).toBe(twin);
    expect(twin).toBeLessThan(await bestOf(campaign(['', '', ''])));
  });

  test.each([
    [['', 'theif', 'twin'], /enemies\.txt:3: "theif" is no Trait for "Foe 1"; the nearest is thief/],
    [['', '', 'twins'], /enemies\.txt:4: .*the nearest is twin/],
  ])('%j gets the line and the nearest name, and Battle ignores it', async (traits, message) => {
    const folder = campaign(traits);
    expect(await odds(folder)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
    expect(await wonderland(['odds', 'battle', folder])).toMatchObject({ status: 0, stderr: '' });
  });

  test("of some other game's is ignored with a note", async () => {
    const result = await odds(campaign(['Amphibious', '', 'Pack Tactics']), '--json');
    expect(result.stderr).toMatch(/enemies\.txt:2: warning: the Trait column is ignored.*"Amphibious"/);
    expect(result.json()[0].best).toBe(await bestOf(campaign(['', '', ''])));
  });
});

describe('a limit in about.txt', () => {
  const traits = ['twin', '', '', ''];

  test('holds unless --limit is given, and is no part of the title', async () => {
    const folder = campaign(traits, 'Limit: 1\r\nTea\r\nA blurb.\r\n');
    expect(await bestOf(folder)).toBe(await bestOf(campaign(traits), '--limit', '1'));
    expect(await bestOf(folder, '--limit', '3')).toBeGreaterThan(await bestOf(folder));
    expect((await wonderland(['gauntlet', folder, '--json'])).json()[0].limit).toBe(1);
    expect((await wonderland(['campaign', 'check', folder, '--json'])).json()[0].title).toBe('Tea');
  });

  test.each([
    ['Tea\n\nlimit: four', /about\.txt:3: the limit must be a whole number from 1 to 1,000, not "four"/],
    ['limit: 2\nlimit: 3', /about\.txt:2: the limit is given twice/],
  ])('%j is refused with its line', async (about, message) => {
    expect(await odds(campaign(traits, about))).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});
