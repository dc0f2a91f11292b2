import { dayAfter } from '../../../src/engine/clock';
import { Calendar } from '../../../src/engine/daily/calendar';
import { deadlineOn, timeLeft } from '../../../src/server/rooms/deadline';
import { fixture, put, storeIn } from '../../storage/support';
import { FakeClock } from '../../support/clock';
import { KEY } from '../../support/emulator';
import { replayFilesIn } from '../../support/scratch';
import { Classroom } from './support';
import {
  goHome,
  homeworkPuzzle,
  keptRoom,
  kill,
  runAs,
  setHomework,
  skipTo,
  tryHomework,
} from './term-support';

test.each([
  ['UTC', 0, '2026-03-20', '2026-03-21T00:00:00.000Z'],
  ['UTC', 14, '2026-04-03', '2026-04-04T00:00:00.000Z'],
  // Summer time begins on 29 March.
  ['Europe/London', 14, '2026-04-03', '2026-04-03T23:00:00.000Z'],
  ['Pacific/Auckland', 1, '2026-03-22', '2026-03-22T11:00:00.000Z'],
])('in %s, a deadline in %d days is the end of %s', async (zone, days, day, at) => {
  const clock = new FakeClock();
  const calendar = new Calendar(clock);
  await calendar.setZone(storeIn().store.access, zone);
  clock.time = Date.parse('2026-03-20T12:00:00Z');
  expect(deadlineOn(calendar, dayAfter(calendar.today, days))).toEqual({ day, at });
});

test('the time left is never overstated by more than its last minute', () => {
  const deadline = { day: '2026-03-04', at: '2026-03-05T00:00:00.000Z' };
  const times = ['03-02T00:00:01', '03-03T00:00:01', '03-04T22:00:01', '03-04T23:59:30'];
  expect(times.map((time) => timeLeft(deadline, new FakeClock(Date.parse(`2026-${time}Z`))))).toEqual([
    '2 days left',
    '47 hours left',
    '119 minutes left',
    '1 minute left',
  ]);
});

test('the deadline goes up to 14 days, and a race cannot be homework', async () => {
  const { at, teacher } = await keptRoom(['Ann'], {}, 'race');
  await teacher.choose('Homework');
  await teacher.press(KEY.down, ...Array(8).fill(KEY.right));
  expect(teacher.shows('Sunday 15 March')).toBe(true);
  await teacher.press(KEY.right);
  expect(teacher.shows('Sunday 1 March')).toBe(true);
  await teacher.choose('Set it');
  expect(teacher.shows('cannot be homework')).toBe(true);
  expect(at.room.state.homework).toBeUndefined();
});

test('the owner moves the deadline, to at most 14 days from when it was set, and no try is lost', async () => {
  const {
    at,
    teacher,
    pupils: [ann],
  } = await keptRoom(['Ann']);
  await setHomework(teacher);
  const { plan, score } = await tryHomework(at, ann);
  at.host.clock.time = Date.parse('2026-03-07T23:00:00Z');
  await teacher.choose('Homework', 'Move the deadline');
  expect(['Friday 6', 'Saturday 7', 'Sunday 15', 'Monday 16'].map((day) => teacher.shows(day))).toEqual([
    false,
    true,
    true,
    false,
  ]);
  await teacher.choose('Sunday 15 March');
  expect([
    teacher.shows('Due at the end of Sunday 15'),
    ann.shows('Sunday 15'),
    ann.shows('8 days left'),
  ]).toEqual([true, true, true]);
  await skipTo(at, '2026-03-08T00:00:00Z');
  expect(at.room.homework.isOpen).toBe(true);
  await kill(at);
  expect((await at.host.player('Ann')).text).toMatch(/Homework +7 days left/);
  await skipTo(at, '2026-03-16T00:00:00Z');
  expect(await at.results()).toMatchObject({
    rounds: [{ deadline: '2026-03-16T00:00:00.000Z' }],
    players: [{ rounds: [{ score, plan }] }],
  });
});

test('a deadline that has passed cannot be moved, though no timer has noticed yet', async () => {
  const { at, teacher } = await keptRoom(['Ann']);
  await setHomework(teacher, -6);
  at.host.clock.time = Date.parse('2026-03-02T00:00:00Z');
  const later = deadlineOn(at.host.arcade.calendar, '2026-03-03');
  expect(() => at.room.homework.moveDeadline(later)).toThrow('The homework has ended');
  expect(at.room.state.results).toMatchObject([{ deadline: { day: '2026-03-01' } }]);
});

test('homework that is set during a practice round gives points', async () => {
  const { at, teacher } = await keptRoom(['Ann', 'Bob']);
  await teacher.choose('Practice');
  await at.begin(teacher);
  await setHomework(teacher);
  at.room.end();
  at.room.homework.end();
  expect(at.room.state.results.map(({ practice }) => practice)).toEqual([true, undefined]);
});

test('the table does not mark as "not done" those whom the open homework is not for', async () => {
  const { at, teacher } = await keptRoom(['Ann']);
  at.room.setComputers(1);
  await setHomework(teacher);
  const { players } = await at.results();
  expect(players.map(({ homework }: { homework?: string }) => homework)).toEqual(['not done', undefined]);
  expect((await at.host.command('results', '--room', at.code, '--csv')).stdout).toMatch(/Dodo,0,true,\n$/);
});

test('homework does not end when all have done it, and can end in the middle of a live round', async () => {
  const {
    at,
    teacher,
    pupils: [ann, bob],
  } = await keptRoom(['Ann', 'Bob']);
  await setHomework(teacher, -6);
  for (const pupil of [ann, bob]) {
    await pupil.choose('Homework');
    await at.fight(pupil, homeworkPuzzle(at).bestPlan);
    await pupil.press(KEY.enter);
  }
  at.host.clock.time = Date.parse('2026-03-01T23:58:00Z');
  await at.host.settle();
  expect([teacher.shows('2 of 2 done'), at.room.homework.isOpen]).toEqual([true, true]);
  await at.begin(teacher);
  await at.host.wait(180_000);
  expect([at.room.phase, ann.shows('no place yet'), at.room.state.homework]).toEqual([
    'playing',
    true,
    undefined,
  ]);
  expect(replayFilesIn(at.host.saves)).toHaveLength(2);
  await at.fight(ann, at.puzzle.bestPlan);
  await at.host.wait(120_000);
  expect((await at.results()).players).toMatchObject([
    { name: 'Ann', points: 2, rounds: [{ place: 1 }, { place: 1 }] },
    { name: 'Bob', points: 1, rounds: [{ place: 1 }, null] },
  ]);
  expect(await at.replays()).toHaveLength(3);
});

test('a live round takes a member out of their homework, which then goes on with the same tries', async () => {
  const {
    at,
    teacher,
    pupils: [ann],
  } = await keptRoom(['Ann', 'Bob']);
  await setHomework(teacher);
  const { plan } = await tryHomework(at, ann);
  await at.begin(teacher);
  expect(at.host.frontOf('Ann').session.ownSeat!.match).toBe(at.matchOf('Ann'));
  await at.host.wait(300_000);
  await ann.choose('Homework');
  expect(at.host.frontOf('Ann').session.ownSeat!.match.choices).toEqual([plan]);
});

test('a newcomer who is refused has no game, and a live round cannot have the puzzle of open homework', async () => {
  const { at, teacher } = await keptRoom(['Ann'], {}, '--puzzle G1T6ZZVRDA99');
  const { puzzle } = at.room.state.terms;
  await setHomework(teacher);
  expect(at.room.state.terms.puzzle).toBeUndefined();
  const dan = await at.join('Dan');
  await dan.choose('Homework');
  await teacher.choose('Homework', 'Dan');
  await teacher.press('n', KEY.escape);
  expect(dan.shows(/Homework +ask to play/)).toBe(true);
  expect(at.room.homework.partFor(at.memberCalled('Dan'))).toBeUndefined();
  at.room.setTerms({ puzzle });
  await teacher.choose('Start');
  expect([teacher.shows('That puzzle is the homework'), at.room.running]).toEqual([true, false]);
});

test.each([true, false])(
  'closing a room places its homework as it stands (server running: %s)',
  async (running) => {
    const {
      at,
      teacher,
      pupils: [ann],
    } = await keptRoom(['Ann']);
    await setHomework(teacher);
    const { plan, score } = await tryHomework(at, ann);
    await goHome(at, teacher, ann);
    await skipTo(at, '2026-03-03T12:00:00Z');
    if (!running) await at.host.stop();
    expect((await at.host.command('room', at.code, '--close')).stdout).toContain('its 1 round');
    await at.restart();
    const { players } = JSON.parse((await runAs(at, 'Teacher', `results ${at.code} --json`)).stdout);
    expect(players).toMatchObject([{ name: 'Ann', rounds: [{ score, plan }] }]);
    expect(replayFilesIn(at.host.saves)).toHaveLength(1);
    expect((await at.host.player('Ann')).text).not.toMatch(/Homework|Year 9/);
  },
);

test('stopping with no try leaves the homework open, and with a try asks before it is final', async () => {
  const {
    at,
    teacher,
    pupils: [ann, bob],
  } = await keptRoom(['Ann', 'Bob']);
  await setHomework(teacher);
  await ann.choose('Homework');
  await ann.press('x');
  await ann.sees('your homework stays open');
  await tryHomework(at, bob);
  await bob.press(KEY.enter, 'x');
  await bob.sees('This is final');
  await bob.press('y');
  await at.host.wait(1000);
  expect(teacher.shows('1 of 2 done')).toBe(true);
  await goHome(at, teacher, ann, bob);
  expect((await at.results()).players).toMatchObject([{ homework: 'not done' }, { homework: 'done' }]);
  expect((await at.host.player('Ann')).text).toMatch(/Homework +\d/);
});

test('plain mode guards homework against "stop" in the same way', async () => {
  const { at, teacher } = await keptRoom(['Ann']);
  await setHomework(teacher);
  const ann = await at.join('Ann', { pty: false });
  await ann.press('homework\n', 'stop\n');
  await ann.reads('your homework stays open');
  await ann.press('homework\n', '1\n', 's\n');
  await at.host.waitUntil(() => ann.raw.includes('Try 2 of 5'));
  await ann.press('stop\n');
  await ann.reads('This is final');
  expect((await at.results()).players).toMatchObject([{ homework: 'begun' }]);
  await ann.press('yes\n');
  await at.host.waitUntil(() => at.room.state.homework!.finished.length === 1);
});

test('the big screen tells of open homework, and invites nobody to a room that takes nobody new', async () => {
  const { at, teacher } = await keptRoom(['Ann']);
  const screen = await at.bigScreen();
  await setHomework(teacher);
  await screen.sees(/To join:[^]*Homework is due by the end of \w+day \d/);
  at.room.setAdmission('locked');
  at.room.homework.end();
  await screen.sees('Members:');
  expect(screen.text).not.toMatch(/To join|is due/);
});

test('a room of version 3 has its homework placed at the deadline, and a round of version 2 has its games', async () => {
  const { saves } = storeIn();
  put(saves, 'rooms/JGDG.json', fixture('room-3'));
  const at = await Classroom.start({ saves, time: Date.parse('2027-01-06T23:59:00Z') });
  at.code = 'JGDG';
  expect((await at.results()).players[1]).toMatchObject({ name: 'Ann', homework: 'begun' });
  await skipTo(at, '2027-01-07T00:00:00Z');
  expect((await at.results()).players[0]).toMatchObject({
    name: 'Ann',
    rounds: [{ score: 24, plan: [1, 2] }],
  });
  put(saves, 'rooms/games/JGDG/d9f58dc310835bc8.json', fixture('round-2'));
  const round = await at.host.server.services.rooms.storedRound('JGDG', 'd9f58dc310835bc8');
  expect(round).toMatchObject({
    deadline: { day: '2027-01-06' },
    games: [{ choices: [[1, 2], 'stop'] }, {}],
  });
});
