import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { KEY } from '../support/emulator';
import { menuDigit } from '../support/menu-digit';
import { Pty, testEnvironment } from '../support/pty';
import { ROOT, scratchFolder } from '../support/scratch';

function shell(command: string, saves = scratchFolder()) {
  const script = `wonderland() { "$NODE" "$BIN" "$@"; }; set -o pipefail; ${command}`;
  const env = testEnvironment(saves);
  return spawnSync('bash', ['--norc', '-c', script], { cwd: ROOT, env, encoding: 'utf8', timeout: 50_000 });
}

test('keys typed before the first frame are not lost', async () => {
  // The shell reads one line and leaves the rest waiting, typed before the arcade has even begun.
  const pty = new Pty('sh', ['-c', 'read line; exec "$NODE" "$BIN"']);
  pty.type(`go\r${menuDigit('quest')}${KEY.down}`);
  await pty.waitFor('> Daily quest');
  expect(pty.lines[0]).toContain('Quest');
});

test('without a seed, each run draws a new one', () => {
  const [first, second] = [1, 2].map(
    () => JSON.parse(shell('wonderland race --json | head -n 1').stdout).seed,
  );
  expect(first).toMatch(/^[0-9a-f]{10}$/);
  expect(second).not.toBe(first);
});

test('a real resize shows the size needed, and then the game again', async () => {
  const pty = Pty.arcade(['race']);
  await pty.waitFor('Space throws');
  pty.resize(1, 1);
  pty.resize(60, 10);
  await pty.waitFor(/60x10 and needs to be\s+80x24/);
  pty.resize(300, 80);
  await pty.waitUntil(() => pty.lines[79]?.includes('Esc menu'));
  expect(pty.lines[78]).toMatch(/^└[─┘└]{298}┘$/);
});

test('a window that shrinks and grows back before the arcade can look is redrawn', async () => {
  // In ASCII no poster follows the first frame.
  const pty = Pty.arcade(['--ascii']);
  await pty.waitFor('q exit');
  const menu = pty.text;
  pty.terminal.resize(20, 5);
  pty.terminal.resize(80, 24);
  expect(pty.text).not.toBe(menu);
  process.kill(pty.pid, 'SIGWINCH');
  await pty.waitUntil(() => pty.text === menu);
});

test.each([
  ['LANG=C', [], { LANG: 'C' }],
  ['LC_ALL=POSIX', [], { LC_ALL: 'POSIX' }],
  ['--ascii', ['--ascii'], {}],
])('%s sends only ASCII', async (_, args, env) => {
  const pty = Pty.arcade(['race', '--name', 'Zoë 猫', ...args], { env });
  await pty.waitFor('Esc menu');
  expect(pty.text).toContain('Zoe _');
  expect(pty.raw).toMatch(/^[\0-\x7f]+$/);
});

test.each([
  ['NO_COLOR', [], { NO_COLOR: '1' }],
  ['--no-color', ['--no-color'], {}],
])('%s sends no colour', async (_, args, env) => {
  const pty = Pty.arcade(['race', ...args], { env });
  await pty.waitFor('Esc menu');
  expect(pty.raw).not.toMatch(/\x1b\[[\d;]*\d\d[\d;]*m/);
});

test.each(['no-such-terminal', 'xterm-kitty', 'vt100'])('TERM=%s prints no error text', async (TERM) => {
  const pty = new Pty('sh', ['-c', '"$NODE" "$BIN" 2> "$HOME/errors"'], { env: { TERM } });
  await pty.waitFor('> Daily');
  pty.type('q');
  expect(await pty.ended()).toBe(0);
  expect(fs.readFileSync(path.join(pty.saves, 'errors'), 'utf8')).toBe('');
});

describe('plain mode is chosen by itself', () => {
  test.each([
    ['TERM=dumb', '"$NODE" "$BIN" battle --delay 0', { TERM: 'dumb' }],
    ['piped output', '"$NODE" "$BIN" battle --delay 0 | cat', {}],
    ['redirected input', '"$NODE" "$BIN" battle --delay 0 < /dev/null', {}],
  ])('for %s', async (_, command, env) => {
    const pty = new Pty('sh', ['-c', `${command}; echo status $?; read line`], { env });
    await pty.waitFor(/status \d+/);
    expect(pty.text).toContain('status 0');
    expect(pty.raw).toContain('steps forward');
    expect(pty.raw).not.toContain('\x1b');
  });

  test.each([
    'race --auto --delay 0.01',
    'battle --delay 0.01',
    'race --json',
    'quest --auto --delay 0',
    '--help',
  ])('%s | head ends quietly', (args) => {
    const { status, stdout, stderr } = shell(`wonderland ${args} < /dev/null | head -n 1`);
    expect({ status, stderr, lines: stdout.split('\n').length }).toEqual({ status: 0, stderr: '', lines: 2 });
  });

  test.each(['< /dev/null', '<&-'])('input at its end (%s) saves the game and ends', (redirection) => {
    const saves = scratchFolder();
    expect(shell(`wonderland quest --daily ${redirection}`, saves)).toMatchObject({ status: 0, stderr: '' });
    const menu = shell(`wonderland ${redirection}`, saves);
    expect(menu).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining('Continue') });
  });

  test('a reader of the errors who has left does no harm either', () => {
    expect(shell('wonderland battle no-hero no-enemies 2>&1 | true').status).toBe(2);
  });
});
