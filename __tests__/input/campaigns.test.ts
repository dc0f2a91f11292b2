import { createHash } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { SeededDiceBox } from '../../src/engine/dice';
import { Battle } from '../../src/games/battle/rules';
import { MONSTERS, QUEEN } from '../../src/games/quest/rules/world';
import { campaignFolders, campaignId, readCampaign, type Campaign } from '../../src/input/campaigns';
import { readCast } from '../../src/input/cast';
import type { Cast } from '../../src/input/stats';
import { scratchFolder } from './support';

const { path, write, refusal } = scratchFolder();
const CRAB = { name: 'Crab', hp: 9, atk: 3, def: 4 };
const DUCK = { name: 'Duck', hp: 5, atk: 2, def: 0 };
const CAST: Cast = { hero: { name: 'Ada', hp: 24, atk: 7, def: 2, med: 1 }, enemies: [CRAB, DUCK] };

function campaign(folder: string, files: Record<string, string> = {}): Promise<Campaign> {
  const all = { 'hero.txt': '24,7,2,1,Ada', 'enemies.txt': '9,3,4,Crab\n5,2,0,Duck', ...files };
  for (const [name, text] of Object.entries(all)) write(join(folder, name), text);
  return readCampaign(path(folder));
}

describe("a campaign's id", () => {
  test('never changes, since score files store it', () => {
    const contents = '[[24,7,2,1,"Ada"],[9,3,4,"Crab"],[5,2,0,"Duck"]]';
    expect(createHash('sha256').update(contents).digest('hex').startsWith(campaignId(CAST))).toBe(true);
    expect(campaignId(CAST)).toMatchInlineSnapshot(`"cadb3bb90185"`);
  });

  test('follows the contents, not the way they are written', async () => {
    const { id } = await campaign('styled', {
      'enemies.txt': 'Name;HP;ATK;DEF\r\nCrab;9.0;3;4\r\nDuck;5;2;0',
    });
    expect(id).toBe(campaignId(CAST));
    expect(campaignId({ ...CAST, enemies: [DUCK, CRAB] })).not.toBe(id);
    expect(campaignId({ ...CAST, hero: { ...CAST.hero, med: 2 } })).not.toBe(id);
  });
});

describe('a campaign folder', () => {
  test('needs only a hero and enemies', async () => {
    expect(await campaign('pool')).toMatchObject({
      id: campaignId(CAST),
      title: 'pool',
      about: '',
      cast: CAST,
      portraits: [],
    });
  });

  test('may have a title, a blurb and portraits', async () => {
    const files = {
      'about.txt': '\ufeff\r\nThe \x1b[1mPool\r\n\r\nIt is\xa0wet.\r\n And salty.\r\n',
      'portraits.txt': '[Crab]\nV..V',
    };
    expect(await campaign('full', files)).toMatchObject({
      title: 'The Pool',
      about: 'It is wet. And salty.',
      portraits: [{ name: 'Crab', art: ['V..V'] }],
    });
  });

  test('warns of a title that is not UTF-8', async () => {
    write('latin/about.txt', Buffer.from('Caf\xe9', 'latin1'));
    expect(await campaign('latin')).toMatchObject({
      title: 'Café',
      warnings: [expect.stringContaining('about.txt:1: warning: "Café" was read as Windows-1252')],
    });
  });

  test('has its title and blurb cut to size', async () => {
    const { title, about } = await campaign('x'.repeat(80), { 'about.txt': '' });
    expect([title, about]).toEqual(['x'.repeat(50), '']);
    expect((await campaign('wordy', { 'about.txt': `T\n${'y'.repeat(9999)}` })).about).toHaveLength(300);
  });

  test('points to a file under almost the right name', async () => {
    for (const file of ['Hero.png', 'hero.txt.txt', 'Enemies.csv']) write(`misnamed/${file}`, '');
    expect(await refusal(readCampaign(path('misnamed')))).toMatch(
      /hero.txt.txt: to use this file, rename it to hero.txt\n.*Enemies.csv: .* to enemies.txt$/,
    );
  });

  test('names a tab in a portrait', async () => {
    expect(await refusal(campaign('tabbed', { 'portraits.txt': '[Somebody Else]\n\t(o)' }))).toMatch(
      /:2: .* has a tab; use spaces/,
    );
  });

  test('is refused for a missing or bad file', async () => {
    expect(await refusal(readCampaign(path('none')))).toMatch(
      /hero file: no such file\n.*enemies file: no such file/,
    );
    expect(await refusal(campaign('smudged', { 'portraits.txt': 'V..V' }))).toMatch(/portraits.txt:1: /);
  });
});

test('campaign folders are listed by name, with links, and without files or hidden folders', async () => {
  for (const file of ['b/hero.txt', 'a/hero.txt', '.git/HEAD', 'notes.txt']) write(`shelf/${file}`, '');
  symlinkSync(path('shelf/a'), path('shelf/c'));
  symlinkSync(path('nowhere'), path('shelf/d'));
  expect(await campaignFolders(path('shelf'))).toEqual([...'abc'].map((name) => path(`shelf/${name}`)));
  expect(await campaignFolders(path('no-shelf'))).toEqual([]);
});

describe('the bundled campaigns', () => {
  const root = join(__dirname, '../..');
  let bundled: Campaign[];
  beforeAll(async () => {
    bundled = await Promise.all(
      (await campaignFolders(join(root, 'assets/campaigns'))).map((folder) => readCampaign(folder)),
    );
  });

  function winShare(cast: Cast, games = 3000): number {
    const dice = new SeededDiceBox('balance');
    const wins = Array.from({ length: games }, () => new Battle(cast)).filter((battle) => {
      while (!battle.over) battle.step(dice);
      return battle.position.result === 'win';
    });
    return wins.length / games;
  }

  test("each have a blurb, a portrait of everyone, and none of Quest's foes", () => {
    expect(bundled).toHaveLength(5);
    for (const { about, cast, portraits } of bundled) {
      const names = [cast.hero, ...cast.enemies].map(({ name }) => name);
      expect(about).toMatch(/\.$/);
      expect(portraits.map(({ name }) => name).sort()).toEqual(names.sort());
      expect([...MONSTERS, QUEEN].filter(({ name }) => names.includes(name))).toEqual([]);
    }
  });

  test('go from easy to nearly hopeless', () => {
    const shares = bundled.map(({ cast }) => winShare(cast));
    expect(shares[0]).toBeGreaterThan(0.95);
    shares.slice(1).forEach((share, index) => expect(share).toBeLessThan(shares[index]! - 0.05));
    expect(shares.at(-1)).toBeLessThan(0.04);
    expect(shares.at(-1)).toBeGreaterThan(0.005);
  });

  test("include the sample files, as The Queen's Guard", async () => {
    const { cast: samples } = await readCast(join(root, 'hero.txt'), join(root, 'enemies.txt'));
    expect(bundled.find(({ title }) => title === "The Queen's Guard")?.cast).toEqual(samples);
  });
});
