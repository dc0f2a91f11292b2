import fs from 'node:fs';
import path from 'node:path';
import { KEY } from '../support/emulator';
import { Pty } from '../support/pty';
import { modesOf, SHELL_MODES } from '../screen/modes';

const CTRL_Z = '\x1a';
const GAME = 'race --seed suspend --delay 0';
const DIRECT = `"$NODE" "$BIN" ${GAME}`;
const FOOTER = '? help   Esc menu';

async function atPrompt(pty: Pty) {
  await pty.waitUntil(() => pty.lines.findLast(Boolean) === 'shell>');
}

async function startInShell(command: string) {
  const env = { PS1: 'shell> ', npm_config_update_notifier: 'false' };
  const pty = new Pty('bash', ['--norc', '--noprofile', '--noediting', '-i'], { env });
  await atPrompt(pty);
  pty.type(`${command}\n`);
  await pty.waitFor(FOOTER);
  return pty;
}

async function suspend(pty: Pty, keys = CTRL_Z) {
  pty.type(keys);
  await pty.waitFor('Stopped');
  await atPrompt(pty);
}

async function expectPlayable(pty: Pty) {
  pty.type(KEY.space);
  await pty.waitFor('Computer throws');
  pty.type(KEY.ctrlC);
  await atPrompt(pty);
  expect(modesOf(pty)).toEqual(SHELL_MODES);
}

test.each([
  ['wonderland', DIRECT],
  ['npm start', `npm start -- ${GAME}`],
])('%s stops at Ctrl-Z with the terminal restored, and fg redraws it', async (_, command) => {
  const pty = await startInShell(command);
  const board = pty.lines.slice(1, 18).map((line) => line.slice(0, 47));
  await suspend(pty);
  expect(modesOf(pty)).toEqual(SHELL_MODES);
  pty.type('fg\n');
  await pty.waitFor(FOOTER);
  expect(pty.lines.slice(1, 18).map((line) => line.slice(0, 47))).toEqual(board);
  await expectPlayable(pty);
});

test('a resize while stopped is noticed', async () => {
  const pty = await startInShell(DIRECT);
  await suspend(pty);
  pty.resize(120, 40);
  pty.type('fg\n');
  await pty.waitUntil(() => pty.lines[39]?.includes(FOOTER) && pty.lines[38]?.length === 120);
  await expectPlayable(pty);
});

test('a held Ctrl-Z stops it once', async () => {
  const pty = await startInShell(DIRECT);
  await suspend(pty, CTRL_Z.repeat(3));
  pty.type('fg\n');
  await pty.waitFor(FOOTER);
  await expectPlayable(pty);
});

test('after bg it waits for the terminal, and fg brings it back', async () => {
  const pty = await startInShell(DIRECT);
  await suspend(pty);
  pty.type('bg; until jobs -s | grep -q .; do sleep 0.05; done; echo waits-$?\n');
  await pty.waitFor('waits-0');
  expect(modesOf(pty)).toEqual(SHELL_MODES);
  pty.type('fg\n');
  await pty.waitFor(FOOTER);
  await expectPlayable(pty);
});

test('a stopped game can be ended with kill', async () => {
  const pty = await startInShell(DIRECT);
  await suspend(pty);
  pty.type('job=$(jobs -p); kill %1; while kill -0 $job 2>/dev/null; do sleep 0.05; done; echo gone-$?\n');
  await pty.waitFor('gone-0');
  expect(modesOf(pty)).toEqual(SHELL_MODES);
  expect(fs.existsSync(path.join(pty.saves, 'crash.log'))).toBe(false);
});

test('where there is no job control, the game goes on after Ctrl-Z', async () => {
  const pty = Pty.arcade(GAME.split(' '));
  await pty.waitFor(FOOTER);
  pty.type(CTRL_Z);
  await pty.waitUntil(() => pty.raw.includes('\x1b[?1049l') && pty.shows(FOOTER));
  pty.type(KEY.space);
  await pty.waitFor('Computer throws');
  expect(modesOf(pty).screen).toBe('alternate');
});
