import { startGame } from '../../../../src/engine/launch';
import { spectate } from '../../../../src/engine/watch';
import { newDescent } from '../../../../src/games/descent/new-game';
import type { DescentPosition } from '../../../../src/games/descent/rules';
import type { Floor } from '../../../../src/games/descent/rules/floors';
import type { Level } from '../../../../src/games/descent/rules/levels';
import { KEY, until } from '../../../support/emulator';
import { starting } from '../../../support/plans';
import { Seat, type SeatOptions } from '../../../support/seat';
import { descentOn, RISKY, SURE } from '../support';

const open = (floors: readonly Floor[], level?: Level, options: SeatOptions = {}) =>
  Seat.open({ first: starting(descentOn(floors, level)), ...options });
const positionOf = (seat: Seat) => seat.session.ownSeat!.match.step.position as DescentPosition;
const { enter } = KEY;

/** From the way down, through a win, to the next floor's way down. */
const CLEAR = [enter, '1', 'f', 's', enter, enter];

test('the fall is on screen, and moves, for as long as the deal takes', async () => {
  const seat = await Seat.open();
  const { workers } = seat.session.arcade;
  let deal!: (floors: unknown) => void;
  jest.spyOn(workers, 'solve').mockReturnValueOnce(new Promise((resolve) => (deal = resolve)));
  const started = startGame(seat.manager, newDescent('Alice', 'alice', 'beginner'));
  await seat.waitFor('Down, down, down');
  const before = seat.text;
  await seat.wait(300);
  expect(seat.text).not.toBe(before);
  expect(seat.manager.passingTime).toBe(true);
  await seat.waitFor('you fall very slowly');
  deal(SURE);
  await started;
  await seat.waitFor('The way down');
  expect(seat.manager.passingTime).toBe(false);
});

test('Esc backs out of a slow deal, and the next deal waits for that one', async () => {
  const seat = await Seat.open();
  const deals: ((floors: unknown) => void)[] = [];
  const solve = () => new Promise((resolve) => deals.push(resolve));
  jest
    .spyOn(seat.session.arcade.workers, 'solve')
    .mockImplementationOnce(solve)
    .mockImplementationOnce(solve);
  const hurry = async (keys: string, wanted: string) => {
    for (const key of keys) seat.manager.input(key);
    await until(() => {
      seat.clock.advance(50);
      return seat.shows(wanted);
    });
  };
  await seat.choose('Descent');
  for (let starts = 0; starts < 3; starts++) {
    await hurry(enter, 'Down, down, down');
    await hurry(`${enter}q`, 'locked: clear floor 2');
  }
  expect([deals.length, seat.session.ownSeat]).toEqual([1, undefined]);
  deals[0](RISKY);
  await hurry(enter, 'Down, down, down');
  deals[1](SURE);
  await seat.waitFor("The Queen's court  Queen of Hearts");
});

test('a deal that fails takes the fall away again', async () => {
  const seat = await Seat.open();
  jest.spyOn(seat.session.arcade.workers, 'solve').mockRejectedValueOnce(new Error('no worker'));
  await expect(startGame(seat.manager, newDescent('Alice', 'alice', 'beginner'))).rejects.toThrow(
    'no worker',
  );
  await seat.waitFor('Reset top 5');
});

test('the way down shows every boss and its trait, and the first descent teaches itself', async () => {
  const seat = await open(SURE);
  expect(seat.text).toMatch(
    /5 The rose garden +Jabberwock .* twin[^]*6 The Queen's court +Queen of Hearts[^]*♥♥♥ 3 lives[^]*a loss costs a life/,
  );
  await seat.press(...KEY.down.repeat(4).split(/(?=\x1b)/));
  expect(seat.text).toContain('Twin: attacks twice');
  await seat.press(enter);
  expect(seat.text).toContain("Press a guard's number");
  expect(seat.text).not.toMatch(/\d%/);
});

test('the plan follows the card under the cursor, and one key commits both', async () => {
  const seat = await open(SURE);
  await seat.press(...CLEAR, enter, '1', '2');
  expect(seat.text).toMatch(/> Eat Me[^]*take up to 2[^]* 50\b/);
  await seat.press('\t', '3');
  expect(seat.text).toMatch(/> The golden key[^]*take up to 3/);
  expect(seat.text).not.toMatch(/ 50\b/);
  await seat.press('\t');
  expect(positionOf(seat).taken).toEqual([]);
  await seat.press('f');
  expect(positionOf(seat)).toMatchObject({ taken: ['grin'], plan: [1, 2], phase: 'ready' });
});

test('no card cuts its charm short, with or without a border', async () => {
  const seat = await open(SURE);
  for (let floor = 2; floor <= 6; floor++) {
    await seat.press(...(floor === 2 ? CLEAR : CLEAR.slice(1)), enter);
    for (const [columns, rows] of [
      [80, 80],
      [87, 30],
      [120, 50],
      [80, 24],
    ]) {
      await seat.resize(columns, rows);
      expect(seat.text).toContain('Tab charm');
      expect(seat.text).not.toContain('…');
    }
  }
});

test('a showing starts with its exact chance, which moves with the blows and stands still in a pause', async () => {
  const seat = await open(RISKY, 'beginner', { seed: 'a' });
  await seat.press(enter, '2', '3', '1', 'f');
  expect(seat.text).toMatch(
    /Mock Turtle, Gryphon, Dormouse and then Jabberwock.\s+The plan's exact chance is \d+%/,
  );
  await seat.waitFor(/Chance to win ▲ \d/);
  await seat.waitFor(/Chance to win ▼ \d/);
  await seat.press(KEY.space);
  const { shownSteps } = positionOf(seat);
  await seat.wait(10_000);
  expect(positionOf(seat).shownSteps).toBe(shownSteps);
  await seat.press('s');
  expect(seat.text).toMatch(/the floor's best \d+%, so it scores \d+/);
  expect(seat.text).not.toContain('PAUSED');
});

test('a lost floor keeps its best plan hidden, and the last life says so', async () => {
  const seat = await open(RISKY, 'advanced', { seed: 'a' });
  await seat.press(enter, '1', 'f', 's');
  expect(seat.text).toContain('One life is left.');
  expect(seat.text).not.toContain('best plan');
  await seat.press(enter);
  expect(seat.text).toContain('This is the last life.');
  await seat.press('f');
  expect(seat.text).toContain('If Alice falls now, the descent is over.');
  await seat.waitFor('LAST LIFE: chance');
  await seat.press('s');
  await seat.wait(60_000);
  expect(seat.text).toContain("Alice's descent ends on floor 1");
  await seat.press(enter);
  expect(seat.text).toMatch(/Lost to plans[^]*> 1\. 1 .*✗✗ /);
});

test('Expert shows tolls and no health', async () => {
  const seat = await open(RISKY, 'expert');
  await seat.press(enter, '2');
  expect(seat.text).toContain('Toll');
  expect(seat.text).toContain('starts with 40 HP');
  expect(seat.text).not.toMatch(/health left|short|fallen/i);
});

test('the mouse alone takes a charm, fights, opens a hero and gives up', async () => {
  const seat = await open(SURE);
  await seat.click('Enter plan', 'Dormouse', 'f fight');
  await seat.click(
    's skip',
    'Enter go down',
    'Enter go on',
    'Enter plan',
    'The Cheshire grin',
    'March Hare',
    'f fight',
    's skip',
  );
  expect(seat.text).toContain('That opens the White Rabbit');
  expect(positionOf(seat).taken).toEqual(['grin']);
  await seat.click('x give up', 'Yes');
  await seat.waitFor('Given up');
  expect(seat.text).toMatch(/> 2\. 2 .* cake 100% +key 100% +\*grin 100%/);
  await seat.wait(500);
  await seat.click(/(?<= {2})1\. 1 /);
  expect(seat.text).toContain('Floor 1, the rabbit hole');
});

test("a spectator sees the verdict and then the next floor, but not the player's draft", async () => {
  const seat = await open(SURE);
  await seat.press(enter, '1', 'f', 's');
  const { match } = seat.session.ownSeat!;
  const watcher = await Seat.open({
    user: 'bob',
    clock: seat.clock,
    first: (front) => spectate(front, match),
  });
  expect(watcher.text).toMatch(/Watching[^]*scores 100/);
  await seat.press(enter, enter, enter, '2');
  await watcher.waitFor('The golden key');
  expect(seat.text).toContain('fought 1st');
  expect(watcher.text).not.toContain('fought 1st');
});
