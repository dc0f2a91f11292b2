import fs from 'node:fs';
import path from 'node:path';
import { wonderland } from '../support/command';
import { scratchFolder } from '../support/scratch';

test.each([
  ...['status', 'who', 'players', 'results', 'results --room BCDF', 'time-zone', 'time-zone UTC'].map(
    (verb) => `host ${verb}`,
  ),
  ...['host announce Hello', 'host backup a.tgz', 'scores --reset --yes'],
])('%s refuses a save directory that is not there, and makes none', async (command) => {
  const saves = path.join(scratchFolder(), 'typo');
  expect(await wonderland(command.split(' '), { saves })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(`^There is no save directory at ${saves}\\. .*--saves DIR`),
  });
  expect(fs.existsSync(saves)).toBe(false);
});

test.each([
  ['scores', { lists: [] }],
  ['history', { games: [] }],
])('%s before the first game is empty, and says where it looked', async (command, empty) => {
  const saves = path.join(scratchFolder(), 'new');
  const { status, stderr, json } = await wonderland([command, '--json'], { saves });
  expect([status, json()]).toMatchObject([0, [empty]]);
  expect(stderr).toContain(`There is no save directory at ${saves}.`);
  expect(fs.existsSync(saves)).toBe(false);
});
