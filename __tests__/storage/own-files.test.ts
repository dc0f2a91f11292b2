import fs from 'node:fs';
import * as v from 'valibot';
import { Disk } from '../../src/storage/disk';
import { Document } from '../../src/storage/document';
import { OwnFiles } from '../../src/storage/own-files';
import { scratchFolder } from '../support/scratch';
import { textOf } from './support';

const SAVE = 'players/key-0a/games/one.progress.json';
const FORMAT = { name: 'count', upgrades: [], schema: v.object({ count: v.number() }) };

afterEach(() => jest.restoreAllMocks());

function serversDisk(saves = scratchFolder()) {
  return Object.assign(new Disk(saves), { own: new OwnFiles() });
}

function counter(disk: Disk, file: string) {
  const access = { disk, notify: jest.fn(), shown: String };
  const document = new Document(access, file, FORMAT, { backup: true, cache: new Map() });
  const countUp = async () => (await document.update((value) => ({ count: (value?.count ?? 0) + 1 })))!.count;
  return { document, countUp };
}

test('a server neither locks nor reads back the save of a player with a key', async () => {
  const disk = serversDisk();
  const { countUp } = counter(disk, SAVE);
  await countUp();
  const [reads, looks] = [jest.spyOn(disk, 'read'), jest.spyOn(fs.promises, 'readdir')];
  expect(await Promise.all([countUp(), countUp()])).toEqual([2, 3]);
  expect([...reads.mock.calls, ...looks.mock.calls]).toEqual([]);
  for (const file of [SAVE, `${SAVE}.bak`]) expect(JSON.parse(textOf(disk.root, file)).count).toBe(3);
});

test('a second session of that player sees what the first has written, and a removal', async () => {
  const disk = serversDisk();
  const [one, other] = [counter(disk, SAVE), counter(disk, SAVE)];
  expect([await one.countUp(), await other.countUp(), await one.countUp()]).toEqual([1, 2, 3]);
  await other.document.remove();
  expect(await one.document.read()).toBeUndefined();
});

test.each([
  'scores/top5.json',
  'players/local-alice/games/one.progress.json',
  'players/key-0a/settings.json',
])('%s stays safe from another process', async (file) => {
  const disk = serversDisk();
  const counters = [counter(disk, file), counter(new Disk(disk.root), file)];
  await Promise.all([0, 1, 0, 1, 0, 1].map((index) => counters[index].countUp()));
  expect(await counters[0].document.read()).toEqual({ count: 6 });
});
