/** Thrown by a solver that has run out of time or room. */
export class OverBudget extends Error {}

// About a third of a millisecond, so that asking for the time costs nothing.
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

/** The solver's answer, or undefined when it went over budget. */
export function unlessOverBudget<T>(solve: () => T): T | undefined {
  try {
    return solve();
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}
