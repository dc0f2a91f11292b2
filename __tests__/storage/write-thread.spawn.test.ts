import fs from 'node:fs';
import path from 'node:path';
import { Disk } from '../../src/storage/disk';
import { OwnFiles } from '../../src/storage/own-files';
import { WriteThread } from '../../src/storage/write-thread';
import { ROOT, scratchFolder } from '../support/scratch';
import { contentsOf, put, textOf } from './support';

const SAVE = 'players/key-0a/games/one.progress.json';

let thread: WriteThread;

afterEach(async () => {
  jest.restoreAllMocks();
  await thread.close();
});

function serversDisk(worker = path.join(ROOT, 'dist', 'save-worker.js')) {
  thread = new WriteThread(worker);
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
});

test.each([
  ['cannot start', 'throw new Error("broken");'],
  ['dies', 'module.exports = () => process.exit(1);'],
])('nothing is lost when the thread %s', async (_, source) => {
  const folder = scratchFolder();
  put(folder, 'worker.js', source);
  const disk = serversDisk(path.join(folder, 'worker.js'));
  for (const text of ['one', 'two']) {
    await disk.write(SAVE, text);
    expect(contentsOf(disk.root)).toEqual({ [SAVE]: text });
  }
});
