import { SeededDice, SeededDiceBox, type Dice } from '../../src/engine/dice';
import { expectShare } from '../games/script';

const rolls = (dice: Dice, howMany: number, sides = 1000): number[] =>
  Array.from({ length: howMany }, () => dice.roll(sides));
const BLOCK = 65536;

// Saves and replays hold only a seed, so these numbers may never change.
test('the generator gives its known outputs', () => {
  expect(rolls(new SeededDice('alice', 'moves'), 12, 6)).toMatchInlineSnapshot(`
[
  2,
  1,
  6,
  1,
  6,
  4,
  3,
  3,
  4,
  5,
  1,
  2,
]
`);
  expect(rolls(new SeededDice('柴郡猫', 'fights'), 4)).toMatchInlineSnapshot(`
[
  165,
  683,
  396,
  209,
]
`);
  expect(rolls(new SeededDice('alice', 'carries', BLOCK - 2), 4)).toMatchInlineSnapshot(`
[
  689,
  816,
  274,
  344,
]
`);
});

test('seeds that are equal as numbers, or nearly equal as text, give different dice', () => {
  const seeds = ['1', '4294967297', '', '0', '00', '\0', '1.0', ' 1', 'ab', 'ba', 'a', 'aa', 'A'];
  const games = seeds.map((seed) => rolls(new SeededDice(seed, 'moves'), 8).join());
  expect(new Set(games).size).toBe(seeds.length);
});

test.each([0, 1, 623, 624, BLOCK - 1, BLOCK, BLOCK + 1, 2 * BLOCK - 3])('resumes after %i draws', (draws) => {
  const unbroken = new SeededDice('resume', 'moves');
  rolls(unbroken, draws, 6);
  expect(unbroken.draws).toBe(draws);
  expect(rolls(new SeededDice('resume', 'moves', draws), 10)).toEqual(rolls(unbroken, 10));
});

test('a block does not repeat the one before it', () => {
  expect(rolls(new SeededDice('x', 'moves', BLOCK), 8)).not.toEqual(rolls(new SeededDice('x', 'moves'), 8));
});

test('the streams of a box differ, and none shifts another', () => {
  const { moves, carries, fights } = new SeededDiceBox('box');
  const first = [fights, carries, moves].map((dice) => rolls(dice, 8));
  expect(new Set(first.map(String)).size).toBe(3);
  expect(rolls(new SeededDiceBox('box').moves, 8)).toEqual(first[2]);
});

test('a box resumes from its draw counts', () => {
  const box = new SeededDiceBox('box');
  rolls(box.moves, 3);
  rolls(box.fights, 5);
  expect(box.draws).toEqual({ moves: 3, carries: 0, fights: 5 });
  const resumed = new SeededDiceBox('box', box.draws);
  for (const stream of ['moves', 'carries', 'fights'] as const) {
    expect(rolls(resumed[stream], 4)).toEqual(rolls(box[stream], 4));
  }
});

test.each([6, 10])('every face of a die of %i is equally likely', (sides) => {
  const thrown = rolls(new SeededDice('fair', 'moves'), 30_000, sides);
  expect(new Set(thrown).size).toBe(sides);
  for (let face = 1; face <= sides; face++) {
    expectShare(thrown.filter((roll) => roll === face).length, thrown.length, 1 / sides);
  }
});
