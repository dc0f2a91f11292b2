import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { writeBackup } from '../../src/storage/backup';
import { Disk } from '../../src/storage/disk';
import { filesIn, scratchFolder } from '../support/scratch';
import { unpack } from './archive';
import { put, textOf } from './support';

afterEach(() => jest.restoreAllMocks());

async function restored(disk: Disk, meanwhile?: () => Promise<void>) {
  const output = new PassThrough();
  const archive = buffer(output);
  const [leftOut] = await Promise.all([writeBackup(disk, output), meanwhile?.()]);
  output.end();
  const file = path.join(scratchFolder(), 'a.tgz');
  fs.writeFileSync(file, await archive);
  return { folder: unpack(file), leftOut };
}

test('a backup holds the files as they were when it began, whatever changes meanwhile', async () => {
  const disk = new Disk(scratchFolder());
  const files = ['a', 'a-b', 'a.b', 'z'].flatMap((folder) =>
    [1, 2, 3, 4, 5].map((name) => `${folder}/${name}`),
  );
  for (const file of files) await disk.write(file, 'before');
  const output = new PassThrough();
  const archive = buffer(output);
  const writing = writeBackup(disk, output);
  await disk.remove('z/5');
  await disk.move('z/4', 'a/0');
  for (const file of [...files.slice(0, -2).reverse(), 'z/new']) await disk.write(file, 'after');
  await writing;
  output.end();
  const file = path.join(scratchFolder(), 'a.tgz');
  fs.writeFileSync(file, await archive);
  const folder = unpack(file);
  expect(filesIn(folder)).toEqual(files.toSorted());
  expect(new Set(files.map((each) => fs.readFileSync(path.join(folder, each), 'utf8')))).toEqual(
    new Set(['before']),
  );
  expect(disk.beforeChange.size).toBe(0);
});

test('only real locks and half-written files are left out', async () => {
  const disk = new Disk(scratchFolder());
  const kept = ['campaigns/a/Mr.lock-jaw.png', 'campaigns/a/control', 'campaigns/a/spare.part-two'];
  for (const file of [...kept, 'a.json.part-0123abcd']) put(disk.root, file, '');
  const { folder } = await disk.locked('scores/top5.json', () => restored(disk));
  expect(filesIn(folder)).toEqual(kept);
});

test('a link is followed, unless it leads nowhere or in a circle', async () => {
  const [disk, elsewhere] = [new Disk(scratchFolder()), scratchFolder()];
  put(elsewhere, 'hero.txt', 'Alice');
  const links = { self: 'self', here: '.', up: '..', nowhere: 'gone' };
  for (const [name, target] of Object.entries({ ...links, campaign: elsewhere }))
    fs.symlinkSync(target, disk.pathOf(name));
  const { folder, leftOut } = await restored(disk);
  expect([leftOut, fs.lstatSync(path.join(folder, 'campaign')).isDirectory()]).toEqual([[], true]);
  expect(textOf(folder, 'campaign/hero.txt')).toBe('Alice');
  expect(Object.keys(links).map((name) => fs.readlinkSync(path.join(folder, name)))).toEqual(
    Object.values(links),
  );
});

test('a large file is streamed, never read whole', async () => {
  const disk = new Disk(scratchFolder());
  const content = randomBytes((2 << 20) + 7);
  put(disk.root, 'large', content);
  const readFile = jest.spyOn(fs.promises, 'readFile');
  const { folder } = await restored(disk);
  expect(readFile).not.toHaveBeenCalled();
  expect(fs.readFileSync(path.join(folder, 'large')).equals(content)).toBe(true);
});

(process.platform === 'linux' ? test : test.skip)('a name that is not UTF-8 is reported', async () => {
  const disk = new Disk(scratchFolder());
  fs.writeFileSync(Buffer.from(disk.pathOf('caf\xe9'), 'latin1'), '');
  expect((await restored(disk)).leftOut).toEqual([{ file: 'caf\ufffd', why: 'its name is not UTF-8' }]);
});

(process.getuid?.() === 0 ? test : test.skip).each([61_184, 1_000_000])(
  'restored by root, every file and folder belongs to user %d again',
  async (owner) => {
    const saves = scratchFolder();
    fs.chownSync(saves, owner, owner + 1);
    const disk = new Disk(saves);
    for (const file of ['players/a/games/1.json', 'players/z/games/1.json']) await disk.write(file, '');
    const { folder } = await restored(disk, () => disk.removeFolder('players/z'));
    const entries = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
    const stats = entries.map((entry) => fs.statSync(path.join(folder, entry)));
    expect(stats.map(({ uid, gid, mode }) => [uid, gid, mode & 0o077])).toEqual(
      Array(7).fill([owner, owner + 1, 0]),
    );
  },
);
