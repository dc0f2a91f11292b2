import { CELLS } from '../../common/board/board';
import type { Enemy, Reward } from '../../common/fight/rules';
import { MAX_CARRIED, MONSTERS, QUEEN } from '../world';

/** How many different counts of one item the hero can hold. */
export const COUNTS = MAX_CARRIED + 1;
export const KITS = COUNTS ** 3;
export const FOES: readonly Enemy[] = [...MONSTERS, QUEEN];

/** What the hero carries, as an index. Kits that differ only in medicines are neighbours. */
export type Kit = number;

const STRIDES: Readonly<Record<Reward, number>> = { sword: COUNTS * COUNTS, shield: COUNTS, medicine: 1 };

export function kitOf({ swords, shields, med }: { swords: number; shields: number; med: number }): Kit {
  return swords * STRIDES.sword + shields * STRIDES.shield + med;
}

/** The kit with one more of the item, if there is room for it. */
export function kitWith(kit: Kit, item: Reward): Kit {
  const stride = STRIDES[item];
  return Math.floor(kit / stride) % COUNTS < MAX_CARRIED ? kit + stride : kit;
}

/** The place of a position in the tables of expected turns. */
export function stateOf(kit: Kit, cell: number): number {
  return kit * CELLS + cell;
}

/** The place of a fight in the tables of chances. `foe` is an index of `FOES`. */
export function fightOf(kit: Kit, foe: number): number {
  return kit * FOES.length + foe;
}
