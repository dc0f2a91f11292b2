import fs from 'node:fs';
import path from 'node:path';
import { closeToOutsiders } from '../../src/storage/sharing';
import { wonderland } from '../support/command';
import { scratchFolder } from '../support/scratch';
import { Desk, put } from './support';

afterEach(() => jest.restoreAllMocks());

const modeOf = (...parts: string[]) => (fs.statSync(path.join(...parts)).mode & 0o7777).toString(8);

function modesIn(saves: string) {
  const entries = fs.readdirSync(saves, { recursive: true, encoding: 'utf8' });
  return [...new Set(['.', ...entries].map((entry) => modeOf(saves, entry)))].sort();
}

function oldDirectory(mode: string, ...others: string[]) {
  const saves = scratchFolder();
  for (const file of ['players/user-alice/note', 'host/note', 'campaigns/a/note', ...others])
    put(saves, file, '');
  for (const entry of ['.', ...fs.readdirSync(saves)]) fs.chmodSync(path.join(saves, entry), mode);
  return saves;
}

test('a new directory and all in it are the owner’s alone', async () => {
  const saves = path.join(scratchFolder(), 'saves');
  await (await (await Desk.open({ saves })).start('battle')).finish();
  expect(modesIn(saves)).toEqual(['600', '700']);
});

test('in a directory shared with a group, others can read nothing', async () => {
  const saves = scratchFolder();
  fs.chmodSync(saves, 0o2770);
  await (await (await Desk.open({ saves })).start('battle')).finish();
  expect(modesIn(saves)).toEqual(['2770', '660']);
});

test.each([
  ['755', '700'],
  ['750', '700'],
  ['775', '770'],
  ['2775', '2770'],
  ['1777', '1777'],
])('an old directory of mode %s gets %s', async (before, after) => {
  const saves = oldDirectory(before);
  await closeToOutsiders(saves);
  expect(['.', 'players', 'host'].map((entry) => modeOf(saves, entry))).toEqual([after, after, after]);
});

test('a directory with other uses keeps its mode, and only the arcade’s folders are closed', async () => {
  const saves = oldDirectory('755', 'public_html/index.html');
  await closeToOutsiders(saves);
  expect(['.', 'public_html', 'players', 'host'].map((entry) => modeOf(saves, entry))).toEqual([
    '755',
    '755',
    '700',
    '700',
  ]);
});

test('a project that is no save directory is left as it is', async () => {
  const saves = scratchFolder();
  const entries = ['.', 'keys', 'index', 'players'];
  for (const entry of entries) put(saves, `${entry}/note`, '');
  for (const entry of entries) fs.chmodSync(path.join(saves, entry), 0o755);
  await wonderland(['scores'], { saves });
  expect(entries.map((entry) => modeOf(saves, entry))).toEqual(['755', '755', '755', '755']);
});

test.each([
  ['755', ['600', '700', '755']],
  ['775', ['660', '770', '775']],
])('in a directory made with mode %s, only those who may write can read', async (mode, modes) => {
  const saves = scratchFolder();
  fs.chmodSync(saves, mode);
  await (await (await Desk.open({ saves })).start('battle')).finish();
  expect(modesIn(saves)).toEqual(modes);
});

test('a file that cannot be given to the directory’s group is closed to its own', async () => {
  const saves = scratchFolder();
  fs.chmodSync(saves, 0o775);
  jest.spyOn(fs.promises, 'lchown').mockRejectedValue(new Error('not a member'));
  await (await (await Desk.open({ saves })).start('battle')).finish();
  expect(modesIn(saves)).toEqual(['600', '700', '775']);
});

test('mending lists only the top level and the players, and a mended directory is not listed at all', async () => {
  const saves = oldDirectory('755');
  const readdir = jest.spyOn(fs.promises, 'readdir');
  await closeToOutsiders(saves);
  await closeToOutsiders(saves);
  expect(readdir.mock.calls).toEqual([[path.join(saves, 'players')], [saves]]);
});

test.each([[[]], [['scores']], [['host', 'players']]])(
  'wonderland %j mends an old directory',
  async (args) => {
    const saves = oldDirectory('755');
    expect([(await wonderland(args, { saves })).status, modeOf(saves)]).toEqual([0, '700']);
  },
);
