import fs from 'node:fs';
import { Disk } from '../../src/storage/disk';
import { STALE_AFTER_MS } from '../../src/storage/lock';
import { runningServer, SERVER_LOCK_FILE, ServerLock } from '../../src/storage/server-lock';
import { scratchFolder } from '../support/scratch';
import { put, textOf } from './support';

afterEach(() => jest.restoreAllMocks());

async function held(changes = {}) {
  const disk = new Disk(scratchFolder());
  const lock = new ServerLock(disk);
  await lock.hold();
  put(
    disk.root,
    SERVER_LOCK_FILE,
    JSON.stringify({ ...JSON.parse(textOf(disk.root, SERVER_LOCK_FILE)), ...changes }),
  );
  return { disk, lock };
}

test('the holder is named until it releases the lock, even if the file cannot be removed', async () => {
  const { disk, lock } = await held();
  expect(await runningServer(disk)).toEqual({ pid: process.pid, local: true });
  jest.spyOn(disk, 'remove').mockRejectedValue(new Error('read-only'));
  await lock.release();
  expect(await runningServer(disk)).toBeUndefined();
});

test('a copy of a served directory is not served', async () => {
  const copy = scratchFolder();
  fs.cpSync((await held()).disk.root, copy, { recursive: true });
  expect(await runningServer(new Disk(copy))).toBeUndefined();
});

(process.platform === 'linux' ? test : test.skip)(
  'another process with the dead server’s id is no server',
  async () => {
    expect(await runningServer((await held({ pid: process.ppid, started: '-1' })).disk)).toBeUndefined();
  },
);

test('a server on another machine counts while it renews its lock', async () => {
  const { disk, lock } = await held({ machine: 'elsewhere', pid: 7 });
  const stale = new Date(Date.now() - 2 * STALE_AFTER_MS);
  fs.utimesSync(disk.pathOf(SERVER_LOCK_FILE), stale, stale);
  expect(await runningServer(disk)).toBeUndefined();
  await lock.hold();
  expect(await runningServer(disk)).toEqual({ pid: 7, local: false });
});
