import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { Disk } from '../../src/storage/disk';
import { Document } from '../../src/storage/document';
import { FolderFlusher } from '../../src/storage/flush';
import { keptHostKey } from '../../src/storage/host-key';
import { until } from '../support/emulator';
import { filesIn, scratchFolder } from '../support/scratch';
import { Desk } from './support';

const FORMAT = { name: 'count', upgrades: [], schema: v.object({ count: v.number() }) };

afterEach(() => jest.restoreAllMocks());

function onFolderFlush(flushed: (folder: string) => unknown) {
  const { open } = fs.promises;
  jest.spyOn(fs.promises, 'open').mockImplementation(async (file, flags, mode) => {
    if (typeof flags !== 'number') return open(file, flags, mode);
    return { sync: async () => flushed(path.resolve(String(file))), close: async () => undefined } as any;
  });
}

/** The worst power cut: each folder keeps just the entries that it had at its latest flush. */
function powerCut(base: string) {
  const entries = new Map<string, Map<string, number | undefined>>();
  const inodeOf = (file: string) => fs.statSync(file, { throwIfNoEntry: false })?.ino;
  onFolderFlush((folder) =>
    entries.set(
      folder,
      new Map(fs.readdirSync(folder).map((name) => [name, inodeOf(path.join(folder, name))])),
    ),
  );
  const survives = (file: string): boolean =>
    file === base ||
    (entries.get(path.dirname(file))?.get(path.basename(file)) === inodeOf(file) &&
      survives(path.dirname(file)));
  return {
    lost: () => filesIn(base).filter((file) => !file.endsWith('.bak') && !survives(path.join(base, file))),
  };
}

test('a finished game survives a power cut, in a directory that did not exist', async () => {
  const base = scratchFolder();
  const { lost } = powerCut(base);
  const desk = await Desk.open({ saves: path.join(base, 'new', 'saves') });
  await (await desk.start('battle')).finish();
  await keptHostKey(desk.session.arcade.disk, () => 'key');
  expect(filesIn(base).join()).toMatch(/host_key.*history.*replays.*top5/);
  expect(lost()).toEqual([path.join('new', 'saves', 'index', 'latest-replays.json')]);
});

test('a begun game survives too, but its choices wait for no folder', async () => {
  const saves = scratchFolder();
  const { lost } = powerCut(saves);
  const desk = await (await (await Desk.open({ saves })).start('quest')).advance(4);
  expect(filesIn(saves)).toContainEqual(expect.stringContaining(`${desk.id}.json`));
  expect(lost().filter((file) => !file.endsWith('.progress.json'))).toEqual([]);
  jest.restoreAllMocks();
  const flushed = jest.fn();
  onFolderFlush(flushed);
  const before = desk.match.step.number;
  await desk.advance(12);
  expect([(await desk.store.saves.progress(desk.id).read())!.step > before, flushed.mock.calls]).toEqual([
    true,
    [],
  ]);
});

test('a folder that is removed and made again is flushed again', async () => {
  const disk = new Disk(scratchFolder());
  const document = new Document({ disk, notify: jest.fn(), shown: String }, 'a/b/c.json', FORMAT);
  await document.create({ count: 1 });
  await disk.removeFolder('a');
  const { lost } = powerCut(disk.root);
  await document.create({ count: 2 });
  expect(lost()).toEqual([]);
});

test('writers who arrive during a flush share the next, and do not count on the running one', async () => {
  const finishers: (() => void)[] = [];
  onFolderFlush(() => new Promise<void>((resolve) => finishers.push(resolve)));
  const flusher = new FolderFlusher(scratchFolder());
  const done = jest.fn();
  const first = flusher.flush('.');
  const others = Array.from({ length: 40 }, () => flusher.flush('.').then(done));
  await until(() => finishers[0]);
  finishers[0]();
  await Promise.all([first, until(() => finishers[1])]);
  expect(done).not.toHaveBeenCalled();
  finishers[1]();
  await Promise.all(others);
  expect(finishers).toHaveLength(2);
});

test.each([
  ['EIO', 'rejected', 0],
  ['EINVAL', 'fulfilled', 1],
])('with a flush that gives %s, the write is %s', async (code, status, calls) => {
  onFolderFlush(() => Promise.reject(Object.assign(new Error(code), { code })));
  const disk = new Disk(scratchFolder());
  const document = new Document({ disk, notify: jest.fn(), shown: String }, 'c.json', FORMAT);
  const onStored = jest.fn();
  expect(await Promise.allSettled([document.create({ count: 1 }, onStored)])).toMatchObject([{ status }]);
  expect(onStored).toHaveBeenCalledTimes(calls);
});
