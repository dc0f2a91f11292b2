import type { TimeLimit } from '../../engine/workers/job-runner';
import type { Estimate } from '../../engine/workers/service';
import { Budget, unlessOverBudget } from './solver/budget';
import type { Simulation } from './solver/simulation';

const SOLVE_MS = 150;
const SIMULATE_MS = 100;
// With one seed for every position, a chart of estimates shows the game and not the noise.
const SEED = 'live odds';

/** The chance to win that the screen shows: solved if there is time, else simulated, else unknown. */
export function liveChance(
  timeLimit: TimeLimit,
  solve: (budget: Budget) => number,
  simulate: (seed: string) => Simulation<unknown>,
): Estimate | undefined {
  const chance = unlessOverBudget(() => solve(new Budget(timeLimit(SOLVE_MS))));
  if (chance !== undefined) return { chance, margin: 0 };
  const simulation = simulate(SEED);
  simulation.playUntil(timeLimit(SIMULATE_MS));
  const { value, margin } = simulation.win;
  return margin < 1 ? { chance: value, margin } : undefined;
}
