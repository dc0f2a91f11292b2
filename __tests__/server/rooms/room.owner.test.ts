// A room is its owner's until they hand it over or close it.
import { newQuest } from '../../../src/games/quest/new-game';
import { deal, Dealer } from '../../../src/server/rooms/dealer';
import { KEY } from '../../support/emulator';
import { seedWhere, stepsOf } from '../../support/plans';
import { Classroom, COUNTDOWN_MS, GUEST } from './support';

const OWNERS_ITEMS = /Remove someone|Rename someone|Open to|Time limit|End the round|Computer players/;

describe('while the owner is away', () => {
  test('the longest present may start a round, and do nothing more', async () => {
    const at = await Classroom.start();
    const ann = await at.open('Ann');
    const [bob, cat] = [await at.join('Bob'), await at.join('Cat')];
    await ann.drop();
    expect(bob.text).not.toMatch(OWNERS_ITEMS);
    expect(() => at.room.start(at.memberCalled('Cat').id)).toThrow("The room's owner starts");
    await at.begin(bob);
    await cat.sees('try 1 of 5');
    await bob.press(KEY.escape);
    await bob.sees('Back to your game');
    expect(bob.text).not.toMatch(OWNERS_ITEMS);
    await (await at.join('Ann')).press(KEY.escape);
    expect(at.room.roster.owner?.name).toBe('Ann');
  });

  test('nobody starts a round if the owner does not play', async () => {
    const at = await Classroom.start();
    const ann = await at.open('Ann');
    await ann.choose('You');
    const [bob] = [await at.join('Bob'), await at.join('Cat')];
    await ann.drop();
    await bob.sees('When Ann is back');
    expect(bob.text).not.toContain('Start');
    expect(() => at.room.start(at.memberCalled('Bob').id)).toThrow("The room's owner starts");
  });
});

describe('Leave', () => {
  test('keeps the room for an owner who comes back later, also over a restart', async () => {
    const at = await Classroom.start();
    const ann = await at.open('Ann');
    await at.join('Bob');
    await ann.choose('Leave', 'Come back later');
    await ann.sees('Your seat is kept');
    await at.restart();
    expect((await at.join('Bob')).text).not.toMatch(OWNERS_ITEMS);
    await (await at.join('Ann')).sees('Remove someone');
  });

  test('hands the room to the person chosen', async () => {
    const at = await Classroom.start();
    const ann = await at.open('Ann');
    const [bob, cat] = [await at.join('Bob'), await at.join('Cat')];
    await at.handOver(ann, 'Cat');
    await cat.sees('This room is now yours');
    await bob.sees('Cat starts the round');
    expect((await at.join('Ann')).text).not.toMatch(OWNERS_ITEMS);
  });

  test('closes the room in mid-round, and its results are kept', async () => {
    const at = await Classroom.start();
    const [ann, bob] = [await at.open('Ann'), await at.join('Bob')];
    const screen = await at.bigScreen();
    await at.begin(ann);
    await at.fight(bob, at.poorPlan().plan);
    await ann.press(KEY.escape);
    await ann.choose('Leave', 'Close the room');
    await ann.press('y');
    await bob.sees(`Room ${at.code} has closed.`);
    await screen.sees('This room has closed');
    expect((await at.host.run(`room ${at.code}`)).status).toBe(2);
    await at.restart();
    expect(await at.results()).toMatchObject({ players: [{ name: 'Bob', points: 1 }, { name: 'Ann' }] });
  });
});

test('a removal is logged, changes nothing for the others, and can be undone', async () => {
  const at = await Classroom.start();
  const [ann, bob] = [await at.open('Ann'), await at.join('Bob')];
  await at.begin(ann);
  await at.fight(bob, at.puzzle.bestPlan);
  await at.fight(ann, at.poorPlan().plan);
  await at.host.wait(300_000);
  const before = await at.results();
  await at.remove(ann, 'Bob');
  await at.host.logged(new RegExp(`room ${at.code}: "Ann" removed "Bob"`));
  expect((await at.results()).players).toEqual(before.players.slice(1));
  await ann.choose('Remove someone', 'Bob');
  await at.host.logged(/"Ann" undid the removal of "Bob"/);
  expect(await at.results()).toEqual(before);
  await (await at.join('Bob')).sees('Your game');
});

test("a removed runner's token stands still, also over a restart, until the removal is undone", async () => {
  const at = await Classroom.start();
  const ann = await at.open('Ann', 'race');
  const bob = await at.join('Bob');
  await at.begin(ann);
  const turnsOf = () => (at.room.round!.board!.step.position as any).runners.map(({ turns }: any) => turns);
  await bob.press(' ');
  at.room.seating.remove(at.memberCalled('Bob').id);
  await ann.press(' ');
  expect(turnsOf()).toEqual([1, 0]);
  await at.restart();
  const back = await at.join('Ann');
  await back.press(' ');
  expect(turnsOf()).toEqual([2, 0]);
  at.room.seating.readmit(at.memberCalled('Bob').id);
  await at.host.waitUntil(() => turnsOf()[0] === 3);
  expect(turnsOf()).toEqual([3, 1]);
});

test('the owner renames a guest, who has that name everywhere and cannot change it', async () => {
  const at = await Classroom.start();
  const ann = await at.open('Ann');
  const rude = await at.join('Rude', GUEST);
  await ann.choose('Rename someone', 'Rude');
  await ann.press('Ann', KEY.enter);
  await ann.sees('Someone else has that name');
  await ann.press('\x15', 'Pupil 1', KEY.enter);
  await rude.sees('changed your name to Pupil 1');
  await at.host.logged(/"Ann" renamed "Rude" to "Pupil 1"/);
  await rude.choose('Name');
  await rude.press('Rude', KEY.enter);
  await rude.sees('was given by');
  const ticket = at.memberCalled('Pupil 1').ticket;
  expect(await at.host.command('kick', 'Pupil 1')).toMatchObject({ status: 0 });
  await at.restart();
  await at.call('Rude', `room ${at.code}-${ticket}`, GUEST);
  expect(JSON.parse((await at.host.command('who', '--json')).stdout).players).toMatchObject([
    { name: 'Pupil 1' },
  ]);
  expect((await at.table()).map(([name]) => name)).toEqual(['Ann', 'Pupil 1']);
});

test('a computer player gives up its name to a person', async () => {
  const at = await Classroom.start();
  await (await at.open('Ann')).choose('Computer players');
  await at.join('Dodo', GUEST);
  expect((await at.standings()).players).toMatchObject([
    { name: 'Ann' },
    { name: 'Lory', computer: true },
    { name: 'Dodo', computer: false },
  ]);
});

test('someone who presses nothing is not placed when a Quest opens with a double', async () => {
  const at = await Classroom.start();
  const ann = await at.open('Ann', 'quest');
  const bob = await at.join('Bob');
  const seed = seedWhere((each) => {
    const [one, other] = stepsOf(newQuest('Ann'), each, 1).at(-1)!.position.dice;
    return one === other;
  });
  jest
    .spyOn(Dealer.prototype, 'take')
    .mockImplementation((game, level) => ({ seed, dealt: deal(at.host.arcade, game, level, seed) }));
  await ann.choose('Start');
  await at.host.wait(COUNTDOWN_MS);
  await bob.press(KEY.enter);
  await at.host.wait(3000);
  expect(at.matchOf('Ann').choices).not.toEqual([]);
  at.room.end();
  expect(await at.table()).toEqual([
    ['Bob', 1, 1],
    ['Ann', null, 0],
  ]);
});

test('the big screen is idle only once its room has closed, and tells the way back', async () => {
  const at = await Classroom.start({ idleTimeout: 60, roomTimeout: 600 });
  await (await at.open('Ann')).drop();
  const [screen, other] = [await at.bigScreen(), await at.bigScreen()];
  await at.host.wait(590_000);
  await other.press('q');
  await other.reads(`To show the room again: ssh -t -p ${at.host.port} 127.0.0.1 standings ${at.code}`);
  await at.host.wait(60_000);
  await screen.sees('This room has closed');
  await at.host.wait(10_000);
  await screen.reads('Nothing has happened for 1 minute');
  expect(screen.raw).not.toContain('To show the room again');
});
