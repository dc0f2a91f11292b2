import fs from 'node:fs';
import path from 'node:path';
import { toAscii } from '../../src/text/ascii';
import { KEY } from '../support/emulator';
import { filesIn, ROOT } from '../support/scratch';
import { Seat } from '../support/seat';
import { expectBordersInLine, expectNothingCutOff, inkedCells } from './looks';
import { modesOf, SHELL_MODES } from './modes';
import { tour } from './tour';

const LANG = 'en_GB.UTF-8';
const ASCII = /^[\0-\x7f]+$/;

function colorsSent({ raw }: Seat) {
  if (/\x1b\[[\d;]*[34]8;5;/.test(raw)) return 256;
  return /\x1b\[[\d;]*\d\d[\d;]*m/.test(raw) ? 8 : 0;
}

test.each([
  ['xterm-256color', 256, '┌'],
  ['xterm-kitty', 256, '┌'],
  ['xterm-ghostty', 256, '┌'],
  ['alacritty', 256, '┌'],
  ['tmux-256color', 256, '┌'],
  ['screen', 8, '┌'],
  ['xterm', 8, '┌'],
  ['never-heard-of-it', 8, '┌'],
  ['', 8, '┌'],
  ['linux', 8, '+'],
  ['vt100', 0, '+'],
])('TERM=%s plays with %i colours and corners like %s', async (TERM, colors, corner) => {
  const seat = await Seat.open({ env: { TERM, LANG }, seed: 'term' });
  await seat.press(KEY.enter, KEY.enter, KEY.space);
  await seat.waitFor('Computer throws');
  expect([colorsSent(seat), seat.lines[1]![0]]).toEqual([colors, corner]);
  // The other character set is what shows as `lqqk`.
  expect(seat.raw).not.toMatch(/\x1b[()]0|\x0e/);
  await seat.leave();
  expect(modesOf(seat)).toEqual(SHELL_MODES);
});

test('a terminal with one screen is cleared on leaving', async () => {
  const seat = await Seat.open({ env: { TERM: 'vt100' } });
  seat.raw = '';
  await seat.leave();
  expect(seat.raw).toContain('\x1b[H\x1b[2J');
});

test('in ASCII every screen is whole, with nothing cut off', async () => {
  const { raw } = await tour({ env: { TERM: 'linux', LANG: 'C' } }, (seat, stop) => {
    expectBordersInLine(seat, stop);
    expectNothingCutOff(seat);
  });
  expect(raw).toMatch(ASCII);
});

test('every glyph in the source and the campaigns has a look-alike in ASCII', () => {
  const texts = ['src', 'assets'].flatMap((folder) =>
    filesIn(path.join(ROOT, folder)).map((file) => fs.readFileSync(path.join(ROOT, folder, file), 'utf8')),
  );
  const code = texts.join('\n').replace(/^\s*(\/\/|\/?\*).*/gm, '');
  const glyphs = [...new Set(code.match(/[^\0-\x7f]/gu))].filter((glyph) => !/\p{Number}/u.test(glyph));
  expect(glyphs).toContain('♥');
  expect(glyphs.filter((glyph) => /[_?]/.test(toAscii(glyph)))).toEqual([]);
});

test('the ASCII setting applies at once', async () => {
  const seat = await Seat.open();
  await seat.choose('Settings', 'ASCII');
  expect(seat.text).toMatch(ASCII);
  await seat.press(KEY.enter);
  expect(seat.text).toContain('┌');
  await seat.leave();
});

test('with NO_COLOR every screen can be found by its marks alone, in the ink of the terminal', async () => {
  const seat = await tour({ env: { TERM: 'xterm-256color', LANG, NO_COLOR: '1' } }, (seat, stop) => {
    expectBordersInLine(seat, stop);
    expect(inkedCells(seat).filter((cell) => !cell.isFgDefault() || !cell.isBgDefault())).toEqual([]);
    // Whatever is picked out from its neighbours has a mark in the text too.
    if (/↑↓ move|←→ pick/.test(seat.lines.at(-1)!)) expect(seat.text).toMatch(/> |\[.\]/);
  });
  expect(colorsSent(seat)).toBe(0);
});
