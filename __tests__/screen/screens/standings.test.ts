import type { Standing, Standings } from '../../../src/engine/standings';
import type { ScreenFront } from '../../../src/screen/screen-front';
import { StandingsScreen } from '../../../src/screen/screens/standings';
import { KEY } from '../../support/emulator';
import { Seat, type SeatOptions } from '../../support/seat';
import { Classroom, COUNTDOWN_MS } from '../../server/rooms/support';

const JOIN = 'ssh -t -p 2222 arcade.school.example room WXYZ';
const ASCII = { TERM: 'vt100', LANG: 'C' };

function player(index: number, name = `Pupil ${index + 10}`): Standing {
  const score = 100 - index;
  const marks = { computer: false, away: false, finished: index < 3 };
  return {
    name,
    place: index + 1,
    score,
    cells: [`${score}`, '2', '1:07'],
    points: 140 - index,
    gained: 0,
    rank: index + 1,
    moved: 0,
    ...marks,
  };
}

function project(players: Standing[], options: SeatOptions, changes: Partial<Standings> = {}) {
  const standings: Standings = {
    ...{
      code: 'WXYZ',
      join: JOIN,
      phase: 'playing',
      round: 2,
      game: 'gauntlet',
      title: 'Gauntlet',
      shortTitle: 'Gauntlet',
      unsaved: undefined,
      about: '',
      paused: false,
      namesAll: true,
    },
    ...{ secondsLeft: 247, headings: ['Score', 'Tries', 'Time'], players, cheers: [], closed: false },
    ...changes,
  };
  const room = { standings: () => standings, watch: () => () => undefined };
  return Seat.open({
    ...options,
    first: (front) => (front as ScreenFront).push(new StandingsScreen(front as ScreenFront, room)),
  });
}

const bigRows = ({ lines }: Seat) => lines.filter((line) => /[█▀▄]|##/.test(line)).length;

describe.each([undefined, ASCII])('in %j', (env) => {
  test.each([
    [80, 24],
    [100, 30],
    [160, 45],
    [220, 60],
    [500, 200],
  ])(
    '%i×%i has the command, the clock and each of 40 players with a score and points',
    async (columns, rows) => {
      const players = Array.from({ length: 40 }, (_, index) => player(index));
      const seat = await project(players, { columns, rows, env });
      expect(seat.lines[0]).toMatch(new RegExp(`${JOIN} .* 4:07 left`));
      for (const { name, score, points } of players)
        expect(seat.text).toMatch(
          new RegExp(`${name} +(${score} [ \\d:]*${points}|${points} points . score ${score})`),
        );
      expect(bigRows(seat)).toBeGreaterThanOrEqual(columns >= 220 && !env ? 30 : 3);
    },
  );
});

test('a few players get big letters, and a name that they cannot spell stays as it is', async () => {
  const seat = await project([player(0, 'Élodie'), player(1, '爱丽丝')], {});
  expect(seat.text).toContain('▄█    █▀▀ █   ▄▀▀▄ █▀▄ ▀█▀ █▀▀');
  expect(seat.text.match(/爱 ?丽 ?丝/g)).toHaveLength(2);
});

const WAITING = { phase: 'waiting', round: 0, secondsLeft: null } as const;
/** The middle row of the word "room". */
const BIG_ROOM = '█▀  █  █ █  █ █ █ █';

test('while people come, the whole command is in big letters over all 40 names', async () => {
  const players = Array.from({ length: 40 }, (_, index) => player(index));
  const seat = await project(players, {}, { ...WAITING, join: 'ssh -t -p 2222 10.0.0.7 room WXYZ' });
  expect(seat.text).toContain(BIG_ROOM);
  for (const { name } of players) expect(seat.text).toContain(name);
});

test('a host too long for big letters leaves the code big, and long names are cut until all fit', async () => {
  const players = Array.from({ length: 40 }, (_, index) =>
    player(index, `${index + 10} ${'long'.repeat(9)}`),
  );
  const join = 'ssh -t arcade.computing.school.example room WXYZ';
  const seat = await project(players, {}, { ...WAITING, join });
  expect([seat.lines[0].includes(join), seat.text.includes(BIG_ROOM), bigRows(seat)]).toEqual([
    true,
    false,
    5,
  ]);
  expect(new Set(seat.text.match(/\d\d long/g)).size).toBe(40);
});

test.each([undefined, ASCII])('a cheer is shown whole, and once, in %j', async (env) => {
  const changes = { join: 'ssh -t arcade room WXYZ', cheers: ['Ann: Good luck!'] };
  for (const phase of [{}, WAITING]) {
    const seat = await project([player(0)], { env }, { ...changes, ...phase });
    expect(seat.text.match(/Ann: Good luck!/g)).toHaveLength(1);
  }
});

test('letters shrink before a name is cut', async () => {
  const seat = await project([player(0, 'Bartholomew'), player(1, 'Ann')], { columns: 120, rows: 36 });
  expect(seat.text).toContain('█▀▄ ▄▀▄ █▀▄ ▀█▀ █ █ ▄▀▀▄ █   ▄▀▀▄ █▄ ▄█ █▀▀ █   █');
});

test('t changes the theme, and stores nothing', async () => {
  const seat = await project([player(0)], {});
  await seat.press('t');
  const { settings, store } = seat.session;
  expect([settings.theme, (await store.settings.load()).theme]).toEqual(['light', 'dark']);
});

test('it follows a room from the first comer to the result of a race, and takes no seat', async () => {
  const school = await Classroom.start();
  const owner = await school.open('alice', 'race');
  const screen = await school.host.call('projector', { command: `standings ${school.code}` });
  await screen.sees('1 player so far');
  const hatter = await school.join('hatter');
  await screen.sees('2 players so far');
  await owner.choose('Start');
  await screen.sees('Round 1 · Caucus race');
  await school.host.wait(COUNTDOWN_MS);
  await screen.sees('alice and hatter have to throw');
  await hatter.press('a');
  await screen.sees('alice has to throw');
  await owner.press(KEY.space);
  await school.host.wait(1500);
  await screen.sees(/alice has to throw[^]*Turn 1:/);
  await owner.press(KEY.escape);
  await owner.choose('End the round');
  if (owner.shows('Yes,')) await owner.choose('Yes');
  await screen.sees(/Round 1 is over .* won by/);
  expect(screen.text).not.toContain('Wonderland');
  await screen.press('q');
});

test.each(['gauntlet', 'quest', 'race'])('computer players are marked and placed in a %s', async (game) => {
  const school = await Classroom.start();
  const owner = await school.open('alice', game);
  await owner.choose('Computer players', 'Computer players');
  await school.begin(owner);
  await school.host.wait(40_000);
  const { stdout } = await school.host.run(`standings ${school.code}`);
  expect(stdout.match(/^ *[12] +.*\(computer\)/gm)).toHaveLength(2);
});

describe('a name that is cut', () => {
  const LONG = 'Alexandra Featherstonehaugh-Cholmondeley';
  const alike = (length: number) =>
    Array.from({ length }, (_, index) => player(index, `${LONG} ${index + 10}`));

  test.each([{}, WAITING])('has an ellipsis, and the end that tells it from the others', async (phase) => {
    const seat = await project(alike(40), {}, phase);
    expect(new Set(seat.text.match(/Alex[\w ]*… \d\d/g)).size).toBe(40);
  });

  test('has both in big letters too', async () => {
    const { lines } = await project(alike(2), {});
    const [first, second] = lines.filter((line) => line.includes('▀ ▀ ▀  ')).map((line) => line.slice(8, 62));
    expect(second).toBeDefined();
    expect(first).not.toBe(second);
  });
});
