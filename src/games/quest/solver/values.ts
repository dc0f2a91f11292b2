import { CELLS, EXIT_CELL, Tile, tileAt, type Board } from '../../common/board/board';
import { DIE_SIDES, stopAtExit } from '../../common/board/moves';
import { REWARD_TENTHS, REWARDS } from '../../common/fight/rules';
import { foeAt, retreatFrom } from '../world';
import { solveChains, type Outlet } from '../../common/board/solver';
import { solveQuestFights } from './fights';
import { COUNTS, fightOf, FOES, KITS, kitWith, stateOf, type Kit } from './tables';

export const NO_FOE = -1;

// Looked up once: in a sandbox such as Jest's, reading a global costs more than the arithmetic around it.
const { abs } = Math;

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
  /** 1 for each cell that does anything. */
  private readonly eventful = new Uint8Array(CELLS);

  constructor(readonly board: Board) {
    for (const outlet of solveChains(board, stopAtExit)) this.outlets[outlet.cell] = outlet;
    for (let cell = 0; cell < CELLS; cell++) {
      const foe = foeAt(board, cell);
      this.foes[cell] = foe ? FOES.indexOf(foe) : NO_FOE;
      this.medicines[cell] = tileAt(board, cell) === Tile.life ? 1 : 0;
      this.eventful[cell] = tileAt(board, cell) === Tile.path ? 0 : 1;
    }
  }

  /** Improves a layer's values, and returns the largest change. */
  sweep(layer: Kit): number {
    let largest = 0;
    for (let kit = layer; kit < layer + COUNTS; kit++) largest = Math.max(largest, this.sweepKit(layer, kit));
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
   * Works from the exit back to the entrance. A throw is worth one turn plus the mean, over all pairs of dice,
   * of the better landing. The better of two is their mean less half their gap, and one cell further back only
   * the gaps to one landing that comes and one that goes are new.
   */
  private sweepKit(layer: Kit, kit: Kit): number {
    const { beforeThrow, onLanding, eventful } = this;
    const sides = DIE_SIDES;
    const entrance = stateOf(kit, 0);
    const exit = stateOf(kit, EXIT_CELL);
    let largest = 0;
    let gaps = 0;
    onLanding[exit] = this.landingValue(layer, kit, EXIT_CELL);
    for (let state = exit - 1; state >= entrance; state--) {
      const coming = onLanding[state + 1]!;
      const going = onLanding[state + sides < exit ? state + sides + 1 : exit]!;
      let sum = coming;
      for (let to = state + 2; to <= state + sides; to++) {
        const landing = onLanding[to < exit ? to : exit]!;
        sum += landing;
        gaps += abs(coming - landing) - abs(going - landing);
      }
      const value = 1 + (sum * sides - gaps) / (sides * sides);
      const change = abs(value - beforeThrow[state]!);
      if (change > largest) largest = change;
      beforeThrow[state] = value;
      onLanding[state] = eventful[state - entrance] ? this.landingValue(layer, kit, state - entrance) : value;
    }
    return largest;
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
