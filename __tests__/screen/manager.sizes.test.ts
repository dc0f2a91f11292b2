import { KEY } from '../support/emulator';
import { Seat } from '../support/seat';
import { expectNoLeftovers } from './looks';

test.each([
  ['Race', ['Race', 'Start']],
  ['Battle', ['Battle', 'Down']],
  ['Quest', ['Quest', 'New']],
])('too small a window pauses %s and takes no keys', async (_, labels) => {
  const seat = await Seat.open({ seed: 'small', auto: true });
  await seat.choose(...labels);
  await seat.wait(3000);
  const { match } = seat.session.ownSeat!;
  const step = match.step.number;
  await seat.resize(40, 12);
  await seat.press('s', KEY.escape);
  await seat.wait(60_000);
  expect([match.step.number, seat.clock.timersRunning]).toEqual([step, 0]);
  await seat.resize(80, 24);
  await seat.wait(3000);
  expect(match.step.number).toBeGreaterThan(step);
  await seat.leave();
});

test('the arcade can start in too small a window, and Ctrl-C works there', async () => {
  const seat = await Seat.open({ columns: 1, rows: 1 });
  await seat.resize(80, 24);
  expect(seat.selected).toBe('Daily gauntlet');
  await seat.resize(30, 5);
  await seat.press(KEY.ctrlC);
  expect(await seat.manager.done).toBe('interrupt');
});

test('a terminal that does not know its size is taken for 80×24', async () => {
  const seat = await Seat.open();
  const menu = seat.text;
  seat.manager.resize(0, 0);
  await seat.settle();
  expect(seat.text).toBe(menu);
  await seat.leave();
});

test('an ending comes back from its replay in a smaller window, where its chart had no room', async () => {
  const seat = await Seat.open({ seed: 'small', auto: true, columns: 300, rows: 80 });
  await seat.choose('Battle', 'Down');
  await seat.press('s');
  await seat.wait(10_000);
  expect(seat.text).toContain('Chance to win for');
  await seat.press('w');
  await seat.resize(80, 24);
  await seat.press(KEY.escape);
  await seat.wait(1000);
  expect(seat.text).toContain('Result');
  await expectNoLeftovers(seat);
  await seat.leave();
});
