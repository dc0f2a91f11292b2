// A round of each kind, over SSH, with a drop, a latecomer, an owner who leaves and a restart.
import { placed, type CaucusPosition } from '../../../src/games/race/caucus/rules';
import type { QuestPosition } from '../../../src/games/quest/rules';
import { optionValues, type QuestSolution } from '../../../src/games/quest/solver/solution';
import type { Caller } from '../support';
import { KEY } from '../../support/emulator';
import { Classroom, COUNTDOWN_MS, GUEST } from './support';

const PLAIN = { pty: false } as const;

function ticketOn(caller: Caller) {
  return /room ([A-Z]{4}-[A-Z]{4})/.exec(caller.text)![1];
}

async function leave(at: Classroom, owner: Caller, heir: string) {
  if (owner.shows('Esc room')) await owner.press(KEY.escape);
  await at.handOver(owner, heir);
  await owner.sees('Lobby');
}

async function historyOf({ host }: Classroom, name: string) {
  return JSON.parse(
    (await host.run('history --json', { username: name, privateKey: host.keyOf(name) })).stdout,
  ).games;
}

test('a round of Gauntlet', async () => {
  const at = await Classroom.start();
  const ann = await at.open('Ann');
  let bob = await at.join('Bob');
  let gil = await at.join('Gil', GUEST);
  const ticket = ticketOn(gil);
  await at.join('Idle');
  await ann.sees(/Ann[^]*Bob[^]*Gil[^]*Idle/);
  await at.begin(ann);
  for (const caller of [ann, bob, gil]) await caller.sees('5:00 left · no place yet');
  await gil.sees(`${ticket} · 5:00 left`);
  const [best, poor] = [at.puzzle.bestPlan, at.poorPlan()];

  for (const caller of [ann, bob]) await at.fight(caller, poor.plan);
  await bob.drop();
  await at.host.wait(10_000);
  await gil.press('c', ...best.map(String), 'f');
  await leave(at, ann, 'Gil');
  await at.restart();

  expect(await at.standings()).toMatchObject({ game: 'gauntlet', round: 1, over: false, secondsLeft: 290 });
  await at.host.wait(20_000);
  bob = await at.join('Bob');
  await bob.sees(/4:50 left · 2nd of 4.*try 2 of 5/);
  gil = await at.call('someone', `room ${ticket}`, GUEST);
  await gil.sees('You have finished');
  expect(gil.text).not.toMatch(/Your game|Winner|best plan/);
  const late = await at.join('Late');
  await late.sees('4:50 left');
  await at.host.wait(5000);
  await at.fight(bob, best);
  await at.fight(late, best);
  await at.host.wait(10_000);
  expect((await at.standings()).over).toBe(false);
  await gil.choose('End the round');
  await gil.press('y');

  expect((await at.standings()).players).toMatchObject([
    { name: 'Gil', place: 1, score: 100, points: 3 },
    { name: 'Late', place: 1, score: 100, points: 3 },
    { name: 'Bob', place: 3, score: 100, points: 2 },
    { name: 'Ann', place: 4, score: poor.score, points: 1 },
    { name: 'Idle', place: null, score: null, points: 0 },
  ]);
  await late.choose("Winner's game");
  await late.sees('Replay · Gauntlet');
  await gil.choose('Your game');
  await gil.sees('A best plan');
  await gil.press(KEY.escape);
  for (const name of ['Ann', 'Bob'])
    expect(await historyOf(at, name)).toMatchObject([{ game: 'gauntlet', ranked: false }]);
  expect(await historyOf(at, 'Idle')).toEqual([]);
  expect(await at.host.entries()).toEqual([]);

  // Points add up, and the countdown takes everyone out of whatever they were looking at.
  await gil.press('n');
  await late.sees('Round 2 · Gauntlet');
  await at.host.wait(COUNTDOWN_MS);
  await at.fight(bob, at.puzzle.bestPlan);
  await at.host.wait(300_000);
  expect(await at.table()).toEqual([
    ['Bob', 1, 3],
    ['Gil', null, 3],
    ['Late', null, 3],
    ['Ann', null, 1],
    ['Idle', null, 0],
  ]);
});

/** Plays in plain mode, by the best choices after `blunders` that cost something. Resolves to their cost. */
async function quest(at: Classroom, name: string, caller: Caller, { choices = Infinity, blunders = 0 } = {}) {
  const match = at.matchOf(name);
  let cost = 0;
  for (let made = 0; made < choices; made++) {
    while (match.step.due.length === 0 && !match.over) await caller.press('s\n');
    if (match.over) break;
    const values = optionValues(match.solution as QuestSolution, match.step.position as QuestPosition);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const value = most > least && blunders-- > 0 ? most : least;
    cost += value - least;
    await caller.press(`${'abc'[values.indexOf(value)]}\n`);
  }
  return cost;
}

test('a round of Quest', async () => {
  const at = await Classroom.start();
  const ann = await at.open('Ann', 'quest');
  let bob = await at.join('Bob', PLAIN);
  let cat = await at.join('Cat', PLAIN);
  await at.begin(ann);
  await ann.sees('10:00 left');
  await ann.press('?');
  await ann.sees('the room; the clock runs on');
  expect(ann.text).not.toContain('a hint');
  await ann.press(KEY.escape, 'h');
  await ann.sees('There are no hints in a room');
  await at.host.wait(2000);
  await ann.press(KEY.enter);
  await leave(at, ann, 'Bob');
  const cost = await quest(at, 'Bob', bob, { choices: 8, blunders: 1 });
  await quest(at, 'Cat', cat, { choices: 3 });
  const bobsChoices = [...at.matchOf('Bob').choices];
  await bob.drop();
  await at.restart();

  [cat, bob] = [await at.join('Cat', PLAIN), await at.join('Bob', PLAIN)];
  expect(at.matchOf('Bob').choices).toEqual(bobsChoices);
  await quest(at, 'Bob', bob);
  await quest(at, 'Cat', cat);
  const late = await at.join('Late', PLAIN);
  await at.host.wait(5000);
  await bob.reads('You have finished');
  expect(bob.raw).not.toMatch(/cost|luck(?!!| does)|Challenge code/i);
  expect((await at.standings()).players.map(({ score }) => score)).toEqual([null, null, null, null]);
  await quest(at, 'Late', late);
  await at.host.wait(5000);

  expect(cost).toBeGreaterThan(0);
  expect(await at.standings()).toMatchObject({
    game: 'quest',
    over: true,
    players: [
      { name: 'Cat', place: 1, score: 0, points: 3 },
      { name: 'Late', place: 1, score: 0, points: 3 },
      { name: 'Bob', place: 3, score: expect.closeTo(cost, 5), points: 2 },
      { name: 'Ann', place: 4, score: null, points: 1 },
    ],
  });
  await bob.reads(`3rd Bob: cost ${cost.toFixed(2)}`);
  expect(bob.raw).toContain('Start the next round');
  expect(cat.raw).not.toContain('Start the next round');
  expect([await historyOf(at, 'Bob'), await historyOf(at, 'Ann')]).toMatchObject([[{ game: 'quest' }], []]);
});

test('a round of the Caucus race', async () => {
  const at = await Classroom.start();
  const ann = await at.open('Ann', 'race');
  let bob = await at.join('Bob');
  const cat = await at.join('Cat', PLAIN);
  await at.join('Idle');
  await at.begin(ann);
  const position = () => at.room.round!.board!.step.position as CaucusPosition;
  await ann.press(' ');
  await bob.press(' ');
  await cat.press('\n');
  expect(position()).toMatchObject({ turns: 0, waiting: [3] });
  await at.host.wait(5000);
  expect(position().turns).toBe(1);
  await bob.drop();
  await leave(at, ann, 'Cat');
  const before = position();
  await at.restart();

  const late = await at.join('Late');
  await late.sees('You play from the next round');
  await late.sees('The clock stands still');
  await at.host.wait(20_000);
  expect(position()).toEqual(before);
  bob = await at.join('Bob');
  await bob.sees(/:\d\d left +turn 2[^]*Your token: 2 · \d.. of 4/);
  expect((await at.standings()).secondsLeft).toBe(595);
  await late.choose('Watch');
  await late.sees(/Runners[^]*Esc back/);
  await at.host.waitUntil(() => at.room.phase === 'over');

  // Idle never threw, and so is not placed.
  const order = placed(position().runners.slice(0, 3));
  const expected = order.map(({ seat, place, runner }) => ({
    name: ['Ann', 'Bob', 'Cat'][seat],
    place,
    score: runner.cell,
    points: 1 + order.filter((other) => other.place > place).length,
  }));
  expect((await at.standings()).players).toMatchObject([
    ...expected,
    { name: 'Idle', place: null, points: 0 },
    { name: 'Late', place: null, points: 0 },
  ]);
  expect(await historyOf(at, 'Bob')).toMatchObject([{ game: 'caucus', name: 'Bob' }]);
  // Cat owns the room and is away, and Late has been there longest.
  await late.press('n');
  await at.host.wait(COUNTDOWN_MS);
  expect(position().runners).toHaveLength(2);
});

test.each(['quest', 'race'])(
  'a %s that the time limit cuts short can be watched as far as it went',
  async (game) => {
    const at = await Classroom.start();
    const ann = await at.open('Ann', game);
    const bob = await at.join('Bob', PLAIN);
    await at.begin(ann);
    await at.host.waitUntil(() => at.matchOf('Ann').awaited.length > 0);
    await ann.press(KEY.enter);
    await at.host.wait(6000);
    await ann.press(KEY.escape);
    await ann.choose('End the round');
    await ann.press('y');
    expect(at.matchOf('Ann').over).toBe(false);

    await ann.choose("Winner's game");
    await ann.press('s');
    await at.host.waitUntil(() => ann.shows('play again'));
    await ann.press(KEY.right);
    await ann.sees('the end');
    await bob.press("winner's\n");
    await bob.reads('Replay of');
    await at.host.waitUntil(() => /Replay of[^]*Leave/.test(bob.raw));
    expect(await historyOf(at, 'Ann')).toEqual([]);
  },
);
