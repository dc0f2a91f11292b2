import { newGauntlet } from '../../../../src/games/gauntlet/new-game';
import { KEY } from '../../../support/emulator';
import { starting } from '../../../support/plans';
import { Seat } from '../../../support/seat';
import { pixelsOf } from '../../common/arena/support';

const open = (columns: number, rows: number) =>
  Seat.open({ seed: 'tea', columns, rows, first: starting(newGauntlet('Alice', 'intermediate')) });

test('a large window pictures the guard under the cursor, and the boss', async () => {
  const seat = await open(120, 36);
  const posters = () => {
    const side = pixelsOf(seat).map((row) => row.slice(86, 118));
    return [side.slice(4, 34).flat(), side.slice(38, 68).flat()];
  };
  await seat.waitFor(/┌─ Humpty Dumpty ─[^]*┌─ Queen of Hearts ─/);
  const [guard, boss] = posters();
  expect(Math.min(new Set(guard).size, new Set(boss).size)).toBeGreaterThan(8);
  await seat.press(KEY.down);
  expect(seat.text).toContain('┌─ Bill the Lizard ─');
  expect(posters()[0]).not.toEqual(guard);
  expect(posters()[1]).toEqual(boss);

  seat.session.change({ ascii: true });
  await seat.settle();
  expect(seat.text).toMatch(/\+- Queen of Hearts -[^]*\\WWW\//);
  await seat.resize(80, 24);
  expect(seat.text).not.toContain('+- Queen of Hearts');
});

test("a try's fights list the plan, and tick off the beaten", async () => {
  const seat = await open(80, 24);
  await seat.waitFor('Guards');
  await seat.press('7', '2', 'f');
  await seat.waitFor('Frog Footman steps forward');
  expect(seat.text).toMatch(/> Frog Footman .*\n.* {3}Bill the Lizard .*\n.* {3}Queen of Hearts/);
  await seat.waitFor('Bill the Lizard steps forward');
  expect(seat.text).toMatch(/✓ Frog Footman .*\n.*> Bill the Lizard/);
});

test('one key skips both the fights and the march', async () => {
  const seat = await open(80, 24);
  await seat.waitFor('Guards');
  await seat.press('7', '2', 'f');
  await seat.waitFor('Frog Footman steps forward');
  await seat.press('s');
  expect(seat.text).toMatch(/A hundred heroes[^]*Winners[^]*Score \d+/);
});
