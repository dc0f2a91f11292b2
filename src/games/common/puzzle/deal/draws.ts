import type { Dice } from '../../../../engine/dice';

export type Range = readonly [least: number, most: number];

export function between(dice: Dice, [least, most]: Range): number {
  return least - 1 + dice.roll(most - least + 1);
}

/** Throws for an empty list, which would otherwise deal a foe without a name into a save. */
function placeIn(dice: Dice, { length }: readonly unknown[]): number {
  if (length === 0) throw new RangeError('there is nothing left to draw');
  return dice.roll(length) - 1;
}

export function pick<T>(dice: Dice, items: readonly T[]): T {
  return items[placeIn(dice, items)]!;
}

export function takeOut<T>(dice: Dice, items: T[]): T {
  return items.splice(placeIn(dice, items), 1)[0]!;
}
