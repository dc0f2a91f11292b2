import type { Estimate } from '../../engine/workers/service';
import type { Observed } from './solver/margins';

/** For `odds`. Both count from the start of the command, and with the printing keep it to about two seconds. */
export const COMMAND_LIMITS = { solveMs: 1000, answerMs: 1700, seed: 'odds' } as const;

/** For the chance on screen. With one seed for every position, a chart of estimates shows the game and not the noise. */
export const LIVE_LIMITS = { solveMs: 150, simulateMs: 100, seed: 'live odds' } as const;

export function estimateOf({ value, margin }: Observed): Estimate | undefined {
  return margin < 1 ? { chance: value, margin } : undefined;
}
