import { figuresOf } from '../../../src/games/common/puzzle/solver/figures';
import { KEY } from '../../support/emulator';
import {
  goHome,
  homeworkPuzzle,
  keptRoom,
  kill,
  lesserPlans,
  runAs,
  setHomework,
  skipTo,
  TITLE,
} from './term-support';

test('three weeks: two lessons and a homework add up to one table', async () => {
  // Monday 2 March in Auckland, where it is 13 hours later.
  const first = await keptRoom(['Ann', 'Bob', 'Cat'], { time: Date.parse('2026-03-01T05:00:00Z') });
  const { at } = first;
  let {
    teacher,
    pupils: [ann, bob, cat],
  } = first;
  await at.host.command('time-zone', 'Pacific/Auckland');
  await goHome(at, teacher, ann, bob, cat);
  await skipTo(at, '2026-03-01T20:00:00Z');

  // The first lesson. Cat tries the boss alone, which is hopeless, and so scores 0.
  [teacher, ann, bob, cat] = [
    await at.join('Teacher'),
    await at.join('Ann'),
    await at.join('Bob'),
    await at.join('Cat'),
  ];
  await at.begin(teacher);
  const one = { best: at.puzzle.bestPlan, lesser: lesserPlans(at.puzzle)[0] };
  expect(figuresOf(at.puzzle, []).score).toBe(0);
  await at.fight(ann, one.best);
  await at.fight(bob, one.lesser.plan);
  at.matchOf('Cat').bus.emit('command', { type: 'choose', seat: 0, choice: [] });
  await teacher.choose('End the round');
  await teacher.press('y');
  await teacher.choose('Rename someone', 'Bob');
  await teacher.press('Robert', KEY.enter, KEY.escape);
  await setHomework(teacher);
  expect(ann.shows(/Homework +6 days left/)).toBe(true);
  await goHome(at, teacher, ann, bob, cat);

  // Wednesday, after a restart. Ann finds the homework in her main menu, and is at it when the server is killed.
  await at.restart();
  await skipTo(at, '2026-03-04T05:00:00Z');
  expect(at.host.server.services.rooms.inMemory).toEqual([]);
  ann = await at.host.player('Ann');
  expect([ann.shows(/Homework +4 days left/), ann.shows(TITLE)]).toEqual([true, true]);
  await ann.choose('Homework');
  await ann.sees('homework · 4 days left');
  const puzzle = homeworkPuzzle(at);
  const [second, third] = lesserPlans(puzzle);
  await at.fight(ann, third.plan);
  await at.host.wait(250);
  await kill(at);
  ann = await at.join('Ann');
  await ann.choose('Homework');
  await at.fight(ann, puzzle.bestPlan);
  await ann.press(KEY.enter);
  await ann.sees(/Homework +done/);
  await goHome(at, ann);

  // Thursday. Robert cannot take his old name back, and leaves his homework after one try. Dan is new, and asks.
  await skipTo(at, '2026-03-05T05:00:00Z');
  bob = await at.host.player('Bob');
  expect(await at.host.frontOf('Robert').session.hosting!.rename('Bob')).toMatch(/given by a room's owner/);
  await bob.choose('Homework');
  await bob.sees('homework · 3 days left');
  await at.fight(bob, third.plan);
  let dan = await at.join('Dan');
  await dan.choose('Homework');
  expect(dan.shows(/Homework +asked/)).toBe(true);
  await goHome(at, bob, dan);

  // Friday. The teacher sees who has done it, and says yes.
  await skipTo(at, '2026-03-06T01:00:00Z');
  teacher = await at.host.player('Teacher');
  expect(teacher.shows('1 asks to play')).toBe(true);
  await teacher.choose('Year 9');
  await teacher.sees('Start the next round');
  await teacher.choose('Homework');
  expect(teacher.text).toMatch(/Dan +asks to play[^]*Cat +not done[^]*Robert +begun[^]*Ann +done/);
  await teacher.choose('Dan');
  await teacher.press('y');
  await goHome(at, teacher);

  // Sunday, five minutes before midnight in Auckland. The deadline then passes while the room is not loaded.
  await skipTo(at, '2026-03-08T10:55:00Z');
  dan = await at.host.player('Dan');
  expect(dan.shows(/Homework +5 minutes left/)).toBe(true);
  await dan.choose('Homework');
  await dan.sees('homework · 5 minutes left');
  await at.fight(dan, second.plan);
  await goHome(at, dan);
  expect((await at.results()).rounds).toHaveLength(1);
  await skipTo(at, '2026-03-08T11:00:00Z');
  expect((await at.results()).rounds).toHaveLength(2);

  // The second lesson, in the third week. Cat is absent again.
  await skipTo(at, '2026-03-15T20:00:00Z');
  cat = await at.host.player('Cat');
  expect([cat.shows('results in'), cat.shows(/Homework +\d/)]).toEqual([true, false]);
  await cat.drop();
  [teacher, ann, bob, dan] = [
    await at.join('Teacher'),
    await at.join('Ann'),
    await at.join('Bob'),
    await at.join('Dan'),
  ];
  expect(ann.shows('Debrief')).toBe(true);
  await at.begin(teacher);
  const three = { best: at.puzzle.bestPlan, lesser: lesserPlans(at.puzzle)[0] };
  await at.fight(ann, three.lesser.plan);
  await at.fight(bob, three.best);
  await at.fight(dan, three.best);
  await at.host.wait(300_000);
  await goHome(at, teacher, ann, bob, dan);

  const entry = (place: number, points: number, score: number, tries: number, plan: readonly number[]) => ({
    place,
    points,
    score,
    tries,
    plan,
  });
  const row = (
    name: string,
    place: number,
    points: number,
    ...rounds: (ReturnType<typeof entry> | null)[]
  ) => ({ name, place, points, computer: false, rounds });
  const players = [
    row(
      'Ann',
      1,
      7,
      entry(1, 3, 100, 1, one.best),
      entry(1, 3, 100, 2, puzzle.bestPlan),
      entry(3, 1, three.lesser.score, 1, three.lesser.plan),
    ),
    row(
      'Robert',
      2,
      5,
      entry(2, 2, one.lesser.score, 1, one.lesser.plan),
      entry(3, 1, third.score, 1, third.plan),
      entry(1, 2, 100, 1, three.best),
    ),
    row('Dan', 3, 4, null, entry(2, 2, second.score, 1, second.plan), entry(1, 2, 100, 1, three.best)),
    row('Cat', 4, 1, entry(3, 1, 0, 1, []), null, null),
  ];
  const round = { game: 'gauntlet', title: 'Gauntlet · Beginner' };
  const table = {
    code: at.code,
    title: TITLE,
    openedAt: '2026-03-01T05:00:00.000Z',
    rounds: [
      { ...round, startedAt: '2026-03-01T20:00:00.000Z', deadline: null },
      {
        ...round,
        startedAt: expect.stringMatching(/^2026-03-01T20:00/),
        deadline: '2026-03-08T11:00:00.000Z',
      },
      { ...round, startedAt: '2026-03-15T20:00:00.000Z', deadline: null },
    ],
    players,
  };
  expect(JSON.parse((await runAs(at, 'Teacher', `results ${at.code} --json`)).stdout)).toEqual(table);

  const figures = [1, 2, 3].map((number) =>
    ['place', 'score', 'points', 'tries', 'plan'].map((field) => `round${number}_${field}`),
  );
  const csv = [
    [
      'room,place,name,points,computer',
      '"Round 1, 2026-03-02: Gauntlet - Beginner"',
      '"Round 2, homework due 2026-03-08: Gauntlet - Beginner"',
      '"Round 3, 2026-03-16: Gauntlet - Beginner"',
      figures,
    ],
    ...players.map(({ name, place, points, rounds }) => [
      [at.code, place, name, points, false],
      rounds.map((own) => own?.score ?? 'not done'),
      rounds.map((own) =>
        own
          ? [
              own.place,
              own.score,
              own.points,
              own.tries,
              own.plan.length ? `guards ${own.plan.join(' ')}` : 'no guards',
            ]
          : ',,,,',
      ),
    ]),
  ]
    .map((cells) => `${cells.join()}\n`)
    .join('');
  expect((await runAs(at, 'Teacher', `results ${at.code} --csv`)).stdout).toBe(csv);

  // The host gets the same, also with no server running.
  await at.host.stop();
  expect(await at.results()).toEqual(table);
  expect((await at.host.command('results', '--room', at.code, '--csv')).stdout).toBe(csv);
  expect(JSON.parse((await at.host.command('rooms', '--json')).stdout).rooms).toMatchObject([
    { code: at.code, title: TITLE, owner: 'Teacher', kept: true, closed: false, players: 4, rounds: 3 },
  ]);
  expect(
    (await at.replays()).map(({ round: number, players: [name] }) => `${number} ${name}`).sort(),
  ).toEqual(['1 Ann', '1 Cat', '1 Robert', '2 Ann', '2 Dan', '2 Robert', '3 Ann', '3 Dan', '3 Robert']);
});
