import path from 'node:path';
import { MOST_SAMPLES, OddsChart } from '../../../src/engine/odds/chart';
import { readBoard } from '../../../src/games/common/board/file';
import { raceStart } from '../../../src/games/race/rules';
import { RACE_BOARD } from '../../../src/games/race/rules/boards';
import { RaceSolver } from '../../../src/games/race/solver/solve';
import { KEY, until } from '../../support/emulator';
import { battleOf, raceOn, seedWhere, starting, stepsOf } from '../../support/plans';
import { ROOT } from '../../support/scratch';
import { Seat } from '../../support/seat';

const classic = () => readBoard(path.join(ROOT, '__tests__/fixtures/classic.board.txt'), RACE_BOARD);

test('the campaign picker and the battle show the chance to win', async () => {
  const seat = await Seat.open();
  await seat.choose('Battle');
  await seat.waitFor(/The Queen's Guard +36%/);
  await seat.choose("The Queen's Guard");
  await seat.waitFor(/Chance to win[^]*█░+ +36%[^]*began at 36%/);
});

test("a race's chance follows each turn, once the turn has been acted out", async () => {
  const board = await classic();
  const [first] = stepsOf(raceOn(board), 'odds', 1);
  const after = Math.round(100 * new RaceSolver(board).solve(first.position).firstPlayerWins);
  expect(after).not.toBe(51);
  const seat = await Seat.open({ seed: 'odds', first: starting(raceOn(board)) });
  await seat.press(KEY.space);
  expect(seat.text).toContain('Alice wins 51%');
  await seat.press('x');
  expect(seat.text).toContain(`Alice wins ${after}%`);
});

test('the end of a skipped race names the turn that swung it most', async () => {
  const board = await classic();
  const plan = raceOn(board);
  const seed = seedWhere((each) => stepsOf(plan, each).length < 60);
  const solver = new RaceSolver(board);
  const chances = [raceStart(), ...stepsOf(plan, seed).map(({ position }) => position)].map(
    (position) => solver.solve(position).firstPlayerWins,
  );
  const towardsResult = chances.at(-1) === 1 ? 1 : -1;
  const swings = chances.slice(1).map((chance, turn) => towardsResult * (chance - chances[turn]));
  const step = swings.indexOf(Math.max(...swings));

  const seat = await Seat.open({ seed, columns: 120, first: starting(plan) });
  await seat.press('s');
  await seat.waitFor('Turning point');
  expect(seat.text).toMatch(
    new RegExp(`Turning point: turn ${(step >> 1) + 1} .*\n. ${step % 2 ? 'Computer' : 'Alice'} throws`),
  );
  expect(seat.text).toContain(`the chance of this result was ${chances.at(-1) === 1 ? '50.5' : '49.5'}%`);
  expect(seat.text).toMatch(/▲ turn \d+|turn \d+ ▲/);
});

test("a long game's chart has 200 positions, from the first to the last", async () => {
  const cast = {
    hero: { name: 'Arlen', hp: 9, atk: 1, def: 0, med: 0 },
    enemies: [{ name: 'Wall', hp: 500, atk: 0, def: 1 }],
  };
  const seat = await Seat.open({ first: starting(battleOf(cast)) });
  const { match } = seat.session.ownSeat!;
  await seat.press('s');
  const { replay } = match.endingFor(0)!;
  const chart = new OddsChart(replay, match.odds, seat.clock, () => undefined);
  await until(() => chart.complete);
  expect(chart.samples).toHaveLength(MOST_SAMPLES);
  expect([chart.samples[0].step, chart.samples.at(-1)!.step]).toEqual([0, replay.steps]);
});

test('a setting hides the odds everywhere', async () => {
  const seat = await Seat.open();
  await seat.choose('Settings', 'Chance to win');
  await seat.press(KEY.escape);
  await seat.choose('Battle');
  let frames = seat.text;
  await seat.press(KEY.enter);
  await seat.waitFor('How it ended', () => (frames += seat.text));
  await seat.press(KEY.escape);
  await seat.choose('Race', 'Start');
  expect(frames + seat.text).not.toMatch(/%|chance/i);
});
