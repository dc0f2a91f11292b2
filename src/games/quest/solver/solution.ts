import type { Board } from '../../common/board/board';
import { stopAtExit } from '../../common/board/moves';
import { REWARDS } from '../../common/fight/rules';
import type { QuestPosition } from '../rules';
import { foeAt } from '../world';
import { fightOf, FOES, kitOf, kitWith, stateOf } from './tables';

/** The best play on one board. Plain data, so that a worker can send it. */
export interface QuestSolution {
  readonly board: Board;
  readonly par: number;
  /** Expected turns left before a throw, by `stateOf`. */
  readonly beforeThrow: Float64Array;
  /** Expected turns left after this one, on landing on a cell that has yet to take effect; by `stateOf`. */
  readonly onLanding: Float64Array;
  /** The chance to win a fight, by `fightOf`. */
  readonly winChances: Float64Array;
}

/** Options closer than the solver's own error are the same option. */
function tieWidth(turns: number): number {
  return 1e-7 + 1e-14 * turns;
}

function turnsLeftByOption({ beforeThrow, onLanding }: QuestSolution, position: QuestPosition): number[] {
  const { phase, cell, dice } = position;
  const kit = kitOf(position);
  if (phase === 'pick') return dice.map((die) => onLanding[stateOf(kit, stopAtExit(cell, die))]!);
  if (phase === 'reward') return REWARDS.map((item) => beforeThrow[stateOf(kitWith(kit, item), cell)]!);
  throw new RangeError(`there is nothing to choose in the ${phase} phase`);
}

/** For each option, the expected total turns of the quest if it is taken and the best play follows. */
export function optionValues(solution: QuestSolution, position: QuestPosition): number[] {
  const options = turnsLeftByOption(solution, position);
  const least = Math.min(...options);
  return options.map((left) => position.turns + (left - least <= tieWidth(least) ? least : left));
}

/** The first of the options that cost nothing. */
export function bestOption(solution: QuestSolution, position: QuestPosition): number {
  const values = optionValues(solution, position);
  return values.indexOf(Math.min(...values));
}

/** The expected total turns of the quest under the best play from here. Not for the middle of a fight. */
export function expectedTotal(solution: QuestSolution, position: QuestPosition): number {
  const { phase, turns, cell } = position;
  if (phase === 'over') return turns;
  if (phase === 'throw') return turns + solution.beforeThrow[stateOf(kitOf(position), cell)]!;
  return Math.min(...optionValues(solution, position));
}

/** The chance that the hero as now, at full HP, beats the foe on the cell; 1 where there is none. */
export function chanceToBeat(solution: QuestSolution, position: QuestPosition, cell: number): number {
  const foe = foeAt(solution.board, cell);
  return foe ? solution.winChances[fightOf(kitOf(position), FOES.indexOf(foe))]! : 1;
}
