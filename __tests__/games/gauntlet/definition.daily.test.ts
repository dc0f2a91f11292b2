import os from 'node:os';
import { playCode } from '../../../src/app/play-code';
import { currentLists } from '../../../src/app/top5-tables';
import { DAY_MS } from '../../../src/engine/clock';
import { makeDailyCode } from '../../../src/engine/codes';
import { startDaily, startDailyOn } from '../../../src/engine/daily/start';
import { GameList } from '../../../src/engine/game-list';
import { gauntlet } from '../../../src/games/gauntlet/definition';
import { dailyGauntlet, newGauntlet } from '../../../src/games/gauntlet/new-game';
import { Desk } from '../../storage/support';
import { FakeClock } from '../../support/clock';
import { wonderland } from '../../support/command';
import { scratchFolder } from '../../support/scratch';

const noonOn = (day: string) => new FakeClock(Date.parse(`${day}T12:00:00Z`));
const user = os.userInfo().username;

/** The games of the release before the daily followed the week. */
const [first] = gauntlet.olderRules!;
function intermediateOn(name: string, day: string) {
  const { setup, job } = newGauntlet(name, 'intermediate');
  return { ...dailyGauntlet(name, day), job, setup: (...args: [any, any]) => ({ ...setup(...args), day }) };
}
const RELEASED = new GameList([{ ...first, daily: { ...first.daily!, newGame: intermediateOn } }]);

async function daily(desk: Desk) {
  await startDaily(desk, 'gauntlet');
  return desk;
}

test.each([
  ['2026-12-29', 'GD', 7, 0],
  ['2026-12-30', 'GW', 7, 3],
  ['2027-01-02', 'GW', 7, 4],
  ['2027-01-04', 'GW', 5, 2],
])('--day %s is that day, with a %s code, %i guards and %i traits', async (day, prefix, size, traits) => {
  const run = (...args: string[]) => wonderland([...args, '--json'], { clock: noonOn('2027-01-05') });
  const byDay = await run('gauntlet', '--daily', '--day', day);
  const [{ guards, code }] = byDay.json();
  expect(code).toBe(makeDailyCode(prefix, day));
  expect([guards.length, guards.filter(({ trait }: any) => trait).length]).toEqual([size, traits]);
  expect((await run('play', code)).stdout).toBe(byDay.stdout);
});

test.each([
  [['--day', '2026-03-02'], 'the daily gauntlet of 2026-03-02, which is not open yet'],
  [['--day', '2026-02-30'], 'a date such as 2026-03-01'],
  [['--day', '2026-03-01'], "only after your first attempt at today's gauntlet has ended"],
  [['--day', 'yesterday', '--seed', 'tea'], '--day cannot be used with --seed'],
  [['--daily', '--difficulty', 'expert'], 'the day of the week sets the level'],
])('gauntlet %j --json is refused', async (args, cause) => {
  const refusal = { status: 2, stdout: '', stderr: expect.stringContaining(cause) };
  expect(await wonderland(['gauntlet', ...args, '--json'])).toMatchObject(refusal);
});

test('a past day is unranked and mends no streak, and an open attempt comes first', async () => {
  const desk = await daily(await Desk.open({ user }));
  const { id, saves, clock } = await desk.leave();
  clock.advance(DAY_MS);
  const { status, stderr } = await wonderland(['gauntlet', '--day', 'yesterday', '--json'], { saves, clock });
  expect([status, stderr]).toEqual([2, expect.stringContaining('the gauntlet of 2026-03-01 has ended')]);

  await startDailyOn(desk, 'gauntlet', '2026-02-28');
  expect(await desk.finish()).toMatchObject({ ranking: 'Unranked: that day is over.' });
  await startDailyOn(desk, 'gauntlet', '2026-03-01');
  expect(desk.id).toBe(id);
  expect(await desk.finish()).toMatchObject({ place: 1, streak: 1 });
});

test('attempts that the release began after 2026-12-29 go on, keep their streak and rank apart', async () => {
  const [saves, clock] = [scratchFolder(), noonOn('2026-12-30')];
  const released = await Desk.open({ saves, clock, games: RELEASED });
  await (await daily(released)).finish();
  clock.advance(DAY_MS);
  const { setup, code } = (await daily(released)).match.record;
  await released.leave();
  expect(code).toBe(makeDailyCode('GD', '2026-12-31'));

  const newcomer = await daily(await Desk.open({ saves, clock, user: 'bob' }));
  expect(newcomer.match.record.setup).not.toEqual(setup);
  expect(await newcomer.finish()).toMatchObject({ place: 1 });
  await playCode(newcomer, code!);
  expect((newcomer.match.record.setup as any).puzzle).toEqual((setup as any).puzzle);
  expect(newcomer.match.unranked).toBe('code');

  const regular = await daily(await Desk.open({ saves, clock }));
  expect(regular.match.record.setup).toEqual(setup);
  expect(await regular.finish()).toMatchObject({ place: 1, streak: 2 });
  const lists = (await currentLists(regular.session)).filter(({ game, day }) => game === 'gauntlet' && day);
  expect(lists.map(({ title, entries }) => [title, entries.map(({ player }) => player)])).toEqual([
    ['Gauntlet · Daily 2026-12-31', ['user-bob']],
    ['Gauntlet · Daily 2026-12-31, old puzzle', ['user-alice']],
  ]);
  clock.advance(DAY_MS);
  expect(await (await daily(regular)).finish()).toMatchObject({ streak: 3 });
});
