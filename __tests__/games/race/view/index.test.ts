import {
  boardAlong,
  CELLS,
  columnOf,
  EXIT_CELL,
  rowOf,
  Tile,
} from '../../../../src/games/common/board/board';
import { KEY } from '../../../support/emulator';
import { raceOn, seedWhere, starting, stepsOf } from '../../../support/plans';
import { Seat } from '../../../support/seat';

const boardOf = (items: Record<number, Tile>) =>
  boardAlong(
    Array.from(
      { length: CELLS },
      (_, cell) => ({ ...items, 0: Tile.entrance, [EXIT_CELL]: Tile.exit })[cell] ?? Tile.path,
    ),
  );

/** The cell that a token is drawn on at 80×24. */
function cellOf(seat: Seat, token: string) {
  for (let cell = 0; cell < CELLS; cell++) {
    if (
      seat.lines[2 + rowOf(cell)]
        .slice(4 + 2 * columnOf(cell))
        .slice(0, 2)
        .includes(token)
    )
      return cell;
  }
}

async function firstThrowOnto(tile: Tile) {
  const plan = raceOn(boardOf({ 4: tile }));
  const seed = seedWhere((each) => {
    const [{ events }] = stepsOf(plan, each, 1);
    return (events[0] as any).die === 4 && ((events[1] as any).by ?? 3) === 3;
  });
  const seat = await Seat.open({ seed, first: starting(plan) });
  await seat.press(KEY.space);
  const walked: (number | undefined)[] = [];
  const frames: string[] = [];
  await seat.waitFor('Computer throws', () => {
    frames.push(seat.text);
    if (walked.at(-1) !== cellOf(seat, '1')) walked.push(cellOf(seat, '1'));
  });
  return { walked, frames: frames.join('\n'), seat };
}

test('a race is played with keys from the menu to the end screen, and a rematch follows', async () => {
  const plan = raceOn('beginner');
  const seed = seedWhere((each) => stepsOf(plan, each).at(-1)!.position.result?.winner === 0);
  const [alice, computer] = stepsOf(plan, seed).at(-1)!.position.runners;
  const seat = await Seat.open({ seed });
  await seat.choose('Race', 'Your name');
  await seat.press(...'Alice', KEY.enter);
  await seat.moveTo('Difficulty');
  await seat.press(KEY.left);
  await seat.choose('Start');
  expect(seat.lines[0]).toMatch(/Race · Beginner +unranked/);
  expect(seat.lines[2]).toMatch(/^│ {3}12/);

  await seat.press(...Array(alice.turns).fill(KEY.space));
  await seat.waitFor('Result');
  expect(seat.text).toContain('Alice wins by reaching the exit!');
  expect(seat.text).toContain(`Alice: ${alice.steps} steps, ${alice.turns} turns, ${alice.lives} li`);
  expect(seat.text).toContain(
    `Computer: ${computer.steps} steps, ${computer.turns} turns, ${computer.lives} li`,
  );
  expect(seat.text).toContain('Unranked: the seed was chosen.');

  await seat.press('r');
  expect(seat.text).toContain('Space throws for Alice');
});

test('between two people, whoever reaches the exit enters the top 5', async () => {
  const seat = await Seat.open();
  await seat.choose('Race', 'Opponent', 'Their name');
  await seat.press(...'Hatter', KEY.enter);
  await seat.choose('Start');
  await seat.press(KEY.space);
  await seat.waitFor('> 2 Hatter');
  // Two races in three end at the exit.
  for (await seat.press('s'); !seat.shows('by reaching the exit'); await seat.press('r', 's')) {
    expect(seat.text).toContain('Only a person who reaches the exit can enter the top 5.');
  }
  const [, winner] = /(Player 1|Hatter) wins/.exec(seat.text)!;
  const [, steps] = new RegExp(`${winner}: (\\d+) steps`).exec(seat.text)!;
  expect(seat.text).toContain(`${winner} is number 1 in the top 5!`);
  await seat.press(KEY.escape);
  await seat.choose('Top 5');
  expect(seat.text).toContain('[Intermediate]');
  expect(seat.text).toMatch(new RegExp(`> 1 +${winner} +${steps} `));
});

test.each([
  [Tile.trap, [0, 1, 2, 3, 4, 3, 2, 1], 'A trap! Back 3'],
  [Tile.ladder, [0, 1, 2, 3, 4, 5, 6, 7], 'A ladder! Ahead 3'],
  [Tile.poison, [0, 1, 2, 3, 4], 'Poison! One life less'],
  [Tile.life, [0, 1, 2, 3, 4], 'One life more!'],
])('a token walks onto %s and it is seen to act', async (tile, cells, caption) => {
  const { walked, frames } = await firstThrowOnto(tile);
  expect(walked).toEqual(cells);
  expect(frames).toContain(caption);
});

test('an overshoot is seen to bounce off the exit', async () => {
  const plan = raceOn(boardOf({}));
  const bounces = (seed: string) =>
    stepsOf(plan, seed).some(
      ({ before, events }) => before.runners[before.next].cell + (events[0] as any).die > EXIT_CELL,
    );
  const seat = await Seat.open({ seed: seedWhere(bounces), auto: true, first: starting(plan) });
  await seat.waitFor('Too far! Back from the exit');
  expect([cellOf(seat, '1'), cellOf(seat, '2')]).toContain(EXIT_CELL);
  expect(seat.text).toContain('bounces back off the exit');
});

test('a key during an animation finishes it, and a throw is not made to wait', async () => {
  const plan = raceOn(boardOf({}));
  const steps = stepsOf(plan, 'keys', 3);
  const seat = await Seat.open({ seed: 'keys', first: starting(plan) });
  await seat.press(KEY.space);
  expect(cellOf(seat, '1')).toBe(0);
  await seat.press('x');
  expect(cellOf(seat, '1')).toBe(steps[0].position.runners[0].cell);
  await seat.press(KEY.space, 'x');
  expect([cellOf(seat, '1'), cellOf(seat, '2')]).toEqual(steps[2].position.runners.map(({ cell }) => cell));
});

test('reduced motion shows where a throw ends, at once', async () => {
  const plan = raceOn(boardOf({}));
  const seat = await Seat.open({ seed: 'keys', first: starting(plan) });
  seat.session.change({ reducedMotion: true });
  await seat.press(KEY.space);
  expect(cellOf(seat, '1')).toBe(stepsOf(plan, 'keys', 1)[0].position.runners[0].cell);
});

test('no timer runs while the race waits for a key', async () => {
  const seat = await Seat.open({ first: starting(raceOn(boardOf({}))) });
  await seat.press(KEY.space);
  await seat.waitFor(/Space throws for[^]*Computer throws/);
  expect(seat.clock.timersRunning).toBe(0);
});

test('auto-throw plays on until it is stopped, and the speed is remembered', async () => {
  const seat = await Seat.open({ first: starting(raceOn(boardOf({}))) });
  await seat.press('a', '+', '+');
  await seat.waitFor('turn 5 · delay 0.2 s');
  await seat.press('a');
  await seat.wait(60_000);
  expect(seat.text).toContain('turn 5 ');
  await seat.leave();
  const later = await Seat.open({ saves: seat.saves, first: starting(raceOn('beginner')) });
  expect(later.lines[0]).toContain('delay 0.2 s');
});

test('the help pauses a race', async () => {
  const seat = await Seat.open({ auto: true, first: starting(raceOn(boardOf({}))) });
  await seat.waitFor('turn 3 ');
  await seat.press('?');
  await seat.wait(60_000);
  await seat.press(KEY.escape);
  expect(seat.text).toContain('turn 3 ');
});

test('Space during auto-throw only finishes the animation', async () => {
  const seat = await Seat.open({ auto: true, first: starting(raceOn('beginner')) });
  await seat.waitFor('turn 2 ');
  await seat.press(KEY.space, KEY.enter);
  expect(seat.text).toContain('turn 2 ');
  expect(seat.lines[23]).not.toContain('throw');
});

test('the prompt to throw is there on every turn, beside what the last throw led to', async () => {
  const seat = await Seat.open({ seed: 'prompt', delay: 0 });
  await seat.choose('Race', 'Start');
  const captions: string[] = [];
  while (!seat.shows('Result')) {
    captions.push(seat.lines.find((line) => line.startsWith('└'))!);
    await seat.press(KEY.space);
    await seat.wait(200);
  }
  expect(captions.filter((caption) => !caption.includes('Space throws'))).toEqual([]);
  expect(captions.join()).toMatch(/A ladder! Ahead \d+ · Space throws/);
  await seat.leave();
});

test('in a large window, tokens leave the boxes of the board whole, and the next throw is laid out', async () => {
  const seat = await Seat.open({
    seed: 'boxes',
    columns: 200,
    rows: 60,
    first: starting(raceOn('advanced')),
  });
  expect(seat.text).toMatch(/Next throw: Alice[^]*1 {2}cell 1 [^]*6 {2}cell 6 /);
  expect(seat.text).toMatch(/╭───╮[^]*│ O │/);
  await seat.press('a');
  await seat.wait(15_000);
  const repaired = seat.text;
  await seat.resize(80, 24);
  await seat.resize(200, 60);
  expect(seat.text).toBe(repaired);
});
