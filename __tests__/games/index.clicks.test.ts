// Whole turns and plans, played with the mouse alone.
import type { Match } from '../../src/engine/match/match';
import { boardAlong, CELLS, EXIT_CELL, type Tile } from '../../src/games/common/board/board';
import { newQuest } from '../../src/games/quest/new-game';
import type { QuestTypes } from '../../src/games/quest/schema';
import type { GauntletTypes } from '../../src/games/gauntlet/schema';
import { DOUBLE_CLICK_MS } from '../../src/screen/mouse';
import { clickOn, KEY } from '../support/emulator';
import { GAME_LIST, runnerOf } from '../support/games';
import { seedWhere, starting } from '../support/plans';
import { Seat } from '../support/seat';

const SIZES = [
  { columns: 80, rows: 24 },
  { columns: 120, rows: 36 },
  { columns: 200, rows: 60 },
];

let seat: Seat;
afterEach(() => seat.leave());

describe('Quest', () => {
  const position = () => (seat.session.ownSeat!.match as Match<QuestTypes>).step.position;

  /** The first dice are a 3 and a 4, with the cursor on the 4. */
  async function open(tile: Tile, size = {}) {
    const tiles = Array.from({ length: CELLS }, (_, cell) =>
      cell === 0 ? 'S' : cell === EXIT_CELL ? 'E' : tile,
    );
    const plan = newQuest('Alice', boardAlong(tiles));
    const seed = seedWhere(
      (seed) => `${runnerOf(GAME_LIST.newRecord(plan, [], seed)).step().position.dice}` === '3,4',
    );
    seat = await Seat.open({ seed, first: starting(plan), ...size });
    await seat.waitFor('> Move 4');
  }

  test.each(SIZES)('a whole turn at $columns×$rows: a die, the fight and the reward', async (size) => {
    await open('M', size);
    await seat.click('Move 3');
    await seat.waitFor('skip the fight');
    expect(position().cell).toBe(3);
    await seat.click('skip the fight');
    await seat.waitFor('pick a reward');
    await seat.click(/─ Shield/);
    await seat.waitFor('Pick a die');
    expect(position()).toMatchObject({ cell: 3, swords: 0, shields: 1, turns: 2 });
  });

  describe.each(SIZES)('at $columns×$rows', (size) => {
    test.each([
      ['the left die', '╭───────╮', 3],
      ['the right die', '▲', 4],
      ['the nearer marked cell', /(?<=\()\*/, 3],
      ['the further one', /(?<=\[)\*/, 4],
    ])('a click on %s moves there', async (_, text, cell) => {
      await open('*', size);
      await seat.click(text);
      expect(position().cell).toBe(cell);
    });
  });

  test('a click on another cell moves nowhere', async () => {
    await open('*');
    await seat.click('@ *', /(?<=\])\*/);
    expect(position()).toMatchObject({ cell: 0, phase: 'pick' });
  });

  test.each([
    [/\((?=\*\[)/, 3],
    [/(?<=\(\*)\[/, 4],
  ])('of two marks that touch, %s belongs to cell %i', async (bracket, cell) => {
    await open('*');
    await seat.click(bracket);
    expect(position().cell).toBe(cell);
  });

  test('a double click makes one move, even with no delay', async () => {
    await open('*');
    seat.session.ownSeat!.match.delay = 0;
    const click = clickOn(...seat.find('Move 3'));
    await seat.press(click);
    await seat.wait(DOUBLE_CLICK_MS - 50);
    const { cell } = position();
    await seat.press(click);
    expect(position().cell).toBe(cell);
  });

  test('on the end screen a click selects a mistake, and a second shows it', async () => {
    seat = await Seat.open({ delay: 0, first: starting(newQuest('Alice')) });
    while (!seat.shows('Result')) {
      await seat.press(KEY.enter);
      await seat.wait(200);
    }
    const [, turn] = /│ {3}Turn (\d+):/.exec(seat.text)!;
    await seat.click(`Turn ${turn}:`);
    expect(seat.text).toContain(`> Turn ${turn}:`);
    await seat.click(`Turn ${turn}:`);
    expect(seat.lines[0]).toMatch(new RegExp(`Replay · Quest.*turn ${turn} `));
  });
});

test.each(SIZES)('a Gauntlet is planned, reordered, tried and ended at $columns×$rows', async (size) => {
  seat = await Seat.open({ seed: 'clicks', ...size });
  await seat.click('Gauntlet', '> Beginner');
  const match = seat.session.ownSeat!.match as Match<GauntletTypes>;
  const { guards, bestPlan } = match.record.setup.puzzle;
  const row = (number: number) => new RegExp(`${number} {2}${guards[number - 1]!.name}`);
  const spare = 1 + guards.findIndex((_, index) => !bestPlan.includes(index + 1));
  const [first, second, ...rest] = bestPlan;
  await seat.click(...[spare, spare, second, first, ...rest].map(row));
  // Its row in the plan puts the cursor on a guard, and the arrow on the bottom line moves it earlier.
  await seat.click(`${first} ${guards[first - 1]!.name}`, /←(?=→ reorder)/, /(?<=f )fight {2}/);
  await seat.wait(500);
  await seat.click('skip the fights');
  await seat.wait(20_000);
  await seat.click('Winners');
  await seat.wait(1000);
  expect(seat.text).toContain('Result');
  expect(match.step.position.tries).toMatchObject([{ plan: bestPlan, score: 100 }]);
  // The plan is shown once, over the one try that was made.
  expect(seat.text.match(/Alive|│ \d\. /g)).toEqual(['Alive', '│ 1. ']);
  expect(seat.text).toContain('A best plan, and yours');
  await seat.click('Esc menu');
  expect(seat.text).toMatch(/q exit$/);
});

test("in the Record, tabs turn, a game's total leads to its page, and a game opens at the second click", async () => {
  seat = await Seat.open({ delay: 0 });
  for (const campaign of ['Down the', "The Queen's"]) {
    await seat.click('Battle', new RegExp(`(?<=│ . )${campaign}`));
    await seat.wait(1000);
    await seat.click('Esc menu');
  }
  await seat.click('Record', /(?<=│ )Battle/);
  expect(seat.text).toContain('[Battle]');
  const other = /│ {3}(Down the|The Queen's)/.exec(seat.text)![1];
  await seat.click(other);
  expect(seat.selected).toContain(other);
  await seat.click('All games', /(?<=│ {3})2026/);
  expect(seat.text).toContain('Game 2 of 2');
  await seat.click(/(?<=> )2026/);
  expect(seat.lines[0]).toContain('Replay · Battle');
});
