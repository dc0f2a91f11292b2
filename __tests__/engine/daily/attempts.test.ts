import fs from 'node:fs';
import path from 'node:path';
import { streakOn } from '../../../src/engine/daily/attempts';
import { practiceStart, startDaily } from '../../../src/engine/daily/start';
import { spectate, watchReplay } from '../../../src/engine/watch';
import { shareOf } from '../../../src/engine/share';
import { Session } from '../../../src/engine/session';
import { FakeClock } from '../../support/clock';
import { wonderland } from '../../support/command';
import { scratchFolder } from '../../support/scratch';
import { testArcade, type SeatOptions } from '../../support/seat';
import { Desk, refuseWrites } from '../../storage/support';

const DAY_MS = 24 * 60 * 60 * 1000;

afterEach(() => jest.restoreAllMocks());

async function daily(options: SeatOptions | Desk = {}) {
  const desk = options instanceof Desk ? options : await Desk.open(options);
  await startDaily(desk, 'quest');
  return desk;
}

const dealt = ({ match: { record } }: Desk) => [record.seed, (record.setup as any).board];

test('players who share a save directory get one board and one seed, and nobody else does', async () => {
  const saves = scratchFolder();
  const [alice, bob] = await Promise.all([daily({ saves }), daily({ saves, user: 'bob' })]);
  const tomorrow = await daily({ saves, clock: new FakeClock(alice.clock.time + DAY_MS) });
  expect(dealt(bob)).toEqual(dealt(alice));
  for (const other of [tomorrow, await daily()]) {
    expect(dealt(other)[0]).not.toEqual(dealt(alice)[0]);
    expect(dealt(other)[1]).not.toEqual(dealt(alice)[1]);
  }
});

test('the first attempt counts, is resumed until it ends, and later ones are practice', async () => {
  const desk = await (await (await daily()).advance(9, 0)).leave();
  expect((await daily(desk)).match.step.number).toBe(9);
  const first = await desk.finish(0);
  expect(first).toMatchObject({ place: 1, streak: 1 });
  expect(shareOf(desk.session, first)?.line).toMatch(
    /^Wonderland 2026-03-01: \d+ turns, cost [\d.]+, luck [-+][\d.]+, streak 1$/,
  );

  const practice = await (await daily(desk)).finish();
  expect(practice.replay.seed).toBe(first.replay.seed);
  expect(practice.ranking).toContain('practice');
  expect(shareOf(desk.session, practice)).toBeUndefined();
  expect((await desk.entries()).map(({ id }) => id)).toEqual([first.replay.id]);
});

test.each<[string, (desk: Desk) => unknown]>([
  ['discarding', (desk) => desk.store.saves.remove(desk.id, 0)],
  ['deleting', (desk) => fs.rmSync(path.join(desk.saves, 'players/user-alice/games'), { recursive: true })],
])('%s the save buys no other attempt, even for a terminal that still has it open', async (_, abandon) => {
  const first = await (await daily()).advance(3);
  await first.match.save();
  await abandon(first);
  expect((await daily(await first.beside())).match.unranked).toBe('practice');
  await first.finish();
  expect(first.match.closed && first.match.endingFor(0)?.streak).toBeUndefined();
  expect(await first.entries()).toEqual([]);
});

test('two terminals that begin at once share one attempt', async () => {
  const saves = scratchFolder();
  const desks = await Promise.all([daily({ saves }), daily({ saves })]);
  for (const desk of desks) await desk.finish();
  expect(await desks[0].entries()).toHaveLength(1);
  expect(await desks[0].store.replays.own()).toHaveLength(1);
});

test('a terminal that is beaten to the attempt goes on with it', async () => {
  const late = await Desk.open();
  const early = await late.beside();
  late.beforeClaims(1, async () => (await (await daily(early)).advance(3)).leave());
  expect((await daily(late)).match).toMatchObject({ unranked: null, closed: false, step: { number: 3 } });
  await late.leave();
});

test.each([/games/, /daily\.json/])(
  'an attempt is not shown, nor spent, while %s cannot be written',
  async (files) => {
    const desk = await Desk.open();
    const refusal = refuseWrites('ENOSPC', files);
    for (let tries = 0; tries < 2; tries++)
      await expect(startDaily(desk, 'quest')).rejects.toThrow('cannot be saved');
    expect(desk.ownSeat).toBeUndefined();
    refusal.mockRestore();
    expect((await (await daily(desk)).finish()).place).toBe(1);
  },
);

test('a quest belongs to the day on which it began, and the next day has its own', async () => {
  const desk = await (await daily({ clock: new FakeClock(Date.parse('2026-03-01T23:59:59Z')) })).advance(3);
  desk.clock.time += 2000;
  expect((await desk.finish()).streak).toBe(1);
  expect(await (await daily(desk)).finish()).toMatchObject({ place: 1, streak: 2 });
  expect((await desk.store.scores.lists()).map(({ day }) => day)).toEqual(['2026-03-01', '2026-03-02']);
});

test.each([
  [[], 0],
  [['2026-02-28', '2026-03-01', '2026-03-02'], 3],
  [['2026-02-28', '2026-03-01'], 2],
  [['2026-02-28', '2026-03-02'], 1],
  [['2026-02-27', '2026-02-28'], 0],
])('on 2 March, finishing on %j is a streak of %i', (finished, streak) => {
  expect(streakOn({ begun: finished, finished }, '2026-03-02')).toBe(streak);
});

test("others' games of today open once your own has ended", async () => {
  const alice = await daily();
  const bob = await alice.beside({ user: 'bob' });
  await expect(spectate(bob, alice.match)).rejects.toThrow('once you have finished');
  const { replay } = await alice.finish();
  await expect(watchReplay(bob, replay)).rejects.toThrow('once you have finished');
  await daily(bob);
  bob.clock.time += DAY_MS;
  await expect(watchReplay(bob, replay)).rejects.toThrow('once you have finished');
  await bob.finish();
  const carol = await alice.beside({ user: 'carol', clock: new FakeClock(bob.clock.time) });
  for (const desk of [bob, carol]) {
    await watchReplay(desk, replay);
    expect(desk.watched?.record.id).toBe(replay.id);
  }
});

test("giving up does not open others' games of today", async () => {
  const alice = await daily();
  const { replay } = await alice.finish();
  const bob = await daily(await alice.beside({ user: 'bob' }));
  const { id } = bob.match.record;
  await bob.leave();
  await bob.store.saves.remove(id, bob.clock.time);
  await expect(watchReplay(bob, replay)).rejects.toThrow('once you have finished');
});

test('a guest has no daily quest', async () => {
  const session = await Session.open(testArcade({ hosted: true }), {
    player: { id: 'guest-1', guest: true },
    fail: () => undefined,
  });
  await expect(startDaily({ session } as Desk, 'quest')).rejects.toThrow('SSH key');
});

test('the computer plays the daily quest only after the attempt has ended', async () => {
  const desk = await daily();
  await expect(practiceStart(desk.session, 'quest', '2026-03-01')).rejects.toMatchObject({ exitCode: 2 });
  const { replay } = await desk.finish();
  expect((await practiceStart(desk.session, 'quest', '2026-03-01')).record).toMatchObject({
    seed: replay.seed,
    setup: replay.setup,
  });
});

test.each([['--json'], ['--auto'], ['--seed', 'x'], ['--board', 'x']])(
  '--daily refuses %s before an attempt',
  async (...option) => {
    const saves = scratchFolder();
    const refusal = await wonderland(['quest', '--daily', ...option, '--saves', saves]);
    expect(refusal).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(option[0]!) });
    expect(fs.readdirSync(saves)).toEqual([]);
  },
);
