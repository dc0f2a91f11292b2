import { bounceAtExit, DIE_SIDES } from '../../common/board/moves';
import type { CaucusRunner } from './rules';

const CARRY_TICKS = 4;
/** A tick for each pip, and then those in which traps and ladders carry. */
export const WALK_TICKS = DIE_SIDES + CARRY_TICKS;

export function tickMs(delayMs: number): number {
  return Math.min(delayMs / 4, 200);
}

/** Where a runner is shown on the way from its last cell to its present one. */
export function cellAtTick({ from, die, cell }: CaucusRunner, tick: number): number {
  const landed = bounceAtExit(from, Math.min(die, tick));
  return landed + Math.round(((cell - landed) * Math.max(0, tick - DIE_SIDES)) / CARRY_TICKS);
}
