import { CELLS, EXIT_CELL, Tile, tileAt, type Board } from '../../games/board/board';
import { DIE_SIDES, stopAtExit } from '../../games/board/moves';
import { REWARD_TENTHS, REWARDS } from '../../games/fight';
import { foeAt, retreatFrom } from '../../games/quest/world';
import { solveChains, type Chains } from '../chains';
import { solveQuestFights } from './fights';
import { COUNTS, fightOf, FOES, KITS, kitWith, stateOf, type Kit } from './tables';

export const NO_FOE = -1;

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
  private readonly chains: Chains;
  private readonly byDie = new Float64Array(DIE_SIDES);

  constructor(readonly board: Board) {
    this.chains = solveChains(board, stopAtExit);
    for (let cell = 0; cell < CELLS; cell++) {
      const foe = foeAt(board, cell);
      this.foes[cell] = foe ? FOES.indexOf(foe) : NO_FOE;
      this.medicines[cell] = tileAt(board, cell) === Tile.life ? 1 : 0;
    }
  }

  /** Improves a layer's values from the exit back to the entrance, and returns the largest change. */
  sweep(layer: Kit): number {
    let change = 0;
    for (let cell = EXIT_CELL; cell >= 0; cell--) {
      for (let kit = layer; kit < layer + COUNTS && cell < EXIT_CELL; kit++) {
        const value = this.throwValue(kit, cell);
        change = Math.max(change, Math.abs(value - this.beforeThrow[stateOf(kit, cell)]!));
        this.beforeThrow[stateOf(kit, cell)] = value;
      }
      for (let kit = layer; kit < layer + COUNTS; kit++) {
        this.onLanding[stateOf(kit, cell)] = this.landingValue(layer, kit, cell);
      }
    }
    return change;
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

  /** One turn, and the mean over all pairs of dice of the better landing. */
  private throwValue(kit: Kit, cell: number): number {
    const { byDie, onLanding } = this;
    let doubles = 0;
    let pairs = 0;
    for (let die = 0; die < DIE_SIDES; die++) {
      const value = onLanding[stateOf(kit, stopAtExit(cell, die + 1))]!;
      byDie[die] = value;
      doubles += value;
      for (let other = 0; other < die; other++) pairs += value < byDie[other]! ? value : byDie[other]!;
    }
    return 1 + (doubles + 2 * pairs) / (DIE_SIDES * DIE_SIDES);
  }

  private landingValue(layer: Kit, kit: Kit, cell: number): number {
    if (this.foes[cell] !== NO_FOE) return this.fightValue(layer, kit, cell);
    const { starts, rests, chances } = this.chains;
    const end = starts[cell + 1]!;
    if (starts[cell] === end) return this.beforeThrow[stateOf(this.kitAfterResting(kit, cell), cell)]!;
    let value = 0;
    for (let entry = starts[cell]!; entry < end; entry++) {
      value += chances[entry]! * this.onLanding[stateOf(kit, rests[entry]!)]!;
    }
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
