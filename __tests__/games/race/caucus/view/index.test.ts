import path from 'node:path';
import { present, seatPlayers } from '../../../../../src/engine/launch';
import { person } from '../../../../../src/engine/new-game';
import { EXIT_CELL, columnOf, rowOf } from '../../../../../src/games/common/board/board';
import { newCaucus } from '../../../../../src/games/race/caucus/new-game';
import { placed, type CaucusPosition } from '../../../../../src/games/race/caucus/rules';
import { tokenOf } from '../../../../../src/games/race/caucus/view/tokens';
import { GameRunner } from '../../../../../src/engine/match/runner';
import { wonderland } from '../../../../support/command';
import { KEY } from '../../../../support/emulator';
import { replayFilesIn, scratchFolder } from '../../../../support/scratch';
import { Seat, type SeatOptions } from '../../../../support/seat';

const positionAt = (seat: Seat) => seat.session.ownSeat!.match.step.position as CaucusPosition;
/** The two columns of a cell at 80×24. */
const cellText = (seat: Seat, cell: number) =>
  seat.lines[2 + rowOf(cell)].slice(4 + 2 * columnOf(cell)).slice(0, 2);

/** The last of 40 seats, with the others at terminals of their own, after some turns. */
function inCrowd(turns: number, options: SeatOptions = {}) {
  return Seat.open({
    ...options,
    async first(front) {
      const { arcade, player } = front.session;
      const people = Array.from({ length: 40 }, (_, seat) => person(`Run ${seat + 10}`));
      const record = arcade.games.newRecord(
        newCaucus(people, 'advanced', false),
        [...people.slice(1).map((_, seat) => `user-${seat}`), player.id],
        'tea',
      );
      const runner = new GameRunner(arcade.games.definitionOf(record), record);
      while ((runner.position() as CaucusPosition).turns < turns)
        runner.stepQuietly(runner.automatic(undefined));
      const [ownSeat] = await seatPlayers([front], { record, unranked: 'crowd', from: runner.checkpoint() });
      for (let seat = 0; seat < 39; seat++) ownSeat.match.sit(seat, () => undefined);
      present(front, ownSeat);
    },
  });
}

test('four people name themselves, play, leave, continue and finish', async () => {
  const seat = await Seat.open({ seed: 'tea' });
  await seat.choose('Race', 'Caucus race', 'Players', 'Name 4');
  await seat.press(...'Dodo', KEY.enter);
  await seat.choose('Start');
  await seat.press(KEY.space, KEY.space, KEY.space);
  const left = positionAt(seat);
  await seat.press(KEY.escape);
  await seat.choose('Continue');
  expect([left.turns, positionAt(seat)]).toEqual([3, left]);
  await seat.press('s');
  await seat.waitFor('Places');
  expect(seat.text).toMatch(/\d(st|nd|rd|th) Dodo +\d+ +(\d+|out) +\d+/);
  expect(seat.text).toContain('Unranked');
  const verified = await wonderland([
    'replay',
    path.join(seat.saves, replayFilesIn(seat.saves)[0]),
    '--verify',
  ]);
  expect(verified.stdout).toContain('verified');
});

test('tokens walk a cell at a time, and stand still with reduced motion', async () => {
  const seat = await Seat.open({ seed: 'tea' });
  await seat.choose('Race', 'Caucus race', 'Start');
  await seat.press(KEY.space);
  const cells = new Set<number>();
  const firstRow = Array.from({ length: 20 }, (_, cell) => cell);
  await seat.waitFor('Turn 1:', () =>
    cells.add(firstRow.findIndex((cell) => cellText(seat, cell).includes('1'))),
  );
  const { die, cell } = positionAt(seat).runners[0];
  expect([...cells].slice(0, die)).toEqual(Array.from({ length: die }, (_, pips) => pips + 1));
  expect([...cells].at(-1)).toBe(cell);
  seat.session.change({ reducedMotion: true });
  await seat.press(KEY.space);
  expect(seat.text).toContain('Turn 2:');
});

test.each([{}, { env: { TERM: 'vt100', LANG: 'C' } }])(
  '80×24 lists all of 40 runners and shows where each is: %j',
  async (options) => {
    const seat = await inCrowd(30, options);
    const { runners } = positionAt(seat);
    for (const { seat: index, runner } of placed(runners)) {
      const [symbol] = tokenOf(index);
      expect(seat.text).toMatch(
        new RegExp(`${symbol}[ >]Run ${index + 10} +${runner.lives > 0 ? `${runner.cell}\\?` : 'out'}`),
      );
      if (runner.lives > 0) expect(cellText(seat, runner.cell)).toMatch(new RegExp(`[${symbol}+>]`));
    }
    expect(seat.lines[2 + rowOf(runners[39].cell)]).toContain('>K');
    expect(seat.text).toMatch(/Your token: K . \d+\w\w of 40/);
  },
);

test("a throw is noted at once, and the next turn's throws do not cut the walk short", async () => {
  const seat = await inCrowd(0);
  const { match } = seat.session.ownSeat!;
  const othersThrow = async (seats: number) => {
    for (let other = 0; other < seats; other++)
      match.bus.emit('command', { type: 'choose', seat: other, choice: 'throw' });
    await seat.settle();
  };
  expect(seat.text).toContain('Your throw');
  await seat.press(KEY.space);
  await othersThrow(38);
  // In a crowd, others' throws are shown in batches.
  await seat.wait(250);
  expect(seat.text).toContain('Run 48 has to throw');
  await othersThrow(39);
  expect([positionAt(seat).turns, seat.shows('Turn 1:'), seat.shows(/You threw \d/)]).toEqual([
    1,
    false,
    true,
  ]);
  await othersThrow(5);
  expect(seat.shows('Turn 1:')).toBe(false);
  await seat.wait(1000);
  expect(seat.text).toMatch(/Turn 1:[^]*H ladder/);
});

test('plain mode throws for everyone on Enter, and ends with every place', async () => {
  const { status, lines } = await wonderland(
    ['race', '--players', '3', '--seed', 'tea', '--plain', '--delay', '0'],
    { input: '\ns\n' },
  );
  expect(status).toBe(0);
  expect(lines).toContain('Press Enter to throw for everyone.');
  expect(lines.filter((line) => /^Player \d throws/.test(line)).length).toBeGreaterThanOrEqual(3);
  expect(lines.filter((line) => /^\d\w\w: Player \d, /.test(line))).toHaveLength(3);
});

test('--json tells every turn and every place', async () => {
  const { stdout } = await wonderland(['race', '--players', '8', '--seed', 'tea', '--json'], {
    saves: scratchFolder(),
  });
  const events = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(events.slice(0, 3)).toMatchObject([
    { type: 'start', game: 'caucus' },
    { type: 'turn', turn: 1 },
    { type: 'roll', player: 0 },
  ]);
  const { winners, reason, players } = events.at(-1);
  expect([winners, reason, players.map(({ place }: any) => place)]).toEqual([
    [0],
    'exit',
    [1, 2, 6, 8, 3, 3, 5, 7],
  ]);
  expect(players[0]).toEqual({
    name: 'Player 1',
    place: 1,
    cell: EXIT_CELL,
    steps: 278,
    turns: 79,
    lives: 5,
  });
});
