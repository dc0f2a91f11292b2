import type { BattlePosition, Cast } from '../../games/battle/rules';
import type { Board } from '../../games/common/board/board';
import type { RacePosition } from '../../games/race/rules';
import type { QuestSolution } from '../../games/quest/solver/solution';

export interface Estimate {
  chance: number;
  /** 0 when solved, else the 95% margin of a simulation. */
  margin: number;
}

export interface OddsRequest {
  /** True for a position that is on screen now. */
  urgent: boolean;
  wanted(): boolean;
}

/**
 * Odds, worked out away from the thread that draws. `battle` and `race` never reject: they give undefined
 * when the request was no longer wanted, the service closed or failed, or no estimate was possible.
 */
export interface OddsService {
  /** The chance that the hero wins. */
  battle(cast: Cast, position: BattlePosition, request: OddsRequest): Promise<Estimate | undefined>;
  /** The chance that seat 0 wins. */
  race(board: Board, position: RacePosition, request: OddsRequest): Promise<Estimate | undefined>;
  /** A `shared` board's solution is kept apart, where other boards cannot push it out. */
  quest(board: Board, shared?: boolean): Promise<QuestSolution>;
  close(): Promise<void>;
}
