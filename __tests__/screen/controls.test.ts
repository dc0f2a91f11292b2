import { loadApp } from '../../src/app/main-menu';
import type { Controls } from '../../src/engine/controls';
import type { Front } from '../../src/engine/front';
import { GAMES } from '../../src/games';
import { KEYS } from '../../src/screen/keymap';
import { ScreenManager } from '../../src/screen/manager';
import { KeyReader } from '../../src/screen/terminal/keys';
import { profileOf } from '../../src/screen/terminal/profile';
import { sequenceOf } from '../../src/screen/terminal/sequences';
import { BEGINNER, rankedBeginner } from '../games/gauntlet/support';
import { FakeClock } from '../support/clock';
import { starting } from '../support/plans';
import { Seat, testSession } from '../support/seat';

/** A seat whose terminal has controls of its own. */
async function open(first: (front: Front) => Promise<void>) {
  const seat = new Seat(80, 24);
  const told: Controls[] = [];
  seat.session = await testSession({}, (error) => expect(error).toBeUndefined());
  seat.clock = seat.session.arcade.clock as FakeClock;
  const terminal = {
    profile: profileOf({ TERM: 'xterm-256color' }),
    columns: 80,
    rows: 24,
    write: (text: string) => (seat.write(text), true),
    showControls: (controls: Controls) => told.push(controls),
  };
  seat.manager = new ScreenManager(seat.session, terminal, await loadApp(GAMES));
  seat.manager.start(() => first(seat.manager));
  await seat.settle();
  const tap = (shown: string) => {
    const { keys, digits } = told.at(-1)!;
    return seat.press([...keys, ...digits].find((button) => button.shown === shown)!.sends);
  };
  return { seat, told, tap };
}

test("a game's buttons are its bottom line and the digits that have a use, and press those keys", async () => {
  const { seat, told, tap } = await open(starting(rankedBeginner()));
  const { keys, digits, field } = told.at(-1)!;
  expect(digits.map(({ shown }) => Number(shown))).toEqual(BEGINNER.guards.map((_, index) => index + 1));
  expect(keys.map(({ shown }) => shown)).toEqual(expect.arrayContaining(['←', '→', 'f', '?', 'Esc']));
  for (const { label } of keys) expect(seat.lines.at(-1)).toContain(label);
  expect(field).toBeUndefined();
  for (const shown of ['4', '3', '←', 'f']) await tap(shown);
  expect(seat.session.ownSeat!.match.step.position).toMatchObject({ plan: [3, 4] });
  expect(told.at(-1)!.digits).toEqual([]);
});

test('a field is reported while it has the focus, and nothing is reported twice', async () => {
  const field = { text: 'Ann', accept: () => undefined };
  const items = [{ label: 'Name', field }];
  const { seat, told, tap } = await open((front) => front.open({ page: () => ({ title: 'Test', items }) }));
  await seat.press('z');
  await tap('Enter');
  await seat.press('B');
  await tap('Esc');
  expect(told.map(({ field }) => field)).toEqual([undefined, 'Ann', 'B', undefined]);
});

test('what a button sends is read as its key', () => {
  const names = Object.values(KEYS).flatMap(({ keys }) => keys.filter((key) => !key.startsWith('wheel')));
  const read: string[] = [];
  const clock = new FakeClock();
  const reader = new KeyReader(clock, ({ name }) => read.push(name));
  for (const name of names) {
    reader.read(sequenceOf(name));
    clock.advance(1000);
  }
  expect(read).toEqual(names);
});
