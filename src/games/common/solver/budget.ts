/** Thrown by a solver that has run out of time or memory. */
export class OverBudget extends Error {}

// About a third of a millisecond of work, so that reading the clock adds almost nothing.
const WORK_BETWEEN_CHECKS = 20_000;

/** Stops a solver when its caller's time is up. One unit of work is one state updated. */
export class Budget {
  private sinceCheck = 0;

  constructor(private readonly outOfTime: () => boolean = () => false) {}

  spend(work: number): void {
    this.sinceCheck += work;
    if (this.sinceCheck < WORK_BETWEEN_CHECKS) return;
    this.sinceCheck = 0;
    if (this.outOfTime()) throw new OverBudget();
  }
}

/** A solver drops states whose chance is at most `negligible`, and stops when the budget runs out. */
export interface SolverLimits {
  readonly negligible: number;
  readonly budget: Budget;
}

/** The solver's answer, or undefined when it went over budget. */
export function unlessOverBudget<T>(solve: () => T): T | undefined {
  try {
    return solve();
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}
