import { CELLS, EXIT_CELL, tileAt } from '../../common/board/board';
import { carried, DIE_SIDES, isCarrier, MAX_CARRY, stopAtExit } from '../../common/board/moves';
import { REWARD_TENTHS, REWARDS } from '../../common/fight/rules';
import { retreatFrom } from '../world';
import { BandedChain } from './banded-chain';
import { COUNTS, fightOf, kitWith, stateOf, type Kit } from './tables';
import { NO_FOE, type Values } from './values';

// Each cell has, for each number of medicines, a node before the throw and a node on landing.
const NODES_PER_CELL = 2 * COUNTS;
const FURTHEST_BACK = (Math.max(MAX_CARRY, EXIT_CELL - retreatFrom(EXIT_CELL)) + 1) * NODES_PER_CELL;
const FURTHEST_AHEAD = (Math.max(MAX_CARRY, DIE_SIDES) + 1) * NODES_PER_CELL;

function throwNode(kit: Kit, cell: number): number {
  return cell * NODES_PER_CELL + (kit % COUNTS);
}

function landingNode(kit: Kit, cell: number): number {
  return throwNode(kit, cell) + COUNTS;
}

function linkThrow(chain: BandedChain, { onLanding }: Values, kit: Kit, cell: number): void {
  const landings = Array.from({ length: DIE_SIDES }, (_, die) => stopAtExit(cell, DIE_SIDES - die));
  landings.sort((a, b) => onLanding[stateOf(kit, a)]! - onLanding[stateOf(kit, b)]!);
  chain.charge(throwNode(kit, cell), 1);
  landings.forEach((landing, better) => {
    // A die is picked when it comes with itself or with a worse one, in either order.
    const pairs = 1 + 2 * (DIE_SIDES - 1 - better);
    chain.link(throwNode(kit, cell), landingNode(kit, landing), pairs / DIE_SIDES ** 2);
  });
}

function linkLanding(chain: BandedChain, values: Values, layer: Kit, kit: Kit, cell: number): void {
  const node = landingNode(kit, cell);
  const restAt = (newKit: Kit, rest: number, chance: number): void => {
    if (newKit < layer + COUNTS) chain.link(node, throwNode(newKit, rest), chance);
    else chain.leave(node, chance, values.beforeThrow[stateOf(newKit, rest)]!);
  };
  if (isCarrier(tileAt(values.board, cell))) {
    for (let by = 1; by <= MAX_CARRY; by++) {
      chain.link(node, landingNode(kit, carried(values.board, cell, by, stopAtExit)), 1 / MAX_CARRY);
    }
  } else if (values.foes[cell] === NO_FOE) {
    restAt(values.kitAfterResting(kit, cell), cell, 1);
  } else {
    const { losses, winsLeaving } = values.fights;
    const fight = fightOf(kit, values.foes[cell]!);
    for (const item of REWARDS) {
      restAt(kitWith(layer, item), retreatFrom(cell), (losses[fight]! * REWARD_TENTHS[item]) / 10);
    }
    for (let med = 0; med < COUNTS; med++) {
      const chance = winsLeaving[fight * COUNTS + med]!;
      if (cell === EXIT_CELL) chain.leave(node, chance, 0);
      else restAt(values.kitAfterBestReward(layer + med, cell), cell, chance);
    }
  }
}

/** Sets a layer's values to the exact result of always choosing what the present values favour. */
export function evaluatePolicy(values: Values, layer: Kit): void {
  const chain = new BandedChain(CELLS * NODES_PER_CELL, FURTHEST_BACK, FURTHEST_AHEAD);
  for (let kit = layer; kit < layer + COUNTS; kit++) {
    chain.leave(throwNode(kit, EXIT_CELL), 1, 0);
    for (let cell = 0; cell < CELLS; cell++) {
      if (cell < EXIT_CELL) linkThrow(chain, values, kit, cell);
      linkLanding(chain, values, layer, kit, cell);
    }
  }
  const turns = chain.solve();
  for (let kit = layer; kit < layer + COUNTS; kit++) {
    for (let cell = 0; cell < CELLS; cell++) {
      values.beforeThrow[stateOf(kit, cell)] = turns[throwNode(kit, cell)]!;
      values.onLanding[stateOf(kit, cell)] = turns[landingNode(kit, cell)]!;
    }
  }
}
