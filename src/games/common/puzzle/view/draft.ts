import { BOSS, type Plan, type Puzzle } from '../rules/puzzle';

/** The plan that a player is working on, and the guard or `BOSS` under the cursor. */
export class Draft {
  cursor: number;

  constructor(
    private readonly puzzle: () => Puzzle,
    private chosen: Plan = [],
  ) {
    this.cursor = this.plan.at(-1) ?? 1;
  }

  /** Guards past a limit that has shrunk are left out. They are back if the limit grows again before the next edit. */
  get plan(): Plan {
    const { limit } = this.puzzle();
    return this.chosen.length > limit ? this.chosen.slice(0, limit) : this.chosen;
  }

  set plan(plan: Plan) {
    this.chosen = plan;
  }

  /** Adds the guard, or takes it out. Returns why not, if it cannot. */
  toggle(guard: number): string | undefined {
    const { guards, limit } = this.puzzle();
    if (guard === BOSS) return 'The boss is always fought, and always last.';
    if (guard > guards.length) return `There is no guard ${guard}.`;
    this.cursor = guard;
    if (this.plan.includes(guard)) this.plan = this.plan.filter((each) => each !== guard);
    else if (this.plan.length < limit) this.plan = [...this.plan, guard];
    else return `The plan is full. Take a guard out first, by its number: ${this.plan.join(', ')}.`;
    return undefined;
  }

  /** Fights the guard under the cursor earlier or later. */
  shift(direction: -1 | 1): string | undefined {
    const from = this.plan.indexOf(this.cursor);
    if (from < 0) return 'Only a guard in the plan can be fought earlier or later.';
    const to = Math.max(0, Math.min(this.plan.length - 1, from + direction));
    this.plan = this.plan.toSpliced(from, 1).toSpliced(to, 0, this.cursor);
    return undefined;
  }

  dropLast(): void {
    this.cursor = this.plan.at(-1) ?? this.cursor;
    this.plan = this.plan.slice(0, -1);
  }
}
