import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT, scratchFolder } from '../support/scratch';

const readme = fs.readFileSync(path.join(ROOT, 'README.md'), 'utf8');
const examples = [...readme.matchAll(/^npm start\b(?: --)?([^#\n]*)/gm)].map(([, args]) => args.trim());

test('the README has examples to run', () => {
  expect(examples.length).toBeGreaterThan(5);
});

test.each(examples)('the example "npm start -- %s" works', async (example) => {
  const args = example.split(' ').filter(Boolean);
  // A fixed port may be taken, and a test should not sit through a delay.
  const serving = args[0] === 'serve';
  const child = spawn(process.execPath, ['scripts/start.js', ...args, ...(serving ? ['--port', '0'] : [])], {
    cwd: ROOT,
    env: { ...process.env, INIT_CWD: ROOT, WONDERLAND_SAVES: scratchFolder() },
  });
  child.stdin.end(args[0] === 'hero.txt' ? 's\n' : '');
  const printed = { stdout: '', stderr: '' };
  child.stderr.on('data', (data) => (printed.stderr += data));
  child.stdout.on('data', (data) => {
    printed.stdout += data;
    if (serving && !child.killed && /ssh .*-p/.test(printed.stdout)) child.kill();
  });
  const status = await new Promise((resolve) => child.on('close', resolve));
  expect({ status, ...printed }).toEqual({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(/\w+.*\n.*\w+/),
  });
});
