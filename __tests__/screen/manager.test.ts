import { clickOn, KEY } from '../support/emulator';
import { menuDigit } from '../support/menu-digit';
import { Seat } from '../support/seat';

const RECORD = '8';

let seat: Seat;
afterEach(() => seat.leave());

/** A player at the main menu, with two finished games. */
async function afterTwoBattles() {
  seat = await Seat.open({ delay: 0 });
  for (let games = 0; games < 2; games++) {
    await seat.press(menuDigit('battle'), KEY.enter);
    await seat.waitFor('the end');
    await seat.press(KEY.escape);
  }
}

/** Presses keys while no frame can be drawn, as on a link that is behind. */
async function pressUnseen(...keys: string[]) {
  seat.behind = true;
  await seat.press('\x0c');
  const { text } = seat;
  await seat.press(...keys);
  expect(seat.text).toBe(text);
  seat.behind = false;
  seat.manager.drained();
  await seat.settle();
}

describe("before a screen's first frame", () => {
  test('keys in one packet all count', async () => {
    await afterTwoBattles();
    await seat.press(`${RECORD}${KEY.left}${KEY.down}`);
    expect(seat.text).toContain('Game 2 of 2');
  });

  test('a key that goes by the layout does what it would do afterwards', async () => {
    seat = await Seat.open();
    await seat.choose('Quest');
    // f is bound only where the foes do not fit beside the board.
    await pressUnseen(KEY.enter, 'f');
    expect(seat.text).toContain('f log');
  });

  test('keys typed during the start count', async () => {
    seat = await Seat.open({
      async first(front) {
        await front.home();
        (front as Seat['manager']).input(`${menuDigit('quest')}${KEY.enter}f`);
      },
    });
    await seat.waitFor(/Mock Turtle +16/);
    expect(seat.text).toContain('f log');
  });

  test('a click lands on nothing, since the player has not seen the screen', async () => {
    seat = await Seat.open();
    await seat.choose('Race');
    const start = clickOn(...seat.find('Start the race'));
    await seat.press(KEY.escape);
    await pressUnseen(menuDigit('race'), KEY.down, start);
    expect([seat.shows('Start the race'), seat.session.ownSeat]).toEqual([true, undefined]);
  });

  test('keys that wait while the window becomes too small are dropped', async () => {
    await afterTwoBattles();
    seat.manager.input(`${RECORD}${KEY.left}${KEY.down}`);
    await seat.resize(40, 10);
    await seat.resize(80, 24);
    expect(seat.text).toContain('[Overview]');
  });
});
