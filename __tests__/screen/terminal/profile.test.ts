import fs from 'node:fs';
import path from 'node:path';
import { profileOf } from '../../../src/screen/terminal/profile';
import { toAscii } from '../../../src/text/ascii';
import { Emulator, KEY } from '../../support/emulator';
import { filesIn, ROOT } from '../../support/scratch';
import { menuDigit } from '../../support/menu-digit';
import { Seat } from '../../support/seat';
import { modesOf, SHELL_MODES } from '../modes';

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
  await seat.press(menuDigit('race'), KEY.enter, KEY.space);
  await seat.waitFor('Computer throws');
  expect([colorsSent(seat), seat.lines[1]![0]]).toEqual([colors, corner]);
  // The other character set is what shows as `lqqk`.
  expect(seat.raw).not.toMatch(/\x1b[()]0|\x0e/);
  await seat.leave();
  expect(modesOf(seat)).toEqual(SHELL_MODES);
});

test.each(['vt100', 'screen', 'xterm-256color'])(
  'TERM=%s with no second screen is left clean',
  async (TERM) => {
    const seat = await Seat.open({ env: { TERM } });
    await seat.leave();
    const single = new Emulator();
    single.write(`${seat.raw.replace(/\x1b\[\?1049[hl]/g, '')}$`);
    expect(single.text.trimEnd()).toBe('$');
    expect(single.cell(40, 12).isBgDefault()).toBe(true);
  },
);

test.each([
  [
    true,
    [
      'en_IN',
      'hi_IN',
      'en_IL',
      'vi_VN',
      'sr_RS@latin',
      'be_BY@latin',
      'eo',
      'C.utf8',
      'UTF-8',
      'de_DE.UTF-8@euro',
    ],
  ],
  [false, ['C', 'POSIX', 'en_US', 'he_IL', 'de_DE@euro', 'ru_RU.KOI8-R', 'hy_AM.ARMSCII-8', 'english']],
])('whether the locale is UTF-8 is %s for %j', (unicode, locales) => {
  expect(locales.filter((LANG) => profileOf({ TERM: 'xterm', LANG }).ascii === unicode)).toEqual([]);
});

test('the Terminal theme paints no background, and is stored', async () => {
  const seat = await Seat.open();
  await seat.choose('Settings', 'Theme');
  await seat.press(KEY.left, KEY.left);
  expect(seat.text).toContain('‹ Terminal ›');
  // Only the pixels of Alice, who stands in the lower right corner, have a colour of their own.
  const painted = seat.lines.flatMap((_, y) =>
    Array.from({ length: 80 }, (_, x) => [x, y] as const).filter((at) => !seat.cell(...at).isBgDefault()),
  );
  expect(painted.filter(([x, y]) => x < 51 || x > 75 || y < 10)).toEqual([]);
  expect(seat.cell(...seat.find('Reduced motion')).isFgDefault()).toBe(true);
  await seat.leave();
  const again = await Seat.open({ saves: seat.saves });
  expect([again.cell(0, 0).isBgDefault(), again.session.settings.theme]).toEqual([true, 'terminal']);
  await again.leave();
});

test('every glyph in the source and the campaigns has a look-alike in ASCII', () => {
  const texts = ['src', 'assets'].flatMap((folder) =>
    filesIn(path.join(ROOT, folder))
      // The characters in these are only ever read.
      .filter((file) => !/\.png$|(letters|totals)\.ts$/.test(file))
      .map((file) => fs.readFileSync(path.join(ROOT, folder, file), 'utf8')),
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
