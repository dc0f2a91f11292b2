import { Calendar } from '../../../src/engine/daily/calendar';
import { timeToNextDaily } from '../../../src/engine/daily/countdown';
import { FakeClock } from '../../support/clock';
import { KEY, until } from '../../support/emulator';
import { Seat } from '../../support/seat';

test.each([
  ['00:00:00', '24 h 00 min'],
  ['19:53:00', '4 h 07 min'],
  ['23:00:59', '1 h 00 min'],
  ['23:01:00', '59 min'],
  ['23:59:59', '1 min'],
])('at %s the next daily is in %s', (time, left) => {
  expect(timeToNextDaily(new Calendar(new FakeClock(Date.parse(`2026-03-01T${time}Z`))))).toBe(left);
});

test('the menu counts down to the next daily quest, and then offers it', async () => {
  const seat = await Seat.open({ clock: new FakeClock(Date.parse('2026-03-01T23:58:00Z')) });
  const { timersRunning } = seat.clock;
  await seat.choose('Quest');
  await seat.moveTo('Daily');
  expect(seat.text).toContain('The next daily quest is in 2 min.');
  await seat.wait(60_000);
  await until(() => seat.shows('The next daily quest is in 1 min.'));
  await seat.wait(60_000);
  await until(() => seat.shows('2026-03-02'));
  await seat.press(KEY.escape);
  expect(seat.clock.timersRunning).toBe(timersRunning);
});

test('the daily quest ends with the time until the next, and with no code', async () => {
  const seat = await Seat.open({ delay: 0, clock: new FakeClock(Date.parse('2026-03-01T23:30:00Z')) });
  await seat.choose('Quest', 'Daily');
  seat.session.ownSeat!.match.bus.emit('command', { type: 'auto', seat: 0 });
  await seat.waitFor('Next daily quest: in 30 min');
  expect(seat.text).not.toContain('code');
  await seat.wait(30 * 60_000);
  expect(seat.text).toContain('Next daily quest: open now');
});
