import type { Enemy } from '../../../input/stats';
import type { Board } from '../../common/board/board';
import { stopAtExit } from '../../common/board/moves';
import { REWARDS } from '../../common/fight/rules';
import type { QuestPosition } from '../rules';
import { foeAt } from '../rules/world';
import { fightIndex, FOES, inventoryOf, stateIndex, withItem } from './indexes';

/** The best play on one board. Plain data, so that a worker can send it. */
export interface QuestSolution {
  readonly board: Board;
  readonly par: number;
  /** Expected turns left before a throw, by `stateIndex`. */
  readonly beforeThrow: Float64Array;
  /** Expected turns left after this one, on landing and before the cell takes effect; by `stateIndex`. */
  readonly onLanding: Float64Array;
  /** The chance to win a fight, by `fightIndex`. */
  readonly winChances: Float64Array;
}

/** Options that differ by less than the solver's own error count as equally good. */
function tieTolerance(turns: number): number {
  return 1e-7 + 1e-14 * turns;
}

function turnsLeftByOption({ beforeThrow, onLanding }: QuestSolution, position: QuestPosition): number[] {
  const { phase, cell, dice } = position;
  const items = inventoryOf(position);
  if (phase === 'pick') return dice.map((die) => onLanding[stateIndex(items, stopAtExit(cell, die))]!);
  if (phase === 'reward') return REWARDS.map((item) => beforeThrow[stateIndex(withItem(items, item), cell)]!);
  throw new RangeError(`there is nothing to choose in the ${phase} phase`);
}

/** For each option, the expected total turns of the quest if it is taken and the best play follows. */
export function optionValues(solution: QuestSolution, position: QuestPosition): number[] {
  const options = turnsLeftByOption(solution, position);
  const least = Math.min(...options);
  return options.map((left) => position.turns + (left - least <= tieTolerance(least) ? least : left));
}

/** The index of the best option; the first, if several tie. */
export function bestOption(solution: QuestSolution, position: QuestPosition): number {
  const values = optionValues(solution, position);
  return values.indexOf(Math.min(...values));
}

/** The expected total turns of the quest under the best play from here. Not for the middle of a fight. */
export function expectedTotal(solution: QuestSolution, position: QuestPosition): number {
  const { phase, turns, cell } = position;
  if (phase === 'over') return turns;
  if (phase === 'throw') return turns + turnsFrom(solution, position, cell);
  return Math.min(...optionValues(solution, position));
}

/** The chance that the hero, with these items and full HP, beats the foe. */
export function chanceAgainst(solution: QuestSolution, position: QuestPosition, foe: Enemy): number {
  return solution.winChances[fightIndex(inventoryOf(position), FOES.indexOf(foe))]!;
}

/** The chance to beat the foe on the cell; 1 if there is none. */
export function chanceToBeat(solution: QuestSolution, position: QuestPosition, cell: number): number {
  const foe = foeAt(solution.board, cell);
  return foe ? chanceAgainst(solution, position, foe) : 1;
}

/** The expected turns left for this hero on the cell, as if it had no effect. */
export function turnsFrom(solution: QuestSolution, position: QuestPosition, cell: number): number {
  return solution.beforeThrow[stateIndex(inventoryOf(position), cell)]!;
}

/** The expected turns that the cell's effect saves this hero. Negative where it does harm. */
export function worthOf(solution: QuestSolution, position: QuestPosition, cell: number): number {
  return turnsFrom(solution, position, cell) - solution.onLanding[stateIndex(inventoryOf(position), cell)]!;
}
