import fs from 'node:fs';
import path from 'node:path';
import { Disk } from '../../src/storage/disk';
import { STALE_AFTER_MS, thisMachine } from '../../src/storage/lock';
import { until } from '../support/emulator';
import { filesIn, scratchFolder } from '../support/scratch';
import { contentsOf, put, textOf } from './support';

const NO_SUCH_PID = 999_999_999;

afterEach(() => jest.restoreAllMocks());

function age(saves: string, file: string, ms: number) {
  const then = new Date(Date.now() - ms);
  fs.utimesSync(path.join(saves, file), then, then);
}

function countUp(saves: string) {
  const disk = new Disk(saves);
  return disk.locked('count.json', async () =>
    disk.write('count.json', `${Number((await disk.read('count.json')) ?? 0) + 1}`),
  );
}

const LEFT_BEHIND: [string, (saves: string) => unknown][] = [
  ['no lock', () => undefined],
  [
    'the lock and the half-written file of a dead process',
    async (saves) => {
      put(saves, `count.json.lock-1-${await thisMachine()}-${NO_SUCH_PID}-a`, '');
      put(saves, 'count.json.part-0123abcd', '');
    },
  ],
  [
    'an old lock from another machine',
    (saves) => {
      put(saves, 'count.json.lock-1-elsewhere-1-a', '');
      age(saves, 'count.json.lock-1-elsewhere-1-a', 2 * STALE_AFTER_MS);
    },
  ],
];

// Side by side, since the writers spend their time waiting.
test('twenty writers at once each hold the lock alone, whatever they meet', async () => {
  await Promise.all(
    LEFT_BEHIND.map(async ([met, prepare]) => {
      const saves = scratchFolder({ quickDisk: false });
      await prepare(saves);
      await Promise.all(Array.from({ length: 20 }, () => countUp(saves)));
      expect([met, contentsOf(saves)]).toEqual([met, { 'count.json': '20' }]);
    }),
  );
});

test('a fresh lock from another machine is waited for, whatever its process id', async () => {
  const saves = scratchFolder();
  const lockFile = 'count.json.lock-1-elsewhere-999999999-a';
  put(saves, lockFile, '');
  const looks = jest.spyOn(fs.promises, 'readdir');
  const counting = countUp(saves);
  await until(() => looks.mock.calls.length > 3);
  expect(filesIn(saves)).toEqual([lockFile]);
  fs.rmSync(path.join(saves, lockFile));
  await counting;
  expect(textOf(saves, 'count.json')).toBe('1');
});

test('a process that was paused and lost its lock writes nothing', async () => {
  const saves = scratchFolder();
  const disk = new Disk(saves);
  const stalled = disk.locked('count.json', async () => {
    age(saves, filesIn(saves)[0]!, 2 * STALE_AFTER_MS);
    await countUp(saves);
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 2 * STALE_AFTER_MS);
    await disk.write('count.json', 'out of date');
  });
  await expect(stalled).rejects.toMatchObject({ code: 'ELOCKED' });
  expect(contentsOf(saves)).toEqual({ 'count.json': '1' });
});

test('half-written files are swept up once they are old', async () => {
  const saves = scratchFolder();
  const names = ['a.json', 'a.json.damaged-1', 'a.json.part-0123abcd', 'b.json.part-0123abcd'];
  for (const name of names) put(saves, name, '');
  for (const name of names.slice(0, 3)) age(saves, name, 3_600_000);
  await new Disk(saves).sweep('.', names, Date.now());
  expect(filesIn(saves)).toEqual([names[0], names[1], names[3]]);
});

test.each([
  [0o755, 0],
  [0o775, 0o020],
  [0o1777, 0o022],
])('in a directory of mode %d, others may write just what they may write there', async (mode, writable) => {
  const saves = scratchFolder({ quickDisk: false });
  fs.chmodSync(saves, mode);
  await Promise.all(['a', 'b', 'c'].map((name) => new Disk(saves).write(`one/two/${name}.json`, '')));
  expect(fs.readdirSync(saves, { recursive: true })).toHaveLength(5);
  expect(fs.statSync(path.join(saves, 'one/two/a.json')).mode & 0o066).toBe(writable * 3);
  expect(fs.statSync(path.join(saves, 'one/two')).mode & writable).toBe(writable);
});
