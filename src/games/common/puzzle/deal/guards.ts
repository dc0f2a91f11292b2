// A seed's puzzle follows from every number and name in the deal/ folders, and from the order of the dice. Challenge
// codes and daily puzzles depend on that, so none of it may change.
import type { Dice } from '../../../../engine/dice';
import type { Stats } from '../../../../input/stats';
import { REWARDS, type Reward } from '../../fight/rules';
import type { Guard } from '../rules/puzzle';
import { between, pick, takeOut } from './draws';

const SIZES = {
  small: { hp: 12, atk: 7, def: 2 },
  middling: { hp: 22, atk: 11, def: 5 },
  large: { hp: 34, atk: 15, def: 8 },
} as const;
export type Size = keyof typeof SIZES;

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

export function charactersOf(size: Size): string[] {
  return BUILDS.flatMap((build) => build[size]);
}

export function drawGuards(dice: Dice, allSizes: readonly Size[], kept: Record<Reward, number>): Guard[] {
  const sizes = [...allSizes];
  const prizes = REWARDS.flatMap((prize) => Array.from({ length: kept[prize] }, () => prize));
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

/** Every character of the same size as this guard. */
export function charactersLike({ name }: Guard): string[] {
  const bySize = (Object.keys(SIZES) as Size[]).map(charactersOf);
  return bySize.find((names) => names.includes(name)) ?? [];
}
