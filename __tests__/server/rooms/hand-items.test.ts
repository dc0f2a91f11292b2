import { ANNOUNCEMENT_MS } from '../../../src/engine/session';
import { charactersOf } from '../../../src/games/common/puzzle/deal/guards';
import { CHARACTERS } from '../../../src/server/rooms/aliases';
import { withTodaysNames } from '../../../src/engine/todays-names';
import { withAliases } from '../../../src/server/rooms/aliases';
import type { RoomState } from '../../../src/storage/rooms';
import { KEY } from '../../support/emulator';
import { Lesson } from './lesson';
import { runAs } from './term-support';

describe('a pause', () => {
  test('stops the clock and the computers, puts the games away, and gives back a plan as it was left', async () => {
    const { at, owner, pupils } = await Lesson.open(['Ann']);
    at.room.setComputers(1);
    const screen = await at.bigScreen();
    await at.begin(owner);
    await pupils.Ann.press('2', '1');
    await owner.choose('Pause');
    await at.host.wait(400_000);
    expect(await at.standings()).toMatchObject({ over: false, paused: true, secondsLeft: 300 });
    expect(at.matchOf('Dodo').choices).toEqual([]);
    await Promise.all([pupils.Ann.sees('The round is paused'), screen.sees('paused')]);
    expect(pupils.Ann.text).not.toMatch(/Guards|Back to your game/);
    await owner.choose('Go on');
    await pupils.Ann.sees(/fought 2nd[^]*fought 1st/);
    await at.host.wait(10_000);
    expect(await at.standings()).toMatchObject({ paused: false, secondsLeft: 290 });
  });

  test('outlasts a restart, and holds for a latecomer too', async () => {
    const { at, owner } = await Lesson.open(['Ann', 'Bob']);
    await at.begin(owner);
    await owner.choose('Add a minute', 'Pause');
    await at.restart();
    const [ann, late] = [await at.join('Ann'), await at.join('Cy')];
    await at.host.wait(20_000);
    await Promise.all([ann, late].map((each) => each.sees('The round is paused')));
    expect(await at.standings()).toMatchObject({ paused: true, secondsLeft: 360 });
    await (await at.join('Tea')).choose('Go on');
    await Promise.all([ann, late].map((each) => each.sees('Guards')));
  });

  test('throws for nobody in a race, and leaves each runner the whole time for a throw', async () => {
    const { at, owner } = await Lesson.open(['Ann', 'Bob'], 'race');
    await at.begin(owner);
    await at.host.wait(4000);
    await owner.choose('Pause');
    await at.host.wait(60_000);
    await owner.choose('Go on');
    await at.host.wait(4000);
    expect(at.matchOf('Ann').choices).toEqual([]);
    await at.host.wait(1500);
    expect(at.matchOf('Ann').choices).not.toEqual([]);
  });
});

test('a minute more is for this round only', async () => {
  const { at, owner } = await Lesson.open(['Ann', 'Bob']);
  await at.begin(owner);
  await owner.choose('Add a minute');
  await at.host.wait(359_000);
  expect(at.room.phase).toBe('playing');
  await at.host.wait(1000);
  expect([at.room.phase, at.room.state.terms.seconds]).toEqual(['over', 300]);
});

test('a practice round has places and no points, and the next round counts', async () => {
  const lesson = await Lesson.open(['Ann', 'Bob']);
  await lesson.owner.choose('Practice');
  await lesson.win('Ann', 'Bob');
  await lesson.pupils.Bob.sees('Practice: no points');
  expect(await lesson.at.table()).toEqual([
    ['Ann', 1, 0],
    ['Bob', 2, 0],
  ]);
  await lesson.win('Bob', 'Ann');
  expect(await lesson.points()).toEqual({ Ann: 1, Bob: 2 });
});

test('a round that is struck out gives no points until it is chosen again', async () => {
  const lesson = await Lesson.open(['Ann', 'Bob']);
  await lesson.win('Ann', 'Bob');
  await lesson.win('Bob');
  await lesson.owner.choose('Strike a round out', 'Round 1', 'Yes');
  expect(await lesson.points()).toEqual({ Ann: 0, Bob: 1 });
  const { stdout } = await runAs(lesson.at, 'Tea', `results ${lesson.at.code} --csv`);
  expect(stdout).toMatch(/Round 1[^"]*\(struck out\)[^]*,1,Bob,1,[^]*,,Ann,0,/);
  await lesson.owner.sees(/Round 1 +struck out/);
  await lesson.owner.choose('Round 1');
  expect(await lesson.points()).toEqual({ Ann: 2, Bob: 2 });
});

test('Wonderland names replace chosen ones on every screen but those of the owner, and can be taken back', async () => {
  const lesson = await Lesson.open(['Quentin'], 'race');
  const { at, owner, pupils } = lesson;
  await owner.choose('Names', 'Players go by');
  const { alias } = at.memberCalled('Quentin');
  await owner.sees(new RegExp(`${alias} +Quentin`));
  await pupils.Quentin.sees(`you go by ${alias}`);
  await owner.press(KEY.escape);
  const [reader, screen] = [await at.join('Xavier', { pty: false }), await at.bigScreen()];
  await at.join('Yolanda');
  await at.begin(owner);
  await pupils.Quentin.press('g', KEY.space);
  await at.host.wait(7000);
  await lesson.end();
  await reader.reads(`1st ${alias}`);
  await reader.press('all games\n', '1\n');
  const printed = (await at.host.run(`standings ${at.code}`)).stdout;
  for (const text of [reader.raw, screen.raw, printed]) expect(text).not.toMatch(/Quentin|Yolanda/);
  expect(JSON.stringify(await at.results())).toContain('Quentin');
  await owner.choose('Names', 'Players go by');
  await screen.sees('Quentin');
});

test("a runner's own replay of a race keeps the others' Wonderland names", async () => {
  const { at, owner } = await Lesson.open(['Quentin', 'Yolanda'], 'race');
  await owner.choose('Names', 'Players go by');
  await owner.press(KEY.escape);
  await at.begin(owner);
  while (at.room.running) await at.host.wait(60_000);
  const { session } = at.host.frontOf('Yolanda');
  const [{ name }] = await session.store.replays.own();
  const replay = await withTodaysNames(session, (await session.store.replays.document(name).read())!);
  expect(JSON.stringify(replay.setup)).toContain(at.memberCalled('Quentin').alias);
  expect(JSON.stringify(replay.setup)).not.toContain('Quentin');
});

test('200 members all get different Wonderland names, and none is a real one', () => {
  const members = Array.from({ length: 200 }, (_, id) => ({
    id,
    player: `p${id}`,
    name: id ? `P${id}` : 'alice',
    plays: true,
  }));
  const aliases = withAliases({ aliases: true, members } as unknown as RoomState).members.map(
    ({ alias }) => alias,
  );
  expect(new Set(aliases).size).toBe(200);
  expect(aliases.filter((alias) => !alias || alias === 'Alice' || /\d/.test(alias))).toEqual([]);
});

describe('the finale', () => {
  test("the table goes by points, with who moved up, and the podium is the lesson's and not the last round's", async () => {
    const lesson = await Lesson.open(['Ann', 'Bob', 'Cy']);
    const { at, owner, pupils } = lesson;
    const [reader, screen] = [await at.join('Di', { pty: false }), await at.bigScreen()];
    await lesson.play((at) => ({
      Ann: [at.puzzle.bestPlan],
      Bob: [at.poorPlan().plan],
      Cy: [[], at.poorPlan().plan],
    }));
    await lesson.win('Cy', 'Ann');
    await pupils.Cy.sees(
      /1 Ann .* 4 │[^]*2 Cy +▲1 .* 3 │[^]*3 Bob .* 2 │[^]*You are 2nd of 4, 1st in this round/,
    );
    await screen.sees(/won by Cy[^]*Ann[^]*Cy +▲1/);
    await reader.reads('2nd Cy: score 100, tries 1, 2 points, 3 in all, up 1 place.');
    expect((await at.standings()).players[0]).toMatchObject({ name: 'Cy', place: 1, rank: 2, moved: 1 });
    await owner.choose('Finish');
    await Promise.all([screen.sees(/won by Ann[^]*4 points/), pupils.Bob.sees(/The podium[^]*You are 3rd/)]);
    await reader.reads('The podium for rounds 1 to 2: won by Ann.');
    expect(screen.text).not.toContain('0 points');

    await lesson.win('Bob');
    expect(screen.text).not.toContain('podium');
    await owner.choose('Finish', 'Since the last finish');
    await screen.sees(/round 3 · won by Bob/);
    await owner.choose('Back to the table', 'Finish', 'All rounds');
    await screen.sees(/rounds 1 to 3 · won by Ann/);
  });

  test('the big screen names five until the owner asks for all, and the last player sees their own place', async () => {
    const names = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];
    const lesson = await Lesson.open(names);
    const screen = await lesson.at.bigScreen();
    const named = () => names.filter((name) => screen.text.includes(name));
    await lesson.at.begin(lesson.owner);
    expect(named()).toEqual([]);
    for (const name of names) await lesson.choose(name, name > 'F' ? [] : lesson.at.puzzle.bestPlan);
    await lesson.end();
    expect(named()).toEqual(names.slice(0, 5));
    await Promise.all([screen.sees('2 more'), lesson.pupils.Gus.sees('You are 6th of 7')]);
    await lesson.owner.choose('Names', 'Big screen names');
    expect(named()).toEqual(names);
  });
});

test('an owner who does not play has the next thing to do under the cursor', async () => {
  const lesson = await Lesson.open(['Ann', 'Bob']);
  const { at, owner } = lesson;
  await at.begin(owner);
  await owner.press(KEY.enter);
  await owner.sees(/PAUSED[^]*> Go on/);
  await owner.press(KEY.enter);
  await lesson.choose('Ann', []);
  await lesson.end();
  await owner.sees(/> Debrief[^]* more below /);
});

test("a Wonderland name stands in a player's game too, when another watches it later", async () => {
  const lesson = await Lesson.open(['Quentin', 'Xavier']);
  await lesson.win('Quentin', 'Xavier');
  await lesson.owner.choose('Names', 'Players go by');
  const reader = await lesson.at.join('Xavier', { pty: false });
  await reader.press('winner\n', 's\n');
  await reader.reads(`${lesson.at.memberCalled('Quentin').alias} solves the gauntlet`);
  expect(reader.raw).not.toContain('Quentin');
});

test("the lobby lists no game that was played under a Wonderland name, and its player's own list does", async () => {
  const lesson = await Lesson.open(['Quentin', 'Xavier']);
  const { at, owner } = lesson;
  await lesson.win('Xavier');
  await owner.choose('Names', 'Players go by');
  await owner.press(KEY.escape);
  await lesson.win('Quentin');
  // The lobby offers replays only to someone who is alone.
  await at.restart();
  const quentin = await at.host.call('Quentin', { key: at.host.keyOf('Quentin') });
  await quentin.choose('Lobby');
  await quentin.sees('Xavier scored');
  expect(quentin.text).not.toContain('Quentin scored');
  await quentin.press(KEY.escape);
  await quentin.choose('Replays');
  await quentin.sees('Quentin scored');
});

test('no Wonderland name is that of a hero or a foe', async () => {
  const { campaigns } = (await Lesson.open([])).at.host.arcade;
  const dealt = (['small', 'middling', 'large'] as const).map(charactersOf);
  const casts = [...(await campaigns.studies()), ...(await campaigns.all())].map(({ cast }: any) => cast);
  const words = JSON.stringify([dealt, casts]).split(/\W+/);
  expect(words).toEqual(expect.arrayContaining(['Alice', 'Bill', 'Snark']));
  expect(CHARACTERS.filter((name) => words.includes(name))).toEqual([]);
});

test('a Wonderland name does not stay over the puzzle', async () => {
  const { at, owner, pupils } = await Lesson.open(['Quentin', 'Yolanda']);
  await owner.choose('Names', 'Players go by');
  await owner.press(KEY.escape);
  await at.begin(owner);
  await pupils.Quentin.sees('try 1 of 5');
  expect(pupils.Quentin.text).not.toContain('you go by');
  const late = await at.join('Xavier');
  await late.sees(/try 1 of 5[^]*you go by/);
  await at.host.wait(ANNOUNCEMENT_MS + 1000);
  expect(late.text).not.toContain('you go by');
});

test("the next round's chosen puzzle is named on the big screen and to those who wait", async () => {
  const lesson = await Lesson.open(['Ann', 'Bob']);
  const screen = await lesson.at.bigScreen();
  await lesson.win('Ann');
  await lesson.owner.choose('Puzzle', 'Shelled study');
  await screen.sees('Next round: Gauntlet · Shelled study');
  await lesson.pupils.Ann.sees('Shelled study');
});
