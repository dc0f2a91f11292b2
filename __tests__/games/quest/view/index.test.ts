import type { Match } from '../../../../src/engine/match/match';
import { boardAlong, CELLS, columnOf, EXIT_CELL, rowOf } from '../../../../src/games/common/board/board';
import { newQuest } from '../../../../src/games/quest/new-game';
import { foeAt } from '../../../../src/games/quest/rules/world';
import type { QuestTypes } from '../../../../src/games/quest/schema';
import { bestOption, chanceToBeat } from '../../../../src/games/quest/solver/solution';
import { percent } from '../../../../src/text/format';
import { KEY } from '../../../support/emulator';
import { starting } from '../../../support/plans';
import { Seat } from '../../../support/seat';

const matchAt = (seat: Seat) => seat.session.ownSeat!.match as Match<QuestTypes>;

/** Presses Enter until there is a choice to make, or the quest has ended. */
async function reachChoice(seat: Seat) {
  while (matchAt(seat).awaited.length === 0 && !matchAt(seat).ended) await seat.press(KEY.enter);
}

async function take(seat: Seat, option: number) {
  await seat.press(KEY.left, KEY.left, ...Array(option).fill(KEY.right), KEY.enter);
}

async function playUntil(
  seat: Seat,
  stop: () => unknown,
  pick = () => bestOption(matchAt(seat).solution!, matchAt(seat).step.position),
) {
  for (await reachChoice(seat); !stop(); await reachChoice(seat)) await take(seat, pick());
}

test('best play from the menu costs nothing and is ranked', async () => {
  const seat = await Seat.open({ name: 'Alice' });
  await seat.choose('Quest', 'New quest');
  const par = matchAt(seat).solution!.par;
  expect(seat.lines[0]).toContain(`par ${par.toFixed(1)}`);
  await playUntil(seat, () => seat.shows('Result'));
  expect(seat.text).toMatch(
    new RegExp(`\\d+ turns = par ${par.toFixed(2)} (− luck|\\+ bad luck) [\\d.]+ \\+ cost 0.00`),
  );
  expect(seat.text).toContain('None: every choice was the best one.');
  expect(seat.text).toContain('Alice is number 1 in the top 5!');
});

test('the review adds up, and Enter opens the replay at a costly choice', async () => {
  const seat = await Seat.open({ seed: 'review', first: starting(newQuest('Alice')) });
  const worstEarlyOn = () => {
    const { solution, step } = matchAt(seat);
    const best = bestOption(solution!, step.position);
    return step.position.turns < 12 && step.position.phase === 'pick' ? 1 - best : best;
  };
  await playUntil(seat, () => seat.shows('Result'), worstEarlyOn);
  const [turns, par, luck, cost] = /(\d+) turns = par (\S+) .+ luck (\S+) \+ cost (\S+)/
    .exec(seat.text)!
    .slice(1)
    .map(Number);
  expect(par + (seat.shows('+ bad luck') ? luck : -luck) + cost).toBeCloseTo(turns, 9);
  expect(seat.text.match(/Turn \d+: took/g)).toHaveLength(3);

  await seat.wait(1000);
  await seat.press(KEY.down);
  const [, turn, die] = /> Turn (\d+): took the (\d)/.exec(seat.text)!;
  await seat.press(KEY.enter);
  expect(seat.lines[0]).toMatch(new RegExp(`Replay .* turn ${turn} .*PAUSED`));
  expect(seat.text).toContain(`> Move ${die}`);
  expect(seat.text).toMatch(new RegExp(`Best: take the \\d; the ${die} costs`));
  await seat.press(KEY.escape);
  expect(seat.text).toContain('Costliest choices');
});

test('both destinations are marked, a monster with the chance to beat it', async () => {
  const seat = await Seat.open({ seed: 'marks', first: starting(newQuest('Alice')) });
  const match = matchAt(seat);
  const targets = () => match.step.position.dice.map((die) => match.step.position.cell + die);
  const { board } = match.record.setup;
  await playUntil(
    seat,
    () =>
      match.step.position.phase === 'pick' &&
      foeAt(board, targets()[1]) &&
      Math.abs(targets()[0] - targets()[1]) > 1,
  );
  const around = (cell: number) => seat.lines[2 + rowOf(cell)].slice(3 + 2 * columnOf(cell)).slice(0, 3);
  await seat.press(KEY.left);
  expect(targets().map(around)).toEqual([expect.stringMatching(/^\[.\]$/), '(M)']);
  await seat.press(KEY.right);
  expect(targets().map(around)).toEqual([expect.stringMatching(/^\(.\)$/), '[M]']);
  const chance = percent(chanceToBeat(match.solution!, match.step.position, targets()[1]));
  expect(seat.text).toMatch(new RegExp(`${foeAt(board, targets()[1])!.name}.*\\n.*win ${chance}`));
});

test('a fight plays by itself, and then the rewards show what they change', async () => {
  const monsters = boardAlong(
    Array.from({ length: CELLS }, (_, cell) => (cell === 0 ? 'S' : cell === EXIT_CELL ? 'E' : 'M')),
  );
  const seat = await Seat.open({ seed: 'fight', first: starting(newQuest('Alice', monsters)) });
  await reachChoice(seat);
  await seat.press(KEY.enter);
  await seat.waitFor(/HP \d+\/20[^]*s skip the fight/);
  await seat.waitFor('Pick your reward.');
  expect(seat.text).toMatch(/> Sword[^]*ATK 6 to 9.*DEF 3 to 5.*MED \d to \d/);
  expect(seat.text.match(/Beats Queen/g)).toHaveLength(3);
  await seat.press(KEY.right, KEY.enter);
  expect(seat.text).toMatch(/ATK 6 +DEF 5/);
});

test('the first hint asks before it unranks the quest; the second does not', async () => {
  const seat = await Seat.open({ first: starting(newQuest('Alice')) });
  await reachChoice(seat);
  await seat.press('h');
  expect(seat.text).toMatch(/Take a hint\?[^]*> No, play on/);
  await seat.press(KEY.enter);
  expect(seat.text).not.toMatch(/unranked|Hint:/);
  await seat.press('h', 'y');
  expect(seat.text).toMatch(/unranked[^]*Hint: (take the \d; the \d costs|it makes no difference)/);
  await seat.press(KEY.enter);
  await reachChoice(seat);
  expect(seat.text).not.toContain('Hint:');
  await seat.press('h');
  expect(seat.text).toContain('Hint:');
  await playUntil(seat, () => seat.shows('Result'));
  expect(seat.text).toContain('Unranked: a hint was taken.');
});

test('only the first quest explains itself', async () => {
  const seat = await Seat.open({ first: starting(newQuest('Alice')) });
  await seat.waitFor('Pick a die');
  expect(seat.text).toContain('Left and Right pick a die');
  await playUntil(seat, () => seat.shows('Result'));
  await seat.press('r');
  await seat.waitFor('Pick a die');
  expect(seat.text).not.toContain('Left and Right pick a die');
});

test('with --auto it plays the best choices itself, unranked', async () => {
  const seat = await Seat.open({ auto: true, delay: 0, first: starting(newQuest('Alice')) });
  await seat.waitFor('Result');
  expect(seat.text).toMatch(/cost 0.00[^]*Unranked: the choices were automatic./);
});

test('the daily quest ends with a line to share, which the Quest menu keeps', async () => {
  const seat = await Seat.open();
  await seat.choose('Quest', 'Daily quest');
  await playUntil(seat, () => seat.shows('Result'));
  expect(seat.lines[21]).toMatch(
    /^ Share: Wonderland 2026-03-01: \d+ turns, cost 0.00, luck [-+][\d.]+, streak 1$/,
  );
  const share = seat.lines[21];
  await seat.press(KEY.escape);
  await seat.choose('Quest');
  expect(seat.lines[1]).toBe(share);
});
