import fs from 'node:fs';
import { put } from '../storage/support';
import { wonderland } from '../support/command';
import { scratchFolder } from '../support/scratch';

test.each([
  ['host results --room BCDF --room CDFG', '--room'],
  ['host results --day today --day=yesterday', '--day'],
  ['--saves a host who --saves b', '--saves'],
  ['serve --authorized-keys a --authorized-keys b', '--authorized-keys'],
  ['race --seed a --seed b', '--seed'],
])('%s is refused', async (command, flag) => {
  expect(await wonderland(command.split(' '))).toMatchObject({
    status: 2,
    stderr: `${flag} is given twice, but takes only one value\n`,
  });
});

test('an option may be repeated with the same value', async () => {
  expect((await wonderland('host results --day today --day today'.split(' '))).status).toBe(0);
});

test('backup - is refused, and writes no file of that name', async () => {
  const { status, stderr } = await wonderland(['host', 'backup', '-']);
  expect([status, stderr, fs.existsSync('-')]).toEqual([
    2,
    expect.stringContaining('standard output'),
    false,
  ]);
});

test.each(['BST', 'AST', 'EST', 'CET', 'GB', 'US/Eastern', 'Etc/GMT+2', '+02:00', 'Europe/'])(
  'the time zone %s is refused',
  async (zone) => {
    const { status, stderr } = await wonderland(['host', 'time-zone', zone]);
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining('Area/City, such as Europe/London, or UTC'),
    ]);
  },
);

test.each([
  ['utc', 'UTC'],
  ['europe/london', 'Europe/London'],
  ['Asia/Kolkata', 'Asia/Kolkata'],
  ['America/Argentina/Buenos_Aires', 'America/Argentina/Buenos_Aires'],
])('the time zone %s is taken', async (typed, zone) => {
  expect((await wonderland(['host', 'time-zone', typed, '--json'])).json()).toMatchObject([{ zone }]);
});

test('a stored abbreviation keeps its midnight, and is shown as the city that it means', async () => {
  const saves = scratchFolder();
  const stored = { zone: 'BST', day: '2026-01-01', until: '2026-01-01T18:00:00.000Z', excused: [] };
  put(saves, 'daily/time-zone.json', JSON.stringify({ format: 'time-zone', version: 1, ...stored }));
  expect((await wonderland(['host', 'time-zone'], { saves })).stdout).toContain('midnight, Asia/Dhaka time');
  expect((await wonderland(['host', 'time-zone', '--json'], { saves })).json()).toEqual([
    { zone: 'BST', today: '2026-03-01', next: '2026-03-01T18:00:00.000Z' },
  ]);
});
