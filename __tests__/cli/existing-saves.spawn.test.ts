import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { BIN, testEnvironment } from '../support/pty';
import { filesIn, scratchFolder } from '../support/scratch';

test.each(['host results', 'scores --reset --yes'])(
  '%s names the directory if the user did not',
  (command) => {
    const home = scratchFolder();
    const env = testEnvironment(home, { WONDERLAND_SAVES: undefined });
    const run = (...args: string[]) => spawnSync(process.execPath, [BIN, ...args], { env, encoding: 'utf8' });
    expect(run('battle', '--delay', '0').status).toBe(0);
    const scores = filesIn(home).find((file) => file.endsWith('top5.json'))!;
    const usual = path.join(home, scores, '..', '..');
    expect(run(...command.split(' '))).toMatchObject({
      status: 0,
      stderr: `Using the save directory ${usual}.\n`,
    });
    expect(run(...command.split(' '), '--saves', usual)).toMatchObject({ status: 0, stderr: '' });
  },
);
