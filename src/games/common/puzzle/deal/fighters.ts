// A seed's puzzle follows from every number and name in this folder, and from the order of the dice. Challenge
// codes and the daily gauntlet depend on that, so none of it may change.
import type { Dice } from '../../../../engine/dice';
import type { Enemy, Hero, Stats } from '../../../../input/stats';
import { REWARDS } from '../../fight/rules';
import { LEVEL_SIZES, type Level } from '../../../gauntlet/rules/levels';
import type { Guard } from '../rules/puzzle';

export type Range = readonly [least: number, most: number];

const SIZES = {
  small: { hp: 12, atk: 7, def: 2 },
  middling: { hp: 22, atk: 11, def: 5 },
  large: { hp: 34, atk: 15, def: 8 },
} as const;
type Size = keyof typeof SIZES;

const GUARD_SIZES: Record<Level, readonly Size[]> = {
  beginner: ['small', 'small', 'small', 'middling', 'middling'],
  intermediate: ['small', 'small', 'small', 'middling', 'middling', 'middling', 'large'],
  advanced: ['small', 'small', 'small', 'middling', 'middling', 'middling', 'large', 'large'],
};

/** Fierce, armoured and stout: each multiplies a size's figures, and has characters who look the part. */
const BUILDS: readonly (Stats & Record<Size, readonly string[]>)[] = [
  {
    ...{ hp: 0.6, atk: 1.45, def: 0.6 },
    small: ['Angry Pigeon', 'March Hare', 'Mad Hatter'],
    middling: ['Peppery Cook', 'Cheshire Cat', 'Jubjub Bird'],
    large: ['Gryphon', 'Executioner', 'Monstrous Crow'],
  },
  {
    ...{ hp: 1, atk: 0.9, def: 1.9 },
    small: ['Card Soldier', 'Fish Footman', 'Bill the Lizard'],
    middling: ['Mock Turtle', 'Tweedledum', 'Tweedledee'],
    large: ['White Knight', 'Unicorn', 'Knave of Hearts'],
  },
  {
    ...{ hp: 1.7, atk: 0.85, def: 0.6 },
    small: ['Dormouse', 'Frog Footman', 'Caterpillar'],
    middling: ['Duchess', 'Humpty Dumpty', 'Bellman'],
    large: ['Walrus', 'Enormous Puppy'],
  },
];

const BOSS_RANGES: Record<Level, Record<keyof Stats, Range>> = {
  beginner: { hp: [25, 60], atk: [9, 17], def: [2, 9] },
  intermediate: { hp: [30, 75], atk: [10, 20], def: [2, 11] },
  advanced: { hp: [35, 90], atk: [11, 22], def: [2, 12] },
};

/** By the figure in which the boss stands out. */
const BOSS_NAMES = {
  hp: ['Bandersnatch', 'Boojum'],
  atk: ['Jabberwock', 'Queen of Hearts'],
  def: ['Red Queen'],
};

export function between(dice: Dice, [least, most]: Range): number {
  return least - 1 + dice.roll(most - least + 1);
}

function pick<T>(dice: Dice, items: readonly T[]): T {
  return items[dice.roll(items.length) - 1]!;
}

function takeOut<T>(dice: Dice, items: T[]): T {
  return items.splice(dice.roll(items.length) - 1, 1)[0]!;
}

export function drawHero(dice: Dice): Hero {
  return {
    name: 'Alice',
    hp: between(dice, [30, 50]),
    atk: between(dice, [6, 9]),
    def: between(dice, [3, 6]),
    med: 0,
  };
}

export function drawGuards(dice: Dice, level: Level): Guard[] {
  const sizes = [...GUARD_SIZES[level]];
  const prizes = REWARDS.flatMap((prize) =>
    Array.from({ length: LEVEL_SIZES[level].prizes[prize] }, () => prize),
  );
  const guards: Guard[] = [];
  while (sizes.length > 0) {
    const size = takeOut(dice, sizes);
    const build = pick(dice, BUILDS);
    const stat = (key: keyof Stats): number =>
      Math.round((SIZES[size][key] * build[key] * between(dice, [80, 120])) / 100);
    const free = build[size].filter((name) => guards.every((guard) => guard.name !== name));
    guards.push({
      name: pick(dice, free),
      hp: stat('hp'),
      atk: stat('atk'),
      def: stat('def'),
      prize: takeOut(dice, prizes),
    });
  }
  return guards;
}

/** Its HP and name are settled later. */
export function drawBoss(dice: Dice, level: Level): Enemy {
  const { hp, atk, def } = BOSS_RANGES[level];
  return { name: '', hp: (hp[0] + hp[1]) >> 1, atk: between(dice, atk), def: between(dice, def) };
}

/** Many bosses end up at one end of their range, so the ends vary. */
export function drawBossHps(dice: Dice, level: Level): Range {
  const [least, most] = BOSS_RANGES[level].hp;
  return [least + between(dice, [0, 7]), most - between(dice, [0, 7])];
}

export function nameBoss(dice: Dice, level: Level, boss: Stats): string {
  const height = (key: keyof Stats): number => {
    const [least, most] = BOSS_RANGES[level][key];
    return (boss[key] - least) / (most - least);
  };
  const highest = (['hp', 'atk', 'def'] as const).reduce((a, b) => (height(b) > height(a) ? b : a));
  return pick(dice, BOSS_NAMES[highest]);
}
