import fs from 'node:fs';
import path from 'node:path';
import { writeThreadOf } from '../../src/engine/workers/write-thread';
import { Disk } from '../../src/storage/disk';
import { OwnFiles } from '../../src/storage/own-files';
import type { WriteThread } from '../../src/storage/write-thread';
import { ROOT, scratchFolder } from '../support/scratch';
import { contentsOf, put, textOf } from './support';

const SAVE = 'players/key-0a/games/one.progress.json';

let thread: WriteThread;
let deaths: string[];

afterEach(async () => {
  jest.restoreAllMocks();
  await thread.close();
});

function serversDisk(worker = path.join(ROOT, 'dist', 'save-worker.js')) {
  deaths = [];
  thread = writeThreadOf(worker, (error) => deaths.push((error as Error).message));
  return Object.assign(new Disk(scratchFolder()), { own: new OwnFiles(thread) });
}

test('a save is written by the other thread, and a backup is told first', async () => {
  const disk = serversDisk();
  put(disk.root, SAVE, 'old');
  const seen: string[] = [];
  disk.beforeChange.add((file) => seen.push(textOf(disk.root, file)));
  const opened = jest.spyOn(fs.promises, 'open');
  await disk.write(SAVE, 'new');
  expect([seen, contentsOf(disk.root)]).toEqual([['old'], { [SAVE]: 'new' }]);
  expect(opened).not.toHaveBeenCalled();
});

test('a write that fails there is reported with its cause', async () => {
  const disk = serversDisk();
  put(disk.root, `${SAVE}/in-the-way`, '');
  await expect(disk.write(SAVE, 'new')).rejects.toMatchObject({ code: 'EISDIR' });
  expect(deaths).toEqual([]);
});

test.each([
  ['cannot start', 'throw new Error("broken");', 'broken'],
  ['dies', 'module.exports = () => process.exit(1);', 'worker exited with code: 1'],
])('nothing is lost when the thread %s, and each death is told', async (_, source, why) => {
  const folder = scratchFolder();
  put(folder, 'worker.js', source);
  const disk = serversDisk(path.join(folder, 'worker.js'));
  for (const text of ['one', 'two', 'three', 'four', 'five']) {
    await disk.write(SAVE, text);
    expect(contentsOf(disk.root)).toEqual({ [SAVE]: text });
  }
  // After three the thread is left alone for a while.
  expect(deaths).toEqual([why, why, why]);
});
