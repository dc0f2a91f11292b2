import { guardsLeft, type Plan, type Puzzle, type SolvedPuzzle } from '../rules/puzzle';
import { planJudge } from './figures';

/** One change to a plan. `at` is the guard's place in the new plan, from 0. */
export type Change = { readonly plan: Plan; readonly guard: number } & (
  | { readonly kind: 'add' | 'move'; readonly at: number }
  | { readonly kind: 'remove' }
  | { readonly kind: 'replace'; readonly old: number }
);

export function* changesTo(puzzle: Puzzle, plan: Plan): Generator<Change> {
  const unused = guardsLeft(puzzle, plan);
  for (const [from, own] of plan.entries()) {
    const without = plan.toSpliced(from, 1);
    yield { kind: 'remove', guard: own, plan: without };
    for (const at of plan.keys())
      if (at !== from) yield { kind: 'move', guard: own, at, plan: without.toSpliced(at, 0, own) };
    for (const guard of unused) yield { kind: 'replace', guard, old: own, plan: plan.with(from, guard) };
  }
  if (plan.length === puzzle.limit) return;
  for (const guard of unused)
    for (let at = 0; at <= plan.length; at++)
      yield { kind: 'add', guard, at, plan: plan.toSpliced(at, 0, guard) };
}

// A gain below this share of the best is rounding.
const LEAST_GAIN = 1e-9;

/** The single change that raises a plan's chance most, if any raises it. */
export function bestChange(puzzle: SolvedPuzzle, plan: Plan): Change | undefined {
  const judge = planJudge(puzzle);
  let best: Change | undefined;
  let bestChance = judge(plan).chance;
  for (const change of changesTo(puzzle, plan)) {
    const { chance } = judge(change.plan);
    if (chance > bestChance + LEAST_GAIN * puzzle.best) [best, bestChance] = [change, chance];
  }
  return best;
}
