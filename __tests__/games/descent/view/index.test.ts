import { startGame } from '../../../../src/engine/launch';
import { spectate, watchReplay } from '../../../../src/engine/watch';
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
  await seat.press(enter, '1', 'f');
  expect(seat.text).toContain('the hero falls to Jabberwock');
  await seat.press('y', 's');
  expect(seat.text).not.toContain('fight again');
  expect(seat.text).toContain('One life is left.');
  expect(seat.text).not.toContain('best plan');
  await seat.press(enter);
  expect(seat.text).toContain('The last life');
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
  expect(seat.text).toMatch(/> 2\. 2 .* Eat Me 100 +key 100 +\*grin 100/);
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

const withFirst = (floor: Partial<Floor>) => SURE.with(0, { ...SURE[0], ...floor });
/** No plan can win, so every plan is a best one. */
const HOPELESS = withFirst({ boss: { name: 'Lion', hp: 900, atk: 90, def: 0 } });

test('b skips the guards and not the boss, and changes no die', async () => {
  const results = [];
  for (const keys of [['b'], []]) {
    const seat = await open(RISKY, 'beginner', { seed: 'a' });
    await seat.press(enter, '2', '3', '1', 'f');
    expect(seat.text).toContain('b to the boss');
    await seat.press(...keys);
    if (keys.length > 0) {
      expect(positionOf(seat)).toMatchObject({ phase: 'reward', fight: 2 });
      expect(seat.text).not.toContain('b to the boss');
    }
    await seat.waitFor('so it scores');
    results.push(positionOf(seat));
  }
  expect(results[0]).toEqual(results[1]);
});

test('one key tries a best plan again, and only the first plan is said to count', async () => {
  const seat = await open(HOPELESS);
  await seat.press(enter, '1', 'f', 'y', 's', 'f');
  expect(positionOf(seat)).toMatchObject({ phase: 'ready', plan: [1], lives: 2 });
  await seat.press('s');
  expect(seat.text).toMatch(/Only the first plan\s+counts/);
});

test('a pin outlasts a lost life, and the help names its key', async () => {
  const seat = await open(HOPELESS);
  await seat.press(enter, '2', 'p', '1', 'f', 'y', 's', enter);
  expect(seat.text).toContain('Pinned');
  await seat.press('?');
  expect(seat.text).toMatch(/critical hits[^]*miss\.[^]*then lives\.[^]*pin the plan[^]*skip to the boss/);
});

test('Expert does not ask about a plan that the hidden health left would condemn', async () => {
  const seat = await open(HOPELESS, 'expert');
  await seat.press(enter, '1', 'f');
  expect(positionOf(seat).phase).toBe('ready');
});

test('a loss with a medicine in hand says why it was not drunk', async () => {
  const guards = SURE[0].guards.with(0, { ...SURE[0].guards[0], prize: 'medicine' });
  const seat = await open(withFirst({ ...HOPELESS[0], guards }));
  await seat.press(enter, '1');
  expect(seat.text).toContain('only on your turn, at 30% or less');
  await seat.press('f', 'y');
  expect(seat.text).toContain('is a critical hit');
  await seat.press('s');
  expect(seat.text).toContain("only on Alice's turn, at 12 HP or less");
});

test('Enter takes the lit charm and no guard, and Tab takes that back', async () => {
  const seat = await open(SURE);
  await seat.press(...CLEAR, enter, '\t', enter);
  expect(seat.text).toContain('Held: key');
  expect(seat.text).not.toMatch(/fought 1st|The Cheshire grin/);
  await seat.press('\t', '\t', enter, '1', 'f');
  expect(positionOf(seat)).toMatchObject({ taken: ['grin'], plan: [1] });
});

test("a sideways plan has the hero's HP and whole words", async () => {
  const guards = ['Angry Pigeon', 'Pig Baby', 'Knave of Hearts', 'Dodo', 'Lory', 'Duck'].map((name) => ({
    ...SURE[0].guards[0],
    name,
  }));
  const seat = await open(SURE.with(1, { ...SURE[1], guards, limit: 4 }));
  await seat.press(...CLEAR, enter, '1', '2', '3');
  expect(seat.text).toMatch(/starts with 50 HP.*\n.*1 Pigeon +2 Pig Baby +3 Knave /);
});

test("an offer of two shows the hero's own charm in the third place", async () => {
  const game = descentOn(SURE.with(1, { ...SURE[1], offer: ['cake', 'key'] }));
  const seat = await Seat.open({
    first: starting({ ...game, setup: () => ({ ...game.setup(), charms: ['watch'] }) }),
  });
  await seat.press(...CLEAR, enter);
  expect(seat.text).toMatch(/The pocket watch[^]*Yours already/);
});

test('Enter does not leave the review, and a replay ends in the same review', async () => {
  const seat = await open(SURE);
  await seat.press(...CLEAR, enter, '2', 'f', 's', 'x', 'y');
  await seat.waitFor('Given up');
  const { replay } = seat.session.ownSeat!.match.endingFor(0)!;
  await seat.press(enter);
  await seat.waitFor(/Replay.*floor 2[^]*takes on March Hare/);

  const later = await Seat.open({ first: (front) => watchReplay(front, replay) });
  await later.press('s');
  await later.waitFor('Enter review');
  await later.press(enter);
  expect(later.text).toMatch(/Given up[^]*Score 100[^]*First plan/);
});

test('the main menu comes back on a game that was continued, and not on the daily', async () => {
  const seat = await open(SURE);
  await seat.press(enter, '1', 'f', 's', 'q');
  await seat.choose('Continue');
  await seat.press('x', 'y');
  await seat.waitFor('Given up');
  await seat.press(KEY.escape);
  await seat.waitFor(/> +\d?\.? *Descent/);
});

test("an earlier game's line is not printed as if it were that of the game being left", async () => {
  const seat = await open(SURE);
  await seat.press(enter, '1', 'f', 's', 'x', 'y');
  await seat.waitFor('Given up');
  const lines = seat.session.linesToShare;
  await startGame(seat.manager, descentOn(SURE));
  expect(seat.session.linesToShare).toEqual(['Finished earlier:', ...lines]);
  expect(lines).toHaveLength(1);
});

test("the review names charms by their titles, and keeps an offer's figures apart", async () => {
  const seat = await open(SURE.with(1, { ...SURE[1], offer: ['bottle', 'thimble', 'cake'] }));
  await seat.press(...CLEAR, enter, '\t', '1', 'f', 's', 'x', 'y');
  await seat.waitFor(/Drink Me 100 +\*thimble 100 +Eat Me 100/);
});
