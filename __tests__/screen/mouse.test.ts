import { DOUBLE_CLICK_MS } from '../../src/screen/mouse';
import { clickOn, KEY } from '../support/emulator';
import { Seat } from '../support/seat';
import { modesOf, SHELL_MODES } from './modes';
import { menuDigit } from '../support/menu-digit';

let seat: Seat;
afterEach(() => seat.leave());

async function inSettings(env?: Record<string, string>) {
  seat = await Seat.open({ env });
  await seat.click('Settings');
}

describe('in a menu', () => {
  test('a click does what Enter does on that item', async () => {
    await inSettings();
    await seat.click('Reduced motion');
    expect([seat.selected, seat.session.settings.reducedMotion]).toEqual(['Reduced motion', true]);
  });

  test('so does its number, which is shown beside it', async () => {
    await inSettings();
    expect(seat.text).toContain('│ 3 Reduced motion');
    await seat.press('3');
    expect([seat.selected, seat.session.settings.reducedMotion]).toEqual(['Reduced motion', true]);
  });

  test('Continue is number 0, so the other items keep their numbers', async () => {
    seat = await Seat.open();
    await seat.press(menuDigit('race'), KEY.enter);
    await seat.waitFor('Space throws');
    await seat.press(KEY.space, KEY.escape);
    await seat.waitFor('Continue');
    await seat.press(menuDigit('quest'));
    await seat.waitFor('New quest');
    await seat.press(KEY.escape);
    expect(seat.text).toMatch(/│ 0 Continue.*\n.*│ 1 Daily/);
    await seat.press('0');
    await seat.waitFor(/^ Race .*turn \d/);
  });

  test('a number with no item does nothing, and in a field it is text', async () => {
    seat = await Seat.open();
    await seat.click('Race');
    const before = seat.text;
    await seat.press('9', '0');
    expect(seat.text).toBe(before);
    await seat.click('Your name');
    await seat.press('1', '2', KEY.enter);
    expect(seat.session.name).toBe('12');
  });

  test('the arrows around a value step it each way', async () => {
    await inSettings();
    await seat.click('Theme', '›');
    expect(seat.session.settings.theme).toBe('high contrast');
    await seat.click('‹', '‹');
    expect(seat.session.settings.theme).toBe('dark');
  });

  test('a click on another item keeps what was typed, unless that is refused', async () => {
    await inSettings();
    await seat.press(KEY.enter, '\x15');
    await seat.click('Reduced motion');
    expect([seat.shows('A name has 1 to'), seat.session.settings.reducedMotion]).toEqual([true, false]);
    await seat.press('D', 'o');
    await seat.click('Reduced motion');
    expect(seat.session.settings).toMatchObject({ name: 'Do', reducedMotion: true });
  });

  test('the wheel moves, and stops at the ends', async () => {
    await inSettings();
    await seat.press(KEY.wheelUp, KEY.wheelDown);
    expect(seat.selected).toBe('Theme');
  });

  test('a dialog takes the clicks, and the menu beneath it none', async () => {
    seat = await Seat.open();
    const exit = seat.find('Exit');
    await seat.click('Reset top 5');
    await seat.press(clickOn(exit[0] - 2, exit[1]));
    expect([seat.manager.stopped, seat.shows('Reset the top 5?')]).toEqual([false, true]);
    await seat.click('Yes, delete');
    expect(seat.text).toContain('empty again');
  });
});

describe('the bottom line', () => {
  test.each([
    ['Unicode', 'C.UTF-8', '↓', '↑'],
    ['ASCII', 'C', 'Dn', 'Up/'],
  ])('presses each of its keys in %s', async (_, LANG, down, up) => {
    await inSettings({ TERM: 'xterm', LANG });
    await seat.click(down, down, up);
    expect(seat.selected).toBe('Theme');
    await seat.click('help');
    expect(seat.text).toContain('Rules');
    await seat.click(/Esc back/, /back$/);
    expect(seat.text).toMatch(/q exit$/);
  });

  test('tells + from -', async () => {
    seat = await Seat.open();
    await seat.click('Race', '> Start');
    const { match } = seat.session.ownSeat!;
    const usual = match.delay;
    await seat.click('+/-');
    expect(match.delay).toBeLessThan(usual);
    await seat.click('- speed');
    expect(match.delay).toBe(usual);
  });
});

test('tabs turn, and a row of the top 5 opens at the second click', async () => {
  seat = await Seat.open({ delay: 0 });
  await seat.click('help', 'Battle');
  expect(seat.text).toContain('[Battle]');
  for (let games = 0; games < 2; games++) {
    await seat.click(/Esc (back|menu)/, 'Battle');
    await seat.press(KEY.enter);
    await seat.waitFor('the end');
  }
  await seat.click('Esc menu', 'Top 5');
  await seat.press(KEY.left);
  await seat.click(/(?<=\] {2})\w/, /(?<=│ {3})2 /);
  expect(seat.text).toMatch(/> 2 /);
  await seat.click('> 2');
  expect(seat.text).toContain('Replay · Battle');
});

test('a click anywhere on a race throws the die', async () => {
  seat = await Seat.open({ seed: 'click' });
  await seat.click('Race', '> Start', 'Space throws');
  await seat.waitFor('Computer throws');
});

describe('a double click', () => {
  test('switches a setting once', async () => {
    await inSettings();
    const click = clickOn(...seat.find('Reduced motion'));
    await seat.press(click, click);
    expect(seat.session.settings.reducedMotion).toBe(true);
    await seat.wait(DOUBLE_CLICK_MS);
    await seat.press(click);
    expect(seat.session.settings.reducedMotion).toBe(false);
  });

  test.each([
    ['in one read', (click: string) => [click + click]],
    ['in two', (click: string) => [click, click]],
  ])('%s does not land on the next screen', async (_, reads) => {
    await inSettings();
    await seat.click('help');
    await seat.press(...reads(clickOn(...seat.find('Esc back'))));
    expect(seat.text).toContain('Reduced motion');
    await seat.press(KEY.escape);
    await seat.press(...reads(clickOn(...seat.find('> Settings'))));
    expect(seat.selected).toBe('Name');
  });
});

test('other buttons, drags, blank cells and cells outside the window do nothing', async () => {
  await inSettings();
  const before = seat.text;
  const [x, y] = seat.find('Theme');
  await seat.press(...[1, 2, 32, 35, 66, 128].map((button) => `\x1b[<${button};${x + 1};${y + 1}M`));
  await seat.press(clickOn(60, 20), clickOn(-1, -1), clickOn(9999, 9999));
  expect(seat.text).toBe(before);
});

test('the mouse is not "any key" at the end of a battle', async () => {
  seat = await Seat.open({ delay: 0 });
  await seat.choose('Battle');
  await seat.press(KEY.enter);
  await seat.waitFor('Other keys');
  await seat.press(clickOn(40, 0), KEY.wheelDown);
  expect(seat.text).toContain('Other keys');
});

describe('the terminal has its mouse back', () => {
  const TAKEN = ['vt200', 'SGR'];

  test('with the setting, at once and in the next run', async () => {
    await inSettings();
    expect(modesOf(seat).mouse).toEqual(TAKEN);
    await seat.click('Mouse', 'Theme');
    expect([modesOf(seat).mouse, seat.selected]).toEqual([SHELL_MODES.mouse, 'Mouse']);
    await seat.leave();
    seat = await Seat.open({ saves: seat.saves });
    expect(seat.raw).not.toContain('?1000h');
    await seat.choose('Settings', 'Mouse');
    expect(modesOf(seat).mouse).toEqual(TAKEN);
  });

  test('while the arcade is suspended', async () => {
    await inSettings();
    await seat.manager.suspend();
    expect(modesOf(seat)).toEqual(SHELL_MODES);
    seat.manager.resume();
    await seat.settle();
    expect(modesOf(seat).mouse).toEqual(TAKEN);
  });
});
