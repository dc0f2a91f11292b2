import type { SolvedPuzzle } from '../../../../../src/games/common/puzzle/rules/puzzle';
import { figuresOf } from '../../../../../src/games/common/puzzle/solver/figures';
import { KEY } from '../../../../support/emulator';
import { starting } from '../../../../support/plans';
import { Seat, type SeatOptions } from '../../../../support/seat';
import { BEGINNER, everyPlan, solved } from '../../../gauntlet/support';
import { pairWith, TRAITED } from '../traited';

function open(puzzle: SolvedPuzzle, options: SeatOptions = {}) {
  const setup = () => ({
    puzzle,
    mostTries: 5,
    opening: null,
    player: 'Alice',
    level: 'beginner',
    day: null,
  });
  return Seat.open({ first: starting({ game: 'gauntlet', setup }), ...options });
}

test("a mirror's ATK rises with the swords, and a herald's gift goes when it is beaten", async () => {
  const seat = await open(TRAITED);
  expect(seat.text).toMatch(/White Knight +60 +11↑ +5 +mirror/);
  expect(seat.text).toMatch(/Jabberwock +88 +17↑/);
  await seat.press('1', '2');
  expect(seat.text).toMatch(/White Knight +60 +21↑/);
  expect(seat.text).toMatch(/Jabberwock +88 +15 /);
  expect(seat.text).toMatch(/Cheshire Cat +10 +5↑.*fought 1st/);
});

test('the trait under the cursor is explained in its figures, up to the boss', async () => {
  const pair = pairWith('growing');
  const seat = await open(solved({ ...pair, boss: { ...pair.boss, trait: 'shelled' } }));
  await seat.press('1', KEY.down);
  expect(seat.text).toMatch(/Knave +38↑ +5↑/);
  expect(seat.text).toContain('Growing: it gains 8 HP and 1 ATK');
  await seat.press(KEY.down);
  expect(seat.text).toContain('Shelled: no attack takes more than 7 of its 40 HP');
  await seat.press(KEY.enter);
  expect(seat.text).toContain('The boss is always fought');
});

test('a click on a trait explains it and leaves the plan alone', async () => {
  const seat = await open(TRAITED);
  await seat.click('twin');
  expect(seat.text).toContain('Twin: it attacks twice a turn, for 6 a hit');
  expect(seat.text).not.toContain('fought 1st');
});

test('a pinned plan stands beside the next, outlasts a try, and comes back with a click', async () => {
  const seat = await open(BEGINNER);
  await seat.press('4', '5', 'p', 'c', '5', '4');
  expect(seat.text).toMatch(/5 Gryphon.*4 Mock Turt/);
  expect(seat.text).toMatch(/\d+ less health than the pinned/);
  await seat.press('f', 's');
  await seat.waitFor(/Score \d+/);
  await seat.press(KEY.enter);
  await seat.click('Pinned');
  expect(seat.text).toMatch(/4 Mock Turtle.*4 Mock Turt/);
  await seat.press('p');
  expect(seat.text).not.toContain('Pinned');
  expect(seat.text).toContain('Tries');
});

test('a wide window has room for the pinned plan and the tries', async () => {
  const seat = await open(BEGINNER, { columns: 160, rows: 50 });
  await seat.press('4', 'p');
  expect(seat.text).toMatch(/Your plan.*Pinned.*Tries/);
});

test('a hero who has fallen stays fallen, whatever the later prize', async () => {
  const seat = await open(TRAITED);
  await seat.press('7', '4');
  expect(seat.text).toMatch(/4 March Hare +14 +3 +\d+ +fallen/);
});

test.each([1, 30, 1000, 25_000])('no figure is cut short with foes %i times as strong', async (scale) => {
  const pair = pairWith(
    'twin',
    { atk: 40 * scale, name: 'The Knave of Hearts' },
    { atk: 30 * scale, hp: 900 },
  );
  const seat = await open({ ...solved(pairWith('twin')), ...pair });
  await seat.press('1', '2', 'p', KEY.left);
  expect(seat.text).toMatch(/Queen .* fallen.*││.*Queen .* fallen/);
  expect(seat.text).not.toMatch(/(\d|\d \w+|fall\w*)…/);
});

test('the ending gives the place that a count of every plan gives', async () => {
  const chance = (plan: readonly number[]) => figuresOf(BEGINNER, plan).chance;
  const place = 1 + everyPlan(BEGINNER).filter((plan) => chance(plan) > chance([4, 5])).length;
  const seat = await open(BEGINNER);
  await seat.press('4', '5', 'f', 's');
  await seat.waitFor('Score 80');
  await seat.press('x', 'y');
  await seat.waitFor(new RegExp(`scores 80 of 100. The plan is ${place}\\w\\w of 86\\.`));
  expect(place).toBeGreaterThan(1);
  expect(seat.text).not.toContain('█');
});

test('the help has a page of traits, and one for critical hits and the plus', async () => {
  const seat = await open(BEGINNER);
  await seat.press('?', KEY.down);
  expect(seat.text).toMatch(/twin +Attacks twice[^]*herald +Every other foe[^]*whatever its prize/);
  await seat.press(KEY.down);
  expect(seat.text).toMatch(/critical hit +20%[^]*29\+ +Health left of 29, and a medicine/);
  await seat.press(KEY.down);
  expect(seat.text).toContain('The top 5 goes by score');
});

test('a row shows what a thirsty foe or a thief takes beside its toll', async () => {
  const thirsty = await open(solved(pairWith('thirsty')));
  expect(thirsty.text).toMatch(/Knave .* 20 HP \+ \d+ /);
  await thirsty.press('2');
  expect(thirsty.text).toMatch(/2 Knave .* 20\+\d+ /);
  const thief = await open(solved(pairWith('thief', { prize: 'medicine' })));
  expect(thief.text).not.toMatch(/(MED|medicine) \+ \d/);
  await thief.press('1');
  expect(thief.text).toMatch(/Knave .*(MED|medicine) \+ \d/);
});

test('a note says where health left gains from a medicine', async () => {
  const seat = await open(solved(pairWith(undefined, { prize: 'medicine' })));
  await seat.press('1');
  expect(seat.text).toContain('At Queen, health left gains 28 from medicine, drunk at 12 HP or less.');
});
