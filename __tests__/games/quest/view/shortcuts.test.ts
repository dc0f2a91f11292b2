// The presses that the full screen saves, and what it teaches.
import type { Match } from '../../../../src/engine/match/match';
import type { Ending } from '../../../../src/engine/match/store';
import { boardAlong, CELLS, EXIT_CELL, tileAt, type Tile } from '../../../../src/games/common/board/board';
import { newQuest } from '../../../../src/games/quest/new-game';
import { reasonsFor } from '../../../../src/games/quest/reasons';
import type { QuestTypes } from '../../../../src/games/quest/schema';
import { KEY } from '../../../support/emulator';
import { GAME_LIST, problemIn, runnerOf } from '../../../support/games';
import { seedWhere, starting } from '../../../support/plans';
import { Seat } from '../../../support/seat';

const matchAt = (seat: Seat) => seat.session.ownSeat!.match as Match<QuestTypes>;

const boardOf = (tileOn: (cell: number) => Tile) =>
  boardAlong(
    Array.from({ length: CELLS }, (_, cell) => (cell === 0 ? 'S' : cell === EXIT_CELL ? 'E' : tileOn(cell))),
  );

function seedWithDice(suits: (dice: readonly number[]) => boolean) {
  return seedWhere((seed) =>
    suits(runnerOf(GAME_LIST.newRecord(newQuest('Alice'), [], seed)).step().position.dice),
  );
}

async function open(seed: string, board?, size = {}) {
  const seat = await Seat.open({ seed, first: starting(newQuest('Alice', board)), ...size });
  await seat.waitFor('> Move');
  return seat;
}

const OPEN_PATH = boardOf(() => '*');

test('a double plays itself, but not under the help', async () => {
  const seat = await open(
    seedWithDice(([a, b]) => a === 3 && b === 3),
    OPEN_PATH,
  );
  await seat.press('?');
  await seat.wait(5000);
  expect(matchAt(seat).step.position.cell).toBe(0);
  await seat.press(KEY.escape);
  await seat.waitFor('Alice moves 3.');
});

test.each([
  [2, 5],
  [5, 2],
])('with %i and %i, the cursor waits on the 5', async (first, second) => {
  const seat = await open(
    seedWithDice(([a, b]) => a === first && b === second),
    OPEN_PATH,
  );
  await seat.wait(5000);
  expect(seat.text).toContain('> Move 5');
  await seat.press(KEY.enter);
  expect(matchAt(seat).step.position.cell).toBe(5);
});

test('w takes the larger die until either would land on something, and then does nothing', async () => {
  const board = boardOf((cell) => (cell >= 40 && cell % 2 === 0 ? '#' : '*'));
  const seat = await open(
    seedWithDice(([a, b]) => a < b),
    board,
  );
  const match = matchAt(seat);
  const moves = [];
  match.bus.listen(
    'step',
    ({ before, position }) => before.phase === 'pick' && moves.push({ before, position }),
  );
  await seat.press(KEY.left, 'w');
  await seat.wait(60_000);
  await seat.press('w');
  await seat.wait(5000);
  const tiles = ({ cell, dice }) => dice.map((die) => tileAt(board, cell + die));
  expect(moves.length).toBeGreaterThan(5);
  for (const { before, position } of moves) {
    expect(position.cell).toBe(before.cell + Math.max(...before.dice));
    if (before.dice[0] !== before.dice[1]) expect(tiles(before)).toEqual(['*', '*']);
  }
  expect(tiles(match.step.position)).toContain('#');
});

test('w is on the bottom line even where it cannot walk, and then says why', async () => {
  const seat = await open(
    seedWithDice(([a, b]) => a !== b),
    boardOf(() => 'M'),
  );
  expect(seat.lines.at(-1)).toMatch(/w walk .* Esc menu/);
  await seat.press('w');
  await seat.wait(5000);
  expect(seat.text).toContain('No walk: a die lands on something');
  expect(matchAt(seat).step.position.cell).toBe(0);
});

test('Enter stops a walk', async () => {
  const seat = await open('walk', OPEN_PATH);
  await seat.press('w');
  await seat.waitFor(/turn 3 [^]*Walking on/);
  await seat.press(KEY.enter);
  await seat.wait(60_000);
  expect(seat.text).toContain('Pick a die');
  expect(matchAt(seat).step.position.turns).toBeLessThan(8);
});

test('moves made for the player leave the quest ranked', async () => {
  const seat = await Seat.open({ delay: 0, first: starting(newQuest('Alice')) });
  while (!seat.shows('Result')) {
    await seat.press(seat.shows('w walk') && !seat.shows('No walk') ? 'w' : KEY.enter);
    await seat.wait(200);
  }
  expect(seat.text).toContain('Alice is number 1 in the top 5!');
});

test('neighbouring destinations each have a mark, and no tile moves', async () => {
  const seat = await open(
    seedWithDice(([a, b]) => a === 3 && b === 4),
    OPEN_PATH,
  );
  expect(seat.lines[2]).toContain('@ * *(*[*]* *');
  const tiles = () => seat.lines[2].slice(0, 47).replace(/[()[\]]/g, ' ');
  expect(tiles()).toContain(`@${' *'.repeat(19)} `);
  await seat.press(KEY.left);
  expect(seat.lines[2]).toContain('@ * *[*]*)* *');
  expect(tiles()).toContain(`@${' *'.repeat(19)} `);
});

test("the foes' stats are beside a die, under f, and always there in a larger window", async () => {
  const seat = await open(
    seedWithDice(([a, b]) => a !== b),
    boardOf(() => 'M'),
  );
  expect(seat.text).toMatch(/Frog Footman[^]*HP 12 ATK 6 DEF 2 +win 98%/);
  const table = /Mock Turtle +16 +8 +3 +36%[^]*Queen of Hearts +50 +15 +8 +<1%/;
  await seat.press('f');
  expect(seat.text).toMatch(table);
  await seat.press('f');
  expect(seat.text).not.toMatch(table);
  await seat.press('f');
  expect(seat.text).toMatch(/Esc back$/);
  await seat.press(KEY.escape);
  expect(seat.text).not.toMatch(table);
  expect(seat.text).toMatch(/f foes.*Esc menu$/);
  await seat.resize(120, 36);
  expect(seat.text).toMatch(table);
  expect(seat.text).not.toContain('f foes');
});

async function finish(seat: Seat) {
  while (!seat.shows('Result')) await seat.press(KEY.enter);
  await seat.wait(1000);
}

test('in a replay, m steps through the mistakes in order, and t plays on from one', async () => {
  const seat = await Seat.open({ first: starting(newQuest('Alice')) });
  await finish(seat);
  const { replay, review } = matchAt(seat).endingFor() as Ending<QuestTypes>;
  const [, second] = review.mistakes.toSorted((a, b) => a.step - b.step);
  await seat.press('w', 'm', 'm');
  expect(seat.lines[0]).toContain(`turn ${second.position.turns} `);
  expect(seat.text).toContain(reasonsFor(matchAt(seat).solution, second)[0].slice(0, 70));

  await seat.press('t');
  const match = matchAt(seat);
  expect(match.step.position).toEqual(second.position);
  expect(match.record.id).not.toBe(replay.id);
  await finish(seat);
  expect(seat.text).toContain('Unranked: played on from the middle of a finished game.');
  expect(problemIn(match.endingFor()!.replay)).toBeUndefined();
});
