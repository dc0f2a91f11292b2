import { KEY } from '../support/emulator';
import { Seat } from '../support/seat';
import { expectBordersInLine } from './looks';

const FAMILY = '👨‍👩‍👧‍👦';

test.each([
  [{ TERM: 'xterm-256color' }, 'W'.repeat(50), /┌─ > 1 W+… ─+┐/],
  [{ TERM: 'xterm-256color' }, '猫'.repeat(50), /┌─ > 1 猫+… ─+┐/],
  [{ LANG: 'C' }, 'W'.repeat(50), /\+- > 1 W+\.\.\. -+\+/],
  [{ LANG: 'C' }, `Søren Ǿ Łódź 猫${FAMILY}`, /\+- > 1 Soren O Lodz __ -+\+/],
])('with %j the name %s is shown as %s', async (env, name, shown) => {
  const seat = await Seat.open({ env, name });
  await seat.choose('Race', 'Start');
  expect(seat.text).toMatch(shown);
  await seat.leave();
});

test.each(['श्री किरण लक्ष्मी', 'น้ำฝน กำลัง', 'ｶﾞﾝﾀﾞﾑ ﾊﾟﾝ', 'அனிதா கௌரி'])(
  'the name %s keeps every letter',
  async (name) => {
    const seat = await Seat.open({ name });
    await seat.choose('Race', 'Start');
    expect(seat.text).toContain(`1 ${name} ─`);
    expectBordersInLine(seat, {});
    await seat.leave();
  },
);

test.each(['سلام علي', 'דוד בן-גוריון'])(
  'the name %s is fenced off from its row, as a whole',
  async (name) => {
    const seat = await Seat.open({ name });
    await seat.choose('Race', 'Start');
    await seat.press(KEY.space);
    await seat.waitFor('Computer throws');
    const rows = seat.lines.filter((line) => line.includes(name.charAt(0)));
    expect(rows.length).toBeGreaterThan(2);
    for (const row of rows) expect(row.replaceAll(`\u200e${name}\u200e`, '')).not.toContain(name.charAt(0));
    expectBordersInLine(seat, {});
    await seat.leave();
  },
);

test('a name cannot change the terminal or be read as markup', async () => {
  const seat = await Seat.open({ name: '{red-fg}\x1b[2J\x07A\u202e' });
  await seat.choose('Race', 'Start');
  expect(seat.text).toContain('1 {red-fg}A ─');
  expect(seat.raw).not.toMatch(/[\x07\u202e]/);
  await seat.leave();
});
