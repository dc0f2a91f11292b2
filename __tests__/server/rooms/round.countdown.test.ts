// The games' screens are made in the countdown's last second, and must not show or take a key before its end.
import { KEY } from '../../support/emulator';
import { Classroom, COUNTDOWN_MS } from './support';

const JUST_BEFORE_MS = 100;
const GAME_CLOCK = /\d:00/;

async function inLastSecond(game: string) {
  const at = await Classroom.start();
  const ann = await at.open('Ann', game);
  const bob = await at.join('Bob');
  const cat = await at.join('Cat', { pty: false });
  await ann.choose('Start');
  await at.host.wait(COUNTDOWN_MS - JUST_BEFORE_MS);
  expect(at.host.frontOf('Bob').session.ownSeat).toBeDefined();
  return { at, ann, bob, cat };
}

test.each([
  ['gauntlet', '5:00 left'],
  ['quest', '10:00 left'],
  ['race', '10:00 left'],
])('nobody sees or plays a %s early', async (game, clock) => {
  const { at, bob } = await inLastSecond(game);
  const sent = bob.raw;
  expect(bob.text).toContain('Round 1');
  expect(sent).not.toMatch(GAME_CLOCK);
  await bob.press('1', 'f', ' ', KEY.enter);
  bob.channel.setWindow(30, 100, 0, 0);
  await at.host.settle();
  expect(bob.raw).toBe(sent);

  await at.host.wait(JUST_BEFORE_MS);
  await bob.sees(clock);
  expect(bob.raw).toMatch(GAME_CLOCK);
  expect(at.room.partOf(at.memberCalled('Bob').id)!.seconds).toEqual([]);
});

test.each(['gauntlet', 'race'])(
  'a %s that is called off in the last second leaves no trace',
  async (game) => {
    const { at, ann, bob } = await inLastSecond(game);
    at.room.end();
    await at.host.wait(COUNTDOWN_MS);
    await bob.sees('Ann starts the round');
    // Not even for a moment: the same puzzle may be dealt again.
    expect(bob.raw).not.toMatch(GAME_CLOCK);
    expect(await at.standings()).toMatchObject({ phase: 'waiting', round: 0 });
    await at.begin(ann);
    await bob.sees(':00 left');
  },
);

test('someone who is removed in the last second never sees the game', async () => {
  const { at, ann, bob } = await inLastSecond('gauntlet');
  at.room.seating.remove(at.memberCalled('Bob').id);
  await at.host.wait(JUST_BEFORE_MS);
  await bob.sees('You were removed');
  expect(bob.raw).not.toMatch(GAME_CLOCK);
  await ann.sees('5:00 left');
});

test('someone who drops in the last second comes back to their game, and a newcomer gets one', async () => {
  const { at, bob } = await inLastSecond('quest');
  await bob.drop();
  const callers = [await at.join('Bob'), await at.join('Late')];
  await at.host.wait(JUST_BEFORE_MS);
  for (const caller of callers) await caller.sees('10:00 left');
  expect(at.room.round!.games).toHaveLength(4);
});

test('a restart in the last second costs nobody any time', async () => {
  const { at, bob } = await inLastSecond('race');
  await at.restart();
  expect(bob.raw).not.toMatch(GAME_CLOCK);
  const back = await at.join('Bob');
  expect([at.room.phase, at.room.round!.games]).toEqual(['countdown', []]);
  await at.join('Ann');
  await at.host.wait(COUNTDOWN_MS);
  await back.sees('10:00 left');
  await at.host.waitUntil(() => at.room.round!.board!.choices.length > 0);
});
