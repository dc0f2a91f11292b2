import { CELLS, EXIT_CELL, Tile, tileAt, type Board } from '../../common/board/board';
import { DIE_SIDES, stopAtExit } from '../../common/board/moves';
import { solveChains, type CarryChances } from '../../common/board/solver';
import { REWARD_TENTHS, REWARDS } from '../../common/fight/rules';
import { foeAt, retreatFrom } from '../rules/world';
import { questFights } from './fights';
import { fightIndex, FOES, INVENTORIES, ITEM_COUNTS, stateIndex, withItem, type Inventory } from './indexes';

export const NO_FOE = -1;

// Looked up once: in a sandbox such as Jest's, reading a global costs more than the arithmetic around it.
const { abs } = Math;

/** The inventory after each reward, at `items * REWARDS.length + reward`. */
const AFTER_REWARD = Array.from({ length: INVENTORIES }, (_, items) =>
  REWARDS.map((item) => withItem(items, item)),
).flat();
const REWARD_CHANCES = REWARDS.map((item) => REWARD_TENTHS[item] / 10);
const MEDICINE = REWARDS.indexOf('medicine');

/**
 * The current estimate of the turns left from every position. A `gear` is an inventory with no medicines:
 * all inventories with its swords and shields are solved together, as medicines are both gained and lost.
 */
export class ExpectedTurns {
  readonly beforeThrow = new Float64Array(INVENTORIES * CELLS);
  readonly onLanding = new Float64Array(INVENTORIES * CELLS);
  readonly fights = questFights();
  /** For each cell, an index of `FOES` or `NO_FOE`. */
  readonly foes = new Int8Array(CELLS);
  private readonly medicines = new Uint8Array(CELLS);
  private readonly carries = new Array<CarryChances | undefined>(CELLS).fill(undefined);
  private readonly hasEffect = new Uint8Array(CELLS);

  constructor(readonly board: Board) {
    for (const carry of solveChains(board, stopAtExit)) this.carries[carry.cell] = carry;
    for (let cell = 0; cell < CELLS; cell++) {
      const foe = foeAt(board, cell);
      this.foes[cell] = foe ? FOES.indexOf(foe) : NO_FOE;
      this.medicines[cell] = tileAt(board, cell) === Tile.life ? 1 : 0;
      this.hasEffect[cell] = tileAt(board, cell) === Tile.path ? 0 : 1;
    }
  }

  /** One round of value iteration for `gear`. Returns the largest change. */
  sweep(gear: Inventory): number {
    let largest = 0;
    for (let items = gear; items < gear + ITEM_COUNTS; items++)
      largest = Math.max(largest, this.sweepCells(gear, items));
    return largest;
  }

  /** The inventory after stopping on a cell without a foe. */
  itemsAfterResting(items: Inventory, cell: number): Inventory {
    return this.medicines[cell] === 1 ? AFTER_REWARD[items * REWARDS.length + MEDICINE]! : items;
  }

  itemsAfterBestReward(items: Inventory, cell: number): Inventory {
    let best = AFTER_REWARD[items * REWARDS.length]!;
    for (let reward = 1; reward < REWARDS.length; reward++) {
      const other = AFTER_REWARD[items * REWARDS.length + reward]!;
      if (this.beforeThrow[stateIndex(other, cell)]! < this.beforeThrow[stateIndex(best, cell)]!)
        best = other;
    }
    return best;
  }

  /**
   * Works back from the exit. A throw is worth one turn plus the mean, over all pairs of dice, of the better
   * landing. As min(a, b) = (a + b - |a - b|) / 2, that needs only the sum of the six landings and of the
   * gaps between them. A step back adds one landing and removes one, so `gaps` is updated, not recomputed.
   */
  private sweepCells(gear: Inventory, items: Inventory): number {
    const { beforeThrow, onLanding, hasEffect } = this;
    const sides = DIE_SIDES;
    const entrance = stateIndex(items, 0);
    const exit = stateIndex(items, EXIT_CELL);
    let largest = 0;
    let gaps = 0;
    onLanding[exit] = this.landingValue(gear, items, EXIT_CELL);
    for (let state = exit - 1; state >= entrance; state--) {
      const added = onLanding[state + 1]!;
      const removed = onLanding[state + sides < exit ? state + sides + 1 : exit]!;
      let sum = added;
      for (let to = state + 2; to <= state + sides; to++) {
        const landing = onLanding[to < exit ? to : exit]!;
        sum += landing;
        gaps += abs(added - landing) - abs(removed - landing);
      }
      const value = 1 + (sum * sides - gaps) / (sides * sides);
      const change = abs(value - beforeThrow[state]!);
      if (change > largest) largest = change;
      beforeThrow[state] = value;
      const cell = state - entrance;
      onLanding[state] = hasEffect[cell] ? this.landingValue(gear, items, cell) : value;
    }
    return largest;
  }

  private landingValue(gear: Inventory, items: Inventory, cell: number): number {
    if (this.foes[cell] !== NO_FOE) return this.fightValue(gear, items, cell);
    const carry = this.carries[cell];
    if (!carry) return this.beforeThrow[stateIndex(this.itemsAfterResting(items, cell), cell)]!;
    const { first, chances } = carry;
    const start = stateIndex(items, first);
    let value = 0;
    for (let at = 0; at < chances.length; at++) value += chances[at]! * this.onLanding[start + at]!;
    return value;
  }

  private fightValue(gear: Inventory, items: Inventory, cell: number): number {
    const fight = fightIndex(items, this.foes[cell]!);
    const retreat = retreatFrom(cell);
    let afterLoss = 0;
    for (let reward = 0; reward < REWARDS.length; reward++) {
      const rewarded = AFTER_REWARD[gear * REWARDS.length + reward]!;
      afterLoss += REWARD_CHANCES[reward]! * this.beforeThrow[stateIndex(rewarded, retreat)]!;
    }
    let value = this.fights.losses[fight]! * afterLoss;
    for (let med = 0; gear + med <= items && cell < EXIT_CELL; med++) {
      const afterWin = this.beforeThrow[stateIndex(this.itemsAfterBestReward(gear + med, cell), cell)]!;
      value += this.fights.winsByMedicines[fight * ITEM_COUNTS + med]! * afterWin;
    }
    return value;
  }
}
