import { wonderland } from '../../support/command';
import { KEY } from '../../support/emulator';
import { Seat } from '../../support/seat';

const playing = ({ session }: Seat) => [session.ownSeat?.match.title, session.ownSeat?.match.unranked];

test('the cursor goes by day, week and month, never past today, and Enter plays its day', async () => {
  const seat = await Seat.open();
  await seat.choose('Record');
  await seat.press(KEY.enter);
  expect(seat.text).toContain('Saturday 2026-02-28: not played');
  await seat.press(KEY.down);
  expect(seat.text).toContain('Sunday 2026-03-01 is today');
  await seat.press('[', KEY.left);
  expect(seat.text).toContain('2026-01-31');
  await seat.press(']', KEY.up, KEY.enter);
  expect(playing(seat)).toEqual(['Gauntlet · Daily 2026-02-21', 'past']);
  expect(seat.lines[0]).toContain('Daily 2026-02-21');
});

test('a click picks a day of either game, and a second plays it', async () => {
  const seat = await Seat.open();
  await seat.choose('Record');
  await seat.press(KEY.enter);
  await seat.click('17');
  expect(seat.text).toContain('Tuesday 2026-02-17');
  await seat.click('17');
  expect(playing(seat)).toEqual(['Quest · Daily 2026-02-17', 'past']);
});

test('plain mode asks for the day until it is a past one', async () => {
  const { stdout } = await wonderland([], { input: 'record\npast daily g\nsoon\n2026-03-02\nyesterday\n' });
  expect(stdout).toMatch(/must be a date[^]*not open yet[^]*Gauntlet . Daily 2026-02-28/);
});
