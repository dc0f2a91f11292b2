import fs from 'node:fs';
import path from 'node:path';
import { withValue } from '../../../../src/games/battle/workshop/draft';
import { Source } from '../../../../src/games/battle/workshop/source';
import { CampaignLibrary } from '../../../../src/input/campaign-library';
import { ROOT, scratchFolder } from '../../../support/scratch';

/** One campaign, open in several workshops. */
async function openedBy(workshops: number, title = 'Pool') {
  const library = new CampaignLibrary(path.join(ROOT, 'assets'), scratchFolder());
  const folder = scratchFolder();
  const files = { 'hero.txt': '20,6,3,1,Ada\n', 'enemies.txt': '30,8,3,Crab\n', 'about.txt': title };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  const sources = await Promise.all(Array.from({ length: workshops }, () => Source.open(library, folder)));
  return { library, folder, sources };
}

const withHp = ({ saved }: Source, row: number, hp: number) => withValue(saved, row, 'hp', hp);
const stored = (folder: string, file = 'enemies.txt') => fs.readFileSync(path.join(folder, file), 'utf8');

test('of workshops that save one file together, one does, and the others are told', async () => {
  const { folder, sources } = await openedBy(3);
  const refusals = await Promise.all(sources.map((source, at) => source.rewrite(withHp(source, 1, 40 + at))));
  expect(refusals.filter(Boolean)).toEqual(Array(2).fill('another program has changed it'));
  expect(stored(folder)).toBe(`${40 + refusals.indexOf(undefined)},8,3,Crab\n`);
  expect(fs.readdirSync(folder)).toEqual(['about.txt', 'enemies.txt', 'hero.txt']);
});

test('a workshop that is refused writes neither file', async () => {
  const { folder, sources } = await openedBy(2);
  const [both, one] = sources;
  const [refusal, otherRefusal] = await Promise.all([
    both.rewrite(withValue(withHp(both, 0, 21), 1, 'hp', 31)),
    one.rewrite(withHp(one, 1, 32)),
  ]);
  expect([refusal, otherRefusal].filter(Boolean)).toHaveLength(1);
  expect(stored(folder, 'hero.txt') + stored(folder)).toBe(
    refusal ? '20,6,3,1,Ada\n32,8,3,Crab\n' : '21,6,3,1,Ada\n31,8,3,Crab\n',
  );
});

test.each(['Pool', '👩‍🔧'.repeat(50)])(
  'workshops on %s that are hung up together each keep a copy',
  async (title) => {
    const { library, sources } = await openedBy(3, title);
    const folders = await Promise.all(sources.map((source, at) => source.rescue(withHp(source, 1, 40 + at))));
    expect(folders.map((folder) => stored(folder))).toEqual([
      '40,8,3,Crab\n',
      '41,8,3,Crab\n',
      '42,8,3,Crab\n',
    ]);
    expect(fs.readdirSync(library.ownFolder)).toHaveLength(3);
  },
);

test('of two copies under one title, the second is refused', async () => {
  const { library, sources } = await openedBy(2);
  const made = await Promise.all(
    sources.map((source, at) => source.copy(withHp(source, 1, 40 + at), 'Mine')),
  );
  expect(made.toSorted()).toEqual([false, true]);
  expect(stored(path.join(library.ownFolder, 'Mine'))).toBe(`${40 + made.indexOf(true)},8,3,Crab\n`);
});

test('a hang-up with nowhere to keep the changes fails with the cause', async () => {
  const { library, sources } = await openedBy(1);
  fs.writeFileSync(library.ownFolder, '');
  await expect(sources[0].rescue(sources[0].saved)).rejects.toThrow('cannot write the campaign');
});

const withLimit = ({ saved }: Source, limit: string) => withValue(saved, 0, 'limit', limit);

async function openedWith(about: string | Buffer | undefined) {
  const { library, folder } = await openedBy(0);
  const file = path.join(folder, 'about.txt');
  if (about === undefined) fs.rmSync(file);
  else fs.writeFileSync(file, about);
  return { folder, source: await Source.open(library, folder) };
}

test.each([
  ['Pool\nTears.', '3', 'Pool\nTears.\nlimit: 3\n'],
  ['Pool\r\nLimit = 2\r\n\r\n  Tears.\r\n', '3', 'Pool\r\nlimit: 3\r\n\r\n  Tears.\r\n'],
  ['limit: 2\nPool\nlimit: 4\nTears.', '', 'Pool\nTears.'],
  [undefined, '3', 'limit: 3\n'],
])('saving over the about.txt %j with the limit %j changes only that', async (about, limit, wanted) => {
  const { folder, source } = await openedWith(about);
  expect(await source.rewrite(withLimit(source, limit))).toBeUndefined();
  expect(stored(folder, 'about.txt')).toBe(wanted);
  expect(await source.rewrite(withHp(source, 1, 31))).toBeUndefined();
});

test('an about.txt in a legacy encoding is left alone with the fighters, and its copy has the limit', async () => {
  const { folder, source } = await openedWith(Buffer.from('limit: 2\nPool\nCafé\n', 'latin1'));
  const draft = { ...withHp(source, 1, 31), limit: '3' };
  expect(await source.rewrite(draft)).toBe('about.txt is not UTF-8');
  expect(stored(folder)).toBe('30,8,3,Crab\n');
  await source.copy(draft, 'Mine');
  expect(stored(source.folder, 'about.txt')).toBe('Mine\nlimit: 3\nCafé\n');
});

test("another program's limit is not overwritten, and its new description is kept", async () => {
  const { folder, source } = await openedWith('Pool\n');
  fs.writeFileSync(path.join(folder, 'about.txt'), 'Pool\nTears.\n');
  await source.rewrite(withLimit(source, '3'));
  expect(stored(folder, 'about.txt')).toBe('Pool\nTears.\nlimit: 3\n');
  fs.writeFileSync(path.join(folder, 'about.txt'), 'Pool\nlimit: 1\n');
  expect(await source.rewrite(withLimit(source, '4'))).toBe('another program has changed it');
});
