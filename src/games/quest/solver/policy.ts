import { CELLS, EXIT_CELL, tileAt } from '../../common/board/board';
import { carried, DIE_SIDES, isCarrier, MAX_CARRY, stopAtExit } from '../../common/board/moves';
import { REWARD_TENTHS, REWARDS } from '../../common/fight/rules';
import { retreatFrom } from '../rules/world';
import { BandedChain } from './banded-chain';
import { NO_FOE, type ExpectedTurns } from './expected-turns';
import { fightIndex, ITEM_COUNTS, stateIndex, withItem, type Inventory } from './indexes';

// Each cell has, for each number of medicines, a node before the throw and a node on landing.
const NODES_PER_CELL = 2 * ITEM_COUNTS;
const MAX_BACK = (Math.max(MAX_CARRY, EXIT_CELL - retreatFrom(EXIT_CELL)) + 1) * NODES_PER_CELL;
const MAX_AHEAD = (Math.max(MAX_CARRY, DIE_SIDES) + 1) * NODES_PER_CELL;

function throwNode(items: Inventory, cell: number): number {
  return cell * NODES_PER_CELL + (items % ITEM_COUNTS);
}

function landingNode(items: Inventory, cell: number): number {
  return throwNode(items, cell) + ITEM_COUNTS;
}

function linkThrow(chain: BandedChain, { onLanding }: ExpectedTurns, items: Inventory, cell: number): void {
  const landings = Array.from({ length: DIE_SIDES }, (_, die) => stopAtExit(cell, DIE_SIDES - die));
  landings.sort((a, b) => onLanding[stateIndex(items, a)]! - onLanding[stateIndex(items, b)]!);
  chain.addCost(throwNode(items, cell), 1);
  landings.forEach((landing, better) => {
    // A die is picked when the other die is the same or worse; a worse one can come first or second.
    const pairs = 1 + 2 * (DIE_SIDES - 1 - better);
    chain.link(throwNode(items, cell), landingNode(items, landing), pairs / DIE_SIDES ** 2);
  });
}

function linkLanding(chain: BandedChain, values: ExpectedTurns, items: Inventory, cell: number): void {
  const gear = items - (items % ITEM_COUNTS);
  const node = landingNode(items, cell);
  const restAt = (newItems: Inventory, rest: number, chance: number): void => {
    if (newItems < gear + ITEM_COUNTS) chain.link(node, throwNode(newItems, rest), chance);
    else chain.leave(node, chance, values.beforeThrow[stateIndex(newItems, rest)]!);
  };
  if (isCarrier(tileAt(values.board, cell))) {
    for (let by = 1; by <= MAX_CARRY; by++) {
      chain.link(node, landingNode(items, carried(values.board, cell, by, stopAtExit)), 1 / MAX_CARRY);
    }
  } else if (values.foes[cell] === NO_FOE) {
    restAt(values.itemsAfterResting(items, cell), cell, 1);
  } else {
    const { losses, winsByMedicines } = values.fights;
    const fight = fightIndex(items, values.foes[cell]!);
    for (const item of REWARDS) {
      restAt(withItem(gear, item), retreatFrom(cell), (losses[fight]! * REWARD_TENTHS[item]) / 10);
    }
    for (let med = 0; med < ITEM_COUNTS; med++) {
      const chance = winsByMedicines[fight * ITEM_COUNTS + med]!;
      if (cell === EXIT_CELL) chain.leave(node, chance, 0);
      else restAt(values.itemsAfterBestReward(gear + med, cell), cell, chance);
    }
  }
}

/** Sets the values for `gear` to the exact result of always taking the option that they rate best. */
export function evaluatePolicy(values: ExpectedTurns, gear: Inventory): void {
  const chain = new BandedChain(CELLS * NODES_PER_CELL, MAX_BACK, MAX_AHEAD);
  for (let items = gear; items < gear + ITEM_COUNTS; items++) {
    chain.leave(throwNode(items, EXIT_CELL), 1, 0);
    for (let cell = 0; cell < CELLS; cell++) {
      if (cell < EXIT_CELL) linkThrow(chain, values, items, cell);
      linkLanding(chain, values, items, cell);
    }
  }
  const turns = chain.solve();
  for (let items = gear; items < gear + ITEM_COUNTS; items++) {
    for (let cell = 0; cell < CELLS; cell++) {
      values.beforeThrow[stateIndex(items, cell)] = turns[throwNode(items, cell)]!;
      values.onLanding[stateIndex(items, cell)] = turns[landingNode(items, cell)]!;
    }
  }
}
