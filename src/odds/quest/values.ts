import { CELLS, EXIT_CELL, Tile, tileAt, type Board } from '../../games/board/board';
import { DIE_SIDES, stopAtExit } from '../../games/board/moves';
import { REWARD_TENTHS, REWARDS } from '../../games/fight';
import { foeAt, retreatFrom } from '../../games/quest/world';
import { solveChains, type Outlet } from '../chains';
import { solveQuestFights } from './fights';
import { COUNTS, fightOf, FOES, KITS, kitWith, stateOf, type Kit } from './tables';

export const NO_FOE = -1;

// Looked up once: in a sandbox such as Jest's, reading a global costs more than the arithmetic around it.
const { abs, min } = Math;

/** The kit after each reward, at `kit * REWARDS.length + reward`. */
const REWARDED = Array.from({ length: KITS }, (_, kit) => REWARDS.map((item) => kitWith(kit, item))).flat();
const REWARD_CHANCES = REWARDS.map((item) => REWARD_TENTHS[item] / 10);
const MEDICINE = REWARDS.indexOf('medicine');

/**
 * The expected turns left from every position, as known so far. A layer is the kits that differ only in
 * medicines, named by the one with none.
 */
export class Values {
  readonly beforeThrow = new Float64Array(KITS * CELLS);
  readonly onLanding = new Float64Array(KITS * CELLS);
  readonly fights = solveQuestFights();
  /** For each cell, an index of `FOES` or `NO_FOE`. */
  readonly foes = new Int8Array(CELLS);
  private readonly medicines = new Uint8Array(CELLS);
  private readonly outlets = new Array<Outlet | undefined>(CELLS).fill(undefined);
  /** During a sweep, by medicines: the differences between the landings in reach, summed over all pairs. */
  private readonly gaps = new Float64Array(COUNTS);

  constructor(readonly board: Board) {
    for (const outlet of solveChains(board, stopAtExit)) this.outlets[outlet.cell] = outlet;
    for (let cell = 0; cell < CELLS; cell++) {
      const foe = foeAt(board, cell);
      this.foes[cell] = foe ? FOES.indexOf(foe) : NO_FOE;
      this.medicines[cell] = tileAt(board, cell) === Tile.life ? 1 : 0;
    }
  }

  /** Improves a layer's values from the exit back to the entrance, and returns the largest change. */
  sweep(layer: Kit): number {
    const { beforeThrow, onLanding } = this;
    const end = layer + COUNTS;
    let largest = 0;
    this.gaps.fill(0);
    for (let kit = layer; kit < end; kit++)
      onLanding[stateOf(kit, EXIT_CELL)] = this.fightValue(layer, kit, EXIT_CELL);
    for (let cell = EXIT_CELL - 1; cell >= 0; cell--) {
      for (let kit = layer; kit < end; kit++) {
        const state = stateOf(kit, cell);
        const value = this.throwValue(kit - layer, state, EXIT_CELL - cell);
        const change = abs(value - beforeThrow[state]!);
        if (change > largest) largest = change;
        beforeThrow[state] = value;
      }
      for (let kit = layer; kit < end; kit++)
        onLanding[stateOf(kit, cell)] = this.landingValue(layer, kit, cell);
    }
    return largest;
  }

  /** The kit after resting on a cell without a foe. */
  kitAfterResting(kit: Kit, cell: number): Kit {
    return this.medicines[cell] === 1 ? REWARDED[kit * REWARDS.length + MEDICINE]! : kit;
  }

  kitAfterBestReward(kit: Kit, cell: number): Kit {
    let best = REWARDED[kit * REWARDS.length]!;
    for (let reward = 1; reward < REWARDS.length; reward++) {
      const other = REWARDED[kit * REWARDS.length + reward]!;
      if (this.beforeThrow[stateOf(other, cell)]! < this.beforeThrow[stateOf(best, cell)]!) best = other;
    }
    return best;
  }

  /**
   * One turn, and the mean over all pairs of dice of the better landing. The better of two is their mean less
   * half their gap, and one cell back only the gaps to one landing that comes and one that goes are new.
   */
  private throwValue(med: number, state: number, toExit: number): number {
    const { onLanding, gaps } = this;
    const coming = onLanding[state + 1]!;
    const going = onLanding[state + min(toExit, DIE_SIDES + 1)]!;
    let sum = coming;
    let gap = gaps[med]!;
    for (let die = 2; die <= DIE_SIDES; die++) {
      const landing = onLanding[state + min(toExit, die)]!;
      sum += landing;
      gap += abs(coming - landing) - abs(going - landing);
    }
    gaps[med] = gap;
    return 1 + (sum * DIE_SIDES - gap) / (DIE_SIDES * DIE_SIDES);
  }

  private landingValue(layer: Kit, kit: Kit, cell: number): number {
    if (this.foes[cell] !== NO_FOE) return this.fightValue(layer, kit, cell);
    const outlet = this.outlets[cell];
    if (!outlet) return this.beforeThrow[stateOf(this.kitAfterResting(kit, cell), cell)]!;
    const { first, chances } = outlet;
    const start = stateOf(kit, first);
    let value = 0;
    for (let at = 0; at < chances.length; at++) value += chances[at]! * this.onLanding[start + at]!;
    return value;
  }

  private fightValue(layer: Kit, kit: Kit, cell: number): number {
    const fight = fightOf(kit, this.foes[cell]!);
    const retreat = retreatFrom(cell);
    let afterLoss = 0;
    for (let reward = 0; reward < REWARDS.length; reward++) {
      const rewarded = REWARDED[layer * REWARDS.length + reward]!;
      afterLoss += REWARD_CHANCES[reward]! * this.beforeThrow[stateOf(rewarded, retreat)]!;
    }
    let value = this.fights.losses[fight]! * afterLoss;
    for (let med = 0; layer + med <= kit && cell < EXIT_CELL; med++) {
      const afterWin = this.beforeThrow[stateOf(this.kitAfterBestReward(layer + med, cell), cell)]!;
      value += this.fights.winsLeaving[fight * COUNTS + med]! * afterWin;
    }
    return value;
  }
}
