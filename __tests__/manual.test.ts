import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { loadApp } from '../src/app/main-menu';
import { programOf } from '../src/cli/program';
import { GAMES } from '../src/games';
import { MONSTERS, QUEEN } from '../src/games/quest/rules/world';
import { RACE_ITEMS } from '../src/games/race/rules/boards';
import { capitalised } from '../src/text/format';
import { ROOT, scratchFolder } from './support/scratch';

const read = (file: string) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const pages = fs
  .readdirSync(path.join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const examples = [...read('README.md').matchAll(/^npm start\b(?: --)?([^#\n]*)/gm)].map(([, args]) =>
  args.trim(),
);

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

test('the README lists every page, and every link leads to a file', () => {
  for (const page of pages) expect(read('README.md')).toContain(`](${page})`);
  for (const file of ['README.md', ...pages]) {
    const links = [...read(file).matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, link]) =>
      path.join(path.dirname(file), link),
    );
    expect(links.filter((link) => !fs.existsSync(path.join(ROOT, link)))).toEqual([]);
  }
});

test('every command and option is in the manual', () => {
  const program = programOf(
    GAMES,
    { writeOut: () => undefined, writeErr: () => undefined },
    async () => undefined,
  );
  const manual = read('docs/commands.md') + read('docs/hosting.md');
  const commands = program.commands.map((command) => `wonderland ${command.name()}`);
  const flags = [program, ...program.commands].flatMap(({ options }) => options.map(({ long }) => long!));
  expect([...commands, ...flags].filter((word) => !manual.includes(word))).toEqual([]);
});

test("the manual has each game's keys and the figures of its rules", async () => {
  const playing = read('docs/playing.md');
  for (const [game, { keys }] of (await loadApp(GAMES)).screens) {
    const section = playing.split(`## ${capitalised(game)}\n`)[1].split('\n## ')[0];
    for (const { shown } of keys) expect(section).toContain(`| \`${shown}\` |`);
  }
  for (const [level, { life, poison, trap, ladder }] of Object.entries(RACE_ITEMS)) {
    expect(playing).toContain(`| ${capitalised(level)} | ${life} | ${poison} | ${trap} | ${ladder} |`);
  }
  for (const { name, hp, atk, def } of [...MONSTERS, QUEEN])
    expect(playing).toContain(`| ${name} | ${hp} | ${atk} | ${def} |`);
});
