import { SeededDice, type Dice } from '../../../../src/engine/dice';
import {
  attack,
  damageOf,
  drawReward,
  improved,
  isTooWeak,
  needsMedicine,
} from '../../../../src/games/common/fight/rules';
import type { FightEvent, FightState } from '../../../../src/games/common/fight/rules';
import { CRITICAL, expectShare, HIT, MISS, scripted } from '../../script';

/** One attack, in a fight of a hero with 20 full HP against ATK 7, DEF 2. */
function strike(from: Partial<FightState>, dice: Dice): FightEvent[] {
  const state = { hp: 20, atk: 6, def: 3, med: 0, enemyHp: 30, heroTurn: true, ...from };
  const events: FightEvent[] = [];
  attack(state, 20, { hp: 30, atk: 7, def: 2 }, dice, (event) => events.push(event));
  return events;
}

const outcomeOf = (dice: Dice, heroTurn = true): unknown =>
  strike({ heroTurn }, dice).map((event) => event.type === 'attack' && event.outcome)[0];
const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const times = (howMany: number, value: string): string[] => new Array(howMany).fill(value);

test.each([
  ['hit', 6, 2, 4],
  ['hit', 6, 6, 0],
  ['hit', 6, 9, 0],
  ['critical', 6, 2, 10],
  ['critical', 6, 11, 1],
  ['critical', 6, 13, 0],
  ['critical', 999_999_999, 0, 1_999_999_998],
  ['miss', 6, 0, 0],
] as const)('a %s with ATK %i on DEF %i does %i', (outcome, atk, def, damage) => {
  expect(damageOf(outcome, atk, def)).toBe(damage);
});

test.each([true, false])('seven faces hit, two are critical and one misses (by the hero: %s)', (byHero) => {
  expect(FACES.map((face) => outcomeOf(scripted([face]), byHero))).toEqual([
    ...times(7, 'hit'),
    ...times(2, 'critical'),
    'miss',
  ]);
});

test('three faces give a sword, three a shield and four a medicine', () => {
  expect(FACES.map((face) => drawReward(scripted([face])))).toEqual([
    ...times(3, 'sword'),
    ...times(3, 'shield'),
    ...times(4, 'medicine'),
  ]);
});

test.each([
  ['attacks', outcomeOf, { hit: 0.7, critical: 0.2, miss: 0.1 }],
  ['rewards', drawReward, { sword: 0.3, shield: 0.3, medicine: 0.4 }],
])('with seeded dice, %s come as often as their chances say', (_, draw, chances) => {
  const dice = new SeededDice('often', 'fights');
  const drawn = Array.from({ length: 20_000 }, () => draw(dice));
  for (const [kind, chance] of Object.entries(chances)) {
    expectShare(drawn.filter((each) => each === kind).length, drawn.length, chance);
  }
});

test('the full damage is told, and HP stops at 0', () => {
  expect(strike({ enemyHp: 3 }, scripted([CRITICAL]))).toMatchObject([{ by: 'hero', damage: 10, hp: 0 }]);
  expect(strike({ hp: 3, heroTurn: false }, scripted([HIT]))).toMatchObject([
    { by: 'enemy', damage: 4, hp: 0 },
  ]);
});

test('the hero is too weak when a critical hit would do nothing', () => {
  expect([isTooWeak(6, 11), isTooWeak(6, 12), isTooWeak(6, 13), isTooWeak(0, 0)]).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

describe('medicine', () => {
  test.each([
    [6, 20, true],
    [7, 20, false],
    [3, 10, true],
    [2, 9, true],
    [3, 9, false],
    [1, 3, false],
  ])('at %i HP of %i is needed: %s', (hp, fullHp, needed) => {
    expect(needsMedicine(hp, fullHp)).toBe(needed);
  });

  test('restores full HP, one at a time, and the hero still attacks', () => {
    expect(strike({ hp: 6, med: 2 }, scripted([HIT]))).toEqual([
      { type: 'medicine', hp: 20, med: 1 },
      { type: 'attack', by: 'hero', outcome: 'hit', damage: 4, hp: 26 },
    ]);
  });

  test.each([
    ['above three tenths', { hp: 7, med: 1 }],
    ['when there is none', { hp: 1, med: 0 }],
    ["in the enemy's turn", { hp: 1, med: 1, heroTurn: false }],
  ])('is not taken %s', (_, state) => {
    expect(strike(state, scripted([MISS]))).toMatchObject([{ type: 'attack' }]);
  });
});

test.each([
  [[6, 9, 14, 21]],
  [[3, 5, 8, 12]],
  [[1, 2, 3]],
  [[0, 0]],
  [[666_666_665, 999_999_998, 999_999_999, 999_999_999]],
])('a stat grows by half, rounded up, to a limit: %j', (stats) => {
  expect(stats.slice(0, -1).map(improved)).toEqual(stats.slice(1));
});
