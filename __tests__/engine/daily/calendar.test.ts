import fc from 'fast-check';
import { dayAfter, MINUTE_MS } from '../../../src/engine/clock';
import { streakOn } from '../../../src/engine/daily/attempts';
import { Calendar } from '../../../src/engine/daily/calendar';
import { storeIn } from '../../storage/support';
import { FakeClock } from '../../support/clock';
import { wonderland } from '../../support/command';
import { KEY } from '../../support/emulator';
import { Host, playDaily } from '../../server/support';
import { runsOf } from '../../support/exhaustive';

const HOUR_MS = 60 * MINUTE_MS;

async function calendarIn(zone: string, time: string) {
  const clock = new FakeClock(Date.parse(time));
  const calendar = new Calendar(clock);
  await calendar.setZone(storeIn().store.access, zone);
  return { clock, calendar };
}

test.each([
  ['Europe/Berlin', '2026-03-01T12:00Z', '2026-03-01T23:00Z', '2026-03-02'],
  ['Asia/Kathmandu', '2026-03-01T12:00Z', '2026-03-01T18:15Z', '2026-03-02'],
  // It is still February there.
  ['America/Los_Angeles', '2026-03-01T01:00Z', '2026-03-02T08:00Z', '2026-03-02'],
  // It is already the 2nd there.
  ['Pacific/Auckland', '2026-03-01T12:00Z', '2026-03-02T11:00Z', '2026-03-03'],
  // Summer time takes that midnight away.
  ['America/Havana', '2026-03-07T12:00Z', '2026-03-08T05:00Z', '2026-03-08'],
])('after a change to %s at %s, the day stays until %s', async (zone, time, end, next) => {
  const { clock, calendar } = await calendarIn(zone, time);
  expect(calendar.endOfToday).toBe(Date.parse(end));
  clock.time = Date.parse(end) - 1;
  expect(calendar.today).toBe(time.slice(0, 10));
  clock.time++;
  expect(calendar.today).toBe(next);
});

test('no changes bring a day back or break the streak of someone who comes at one hour each day', async () => {
  const zones = fc.constantFrom('UTC', 'Pacific/Kiritimati', 'Etc/GMT+12', 'Europe/Berlin', 'America/Havana');
  const changes = fc.dictionary(fc.nat(96).map(String), zones, { maxKeys: 5 });
  const property = fc.asyncProperty(changes, fc.nat(23), async (zoneAt, habit) => {
    const { access } = storeIn().store;
    const clock = new FakeClock();
    const calendar = new Calendar(clock);
    const played = new Set<string>();
    for (let hour = 0, latest = ''; hour < 24 * 7; hour++, clock.time += HOUR_MS) {
      const { today } = calendar;
      if (zoneAt[hour]) await calendar.setZone(access, zoneAt[hour]);
      expect([calendar.today, today >= latest]).toEqual([today, true]);
      latest = today;
      if (hour % 24 === habit) played.add(today);
    }
    expect(streakOn({ begun: [], finished: [...played] }, calendar.today, calendar.excused)).toBe(
      played.size,
    );
  });
  await fc.assert(property, { seed: 1865, numRuns: runsOf(25) });
});

test('a day that is missed later still breaks a streak', async () => {
  const { calendar } = await calendarIn('Europe/Berlin', '2026-03-01T12:00Z');
  const finished = ['2026-02-28', '2026-03-03'];
  expect(streakOn({ begun: [], finished }, dayAfter('2026-03-03'), calendar.excused)).toBe(1);
});

test('a running server turns both dailies at the new midnight, with no second attempt before it', async () => {
  const host = await Host.start({ idleTimeout: 1_000_000 });
  const alice = await host.player('Alice');
  await playDaily(alice, 'Alice', 'gauntlet');
  expect((await host.command('time-zone', 'pacific/auckland', '--json')).json()).toEqual([
    { zone: 'Pacific/Auckland', today: '2026-03-01', next: '2026-03-02T11:00:00.000Z' },
  ]);
  await alice.choose('Gauntlet');
  expect(alice.text).toMatch(/Daily gauntlet +practice/);
  host.clock.time = Date.parse('2026-03-02T10:58Z');
  await host.wait(MINUTE_MS);
  await alice.sees('is in 1 min');
  await host.wait(MINUTE_MS + 100);
  await alice.sees(/Daily gauntlet +not played/);
  await alice.press(KEY.escape);
  await playDaily(alice, 'Alice', 'gauntlet');
  expect((await host.run('history', { privateKey: host.keyOf('Alice') })).stdout).toContain(
    'streak 2 days, longest 2',
  );
  await host.stop();

  const clock = new FakeClock(Date.parse('2026-03-03T11:00Z'));
  const { stdout } = await wonderland(['scores'], { saves: host.saves, clock });
  expect(stdout).toMatch(/Quest · Daily 2026-03-04[^]*Gauntlet · Daily 2026-03-04/);
  expect((await host.command('time-zone')).stdout).toContain('midnight, Pacific/Auckland time');
});
