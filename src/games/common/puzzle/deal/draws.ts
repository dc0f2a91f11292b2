import type { Dice } from '../../../../engine/dice';

export type Range = readonly [least: number, most: number];

export function between(dice: Dice, [least, most]: Range): number {
  return least - 1 + dice.roll(most - least + 1);
}

export function pick<T>(dice: Dice, items: readonly T[]): T {
  return items[dice.roll(items.length) - 1]!;
}

export function takeOut<T>(dice: Dice, items: T[]): T {
  return items.splice(dice.roll(items.length) - 1, 1)[0]!;
}
