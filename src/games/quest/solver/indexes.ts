import type { Enemy } from '../../../input/stats';
import { CELLS } from '../../common/board/board';
import type { Reward } from '../../common/fight/rules';
import { MAX_CARRIED, MONSTERS, QUEEN } from '../rules/world';

/** The hero holds from 0 to `MAX_CARRIED` of each item. */
export const ITEM_COUNTS = MAX_CARRIED + 1;
export const INVENTORIES = ITEM_COUNTS ** 3;
export const FOES: readonly Enemy[] = [...MONSTERS, QUEEN];

/** The hero's swords, shields and medicines as one index. Adding a medicine adds 1. */
export type Inventory = number;

const STRIDES = { sword: ITEM_COUNTS ** 2, shield: ITEM_COUNTS, medicine: 1 } as const;

export function inventoryOf(held: Record<'swords' | 'shields' | 'med', number>): Inventory {
  return held.swords * STRIDES.sword + held.shields * STRIDES.shield + held.med;
}

/** The inventory with one more of the item, if there is room for it. */
export function withItem(items: Inventory, item: Reward): Inventory {
  const stride = STRIDES[item];
  return Math.floor(items / stride) % ITEM_COUNTS < MAX_CARRIED ? items + stride : items;
}

/** The index of a position in the tables of expected turns. */
export function stateIndex(items: Inventory, cell: number): number {
  return items * CELLS + cell;
}

/** The index of a fight in the tables of chances. `foe` is an index of `FOES`. */
export function fightIndex(items: Inventory, foe: number): number {
  return items * FOES.length + foe;
}
