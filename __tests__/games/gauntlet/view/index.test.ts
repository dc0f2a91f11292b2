import { makeDailyCode } from '../../../../src/engine/codes';
import { startDaily } from '../../../../src/engine/daily/start';
import { startGame } from '../../../../src/engine/launch';
import { spectate } from '../../../../src/engine/watch';
import { Classroom } from '../../../server/rooms/support';
import { Host } from '../../../server/support';
import { FakeClock } from '../../../support/clock';
import { wonderland } from '../../../support/command';
import { KEY } from '../../../support/emulator';
import { starting } from '../../../support/plans';
import { Seat, type SeatOptions } from '../../../support/seat';
import { rankedBeginner } from '../support';

const open = (options: SeatOptions = {}) =>
  Seat.open({ first: starting(rankedBeginner(options.user)), ...options });
const matchOf = (seat: Seat) => seat.session.ownSeat!.match as any;
const entriesOf = async (seat: Seat) =>
  (await seat.session.store.scores.lists()).flatMap(({ entries }) => entries);

/** Spends a try on a plan, and skips on to its score. */
async function attempt(seat: Seat, plan: string) {
  await seat.press('c', ...plan, 'f', 's');
  await seat.waitFor(/Score \d+/);
}

async function stop(seat: Seat) {
  await seat.press('x', 'y');
  await seat.waitFor('the end');
}

test('the tolls follow each key, and no chance but the best is shown', async () => {
  const seat = await open();
  expect(seat.text).toMatch(/Gryphon.* 31\b/);
  expect(seat.text).toContain("Press a guard's number");
  await seat.press('4');
  expect(seat.text).toMatch(/Gryphon.* 12\b/);
  await seat.press('5', '1', '2');
  expect(seat.text).toContain('is full');
  expect(seat.text.match(/\d+%/g)).toEqual(['73%']);
  await seat.press('5', '3', KEY.left, 'f');
  expect(matchOf(seat).step.position.plan).toEqual([4, 3, 1]);
});

test('a try is stored before it is shown, so leaving buys no other', async () => {
  const seat = await open();
  await seat.press('1', '2', 'f');
  const again = await Seat.open({ saves: seat.saves });
  await again.choose('Continue');
  expect(matchOf(again).step).toMatchObject({ due: [], position: { plan: [1, 2] } });
  await again.press('s');
  await again.waitFor('Score 1.');
  await again.press(KEY.enter);
  expect(again.text).toContain('try 2 of 5');
  await again.press('f');
  expect(again.text).toContain('That is try 1.');
});

describe('a plan that has not been fought', () => {
  const planOn = ({ text }: { text: string }) => /Your plan[^└]*/.exec(text)?.[0];

  test('is there after Esc and Continue, before the first try and after it', async () => {
    const seat = await open();
    const comesBack = async (...keys: string[]) => {
      const before = planOn(seat);
      await seat.press(...keys);
      const plan = planOn(seat);
      expect(plan).not.toBe(before);
      await seat.press(KEY.escape);
      await seat.choose('Continue');
      expect(planOn(seat)).toBe(plan);
    };
    await comesBack('2', '1', KEY.left);
    await seat.press('f', 's');
    await seat.waitFor('Score 1.');
    await seat.press(KEY.enter);
    await comesBack('c');
    await comesBack('4', '5');
  });

  test('stays out of another game of the same puzzle', async () => {
    const seat = await open();
    const empty = planOn(seat);
    await seat.press('4', '5', KEY.escape);
    await startGame(seat.manager, rankedBeginner());
    await seat.settle();
    expect(planOn(seat)).toBe(empty);
  });

  test("is kept in a room over Esc and a dropped line, and is nobody else's", async () => {
    const at = await Classroom.start();
    const ann = await at.open('Ann');
    const bob = await at.join('Bob');
    await at.begin(ann);
    for (const caller of [ann, bob]) await caller.sees('Your plan');
    const empty = planOn(ann);
    await bob.press('1', '2');
    const plan = planOn(bob);
    expect(plan).not.toBe(empty);
    for (const caller of [ann, bob]) {
      await caller.press(KEY.escape);
      await caller.choose('Back to your game');
    }
    expect([planOn(ann), planOn(bob)]).toEqual([empty, plan]);
    await bob.drop();
    const back = await at.join('Bob');
    await back.sees('Your plan');
    expect(planOn(back)).toBe(plan);
  });

  test('is hidden from a watcher', async () => {
    const seat = await open();
    const empty = planOn(seat);
    await seat.press('4', '5');
    await spectate(seat.manager, seat.session.ownSeat!.match);
    await seat.settle();
    expect(seat.text).toContain('Watching');
    expect(planOn(seat)).toBe(empty);
  });
});

test('a single winner among the hundred wins', async () => {
  const seat = await open();
  await attempt(seat, '12');
  expect(seat.text).toMatch(/ 1 wins\b/);
});

test('the top 5 goes by score, then tries to reach it, then time', async () => {
  const clock = new FakeClock();
  const { saves } = await Seat.open({ clock });
  const play = async (user: string, thought: number, ...plans: string[]) => {
    const seat = await open({ saves, clock, user });
    await seat.wait(thought * 1000);
    for (const plan of plans) await attempt(seat, plan);
    if (matchOf(seat).over) await seat.press(KEY.enter);
    else await stop(seat);
    await seat.leave();
    return seat;
  };
  await play('Low', 1, '45', '12');
  await play('Second', 1, '12', '451');
  await play('Slow', 90, '451');
  const entries = await entriesOf(await play('Quick', 30, '451'));
  expect(entries).toMatchObject([
    { name: 'Quick', score: 100, tries: 1, seconds: 30 },
    { name: 'Slow', score: 100, tries: 1, seconds: 90 },
    { name: 'Second', score: 100, tries: 2 },
    { name: 'Low', tries: 1, seconds: 1 },
  ]);
});

test('the last try is stored at once, and stays in view until a key', async () => {
  const seat = await open();
  await attempt(seat, '451');
  await seat.wait(60_000);
  expect(seat.text).toContain('A hundred heroes');
  expect(await entriesOf(seat)).toHaveLength(1);
  await seat.press(KEY.enter);
  expect(seat.text).toContain('solves the gauntlet in 1 try');
});

test('Record charts the first try under the score', async () => {
  const { saves } = await Seat.open();
  for (const first of ['12', '45']) {
    const seat = await open({ saves });
    for (const plan of [first, '451']) await attempt(seat, plan);
    await seat.press(KEY.enter);
    await seat.leave();
  }
  const seat = await Seat.open({ saves });
  const [latest] = await seat.session.arcade.historyKeeper.read(seat.session.store);
  expect(latest.result).toEqual({ level: 'beginner', won: true, score: 100, firstScore: 80, tries: 2 });
  await seat.choose('Record');
  await seat.click(/(?<=Quest +)Gauntlet/);
  expect(seat.text).toContain('The lower line is the first try.');
  expect(seat.text).toMatch(/ 0 │[⠁-⣿]/);
});

test('a hint asks first, and unranks the game', async () => {
  const seat = await open();
  await attempt(seat, '45');
  await seat.press('h', 'n');
  expect(seat.text).not.toContain('Hint:');
  await seat.press('h', 'y');
  expect(seat.text).toContain('also fight Dormouse');
  await stop(seat);
  expect(seat.text).toContain('Unranked: a hint was taken.');
  expect(await entriesOf(seat)).toEqual([]);
});

describe('the daily gauntlet', () => {
  const daily = (options: SeatOptions = {}) =>
    Seat.open({ first: (front) => startDaily(front, 'gauntlet'), ...options });

  test('is the Intermediate puzzle of the date, in every directory', async () => {
    const { seed, code, setup } = matchOf(await daily()).record;
    const [start] = (await wonderland(['gauntlet', '--seed', '2026-03-01', '--json'])).json();
    expect([seed, code]).toEqual(['2026-03-01', makeDailyCode('GD', seed)]);
    expect(setup.puzzle).toMatchObject({ guards: start.guards, boss: start.boss, limit: 4 });
  });

  test('gives a line to share that names no guard, and then only practice', async () => {
    const seat = await daily();
    await attempt(seat, matchOf(seat).solution.bestPlan.slice(0, -1).join(''));
    await attempt(seat, matchOf(seat).solution.bestPlan.join(''));
    await seat.press(KEY.enter);
    await seat.waitFor('Share: ');
    expect(seat.text).toMatch(
      /Share: Wonderland Gauntlet 2026-03-01 [▁-▇]█··· 100, streak 1, code GD\w{10}\n/,
    );
    expect(seat.text).toMatch(/Next daily gauntlet: in \d+ h/);
    expect(matchOf(await daily({ saves: seat.saves })).unranked).toBe('practice');
  });

  test('is spent by stopping with no try, which gives no entry or streak', async () => {
    const seat = await daily();
    await stop(seat);
    expect(seat.text).not.toContain('streak');
    expect(await entriesOf(seat)).toEqual([]);
    expect(matchOf(await daily({ saves: seat.saves })).unranked).toBe('practice');
  });

  test.each([['--json'], ['--auto'], ['--plan', '1']])(
    'refuses %s until the attempt has ended',
    async (...flag) => {
      expect(await wonderland(['gauntlet', '--daily', ...flag])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(flag[0]),
      });
    },
  );

  test("has a code that is today's attempt on its day, and closed before", async () => {
    const play = (day: string) => wonderland(['play', makeDailyCode('GD', day), '--json']);
    expect((await play('2026-03-02')).stderr).toContain('not open yet');
    expect((await play('2026-03-01')).status).toBe(2);
    expect((await play('2026-02-28')).json()[0]).toMatchObject({ game: 'gauntlet', seed: '2026-02-28' });
  });

  test('is dealt once on a server, and can be watched only after one has ended it', async () => {
    const host = await Host.start();
    const [alice, bob] = [await host.player('Alice'), await host.player('Bob')];
    for (const player of [alice, bob]) await player.choose('Gauntlet', 'Daily');
    const [one, two] = host.matches;
    expect((one.record.setup as any).puzzle).toBe((two.record.setup as any).puzzle);
    await bob.press(KEY.escape);
    await bob.choose('Lobby', 'Alice');
    expect(bob.text).toContain('It opens once you have finished your own');
    await bob.press(KEY.escape);
    await bob.choose('Continue');
    await bob.press('x', 'y');
    await bob.sees('the end');
    await bob.press(KEY.escape);
    await bob.choose('Lobby', 'Alice');
    expect(bob.text).toContain('Watching');
  });
});
