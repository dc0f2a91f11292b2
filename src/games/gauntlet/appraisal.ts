import type { Estimate } from '../../engine/workers/service';
import { countPlans, scoreOf, type Plan, type Puzzle } from '../common/puzzle/rules/puzzle';
import { Fights, negligibleBeside } from '../common/puzzle/solver/fights';
import { chancesAtEachLength, searchPlans } from '../common/puzzle/solver/search';
import { SIMPLE_RULE_NAMES, simplePlans } from '../common/puzzle/solver/simple-rules';
import { MOST_PLANS, sizeProblem } from '../common/puzzle/solver/solve';
import { unlessOverBudget, type Budget } from '../common/solver/budget';

/** A best plan and its chance, and the simple rule that comes nearest. */
export interface Appraisal extends Estimate {
  readonly plan: Plan;
  readonly rule: string;
  readonly ruleScore: number;
}

/** Gives the limit that a puzzle passes if no game would take it, and null if the budget runs out first. */
export function appraise(puzzle: Puzzle, budget: Budget): Appraisal | string | null {
  if (countPlans(puzzle.guards.length, puzzle.limit) > MOST_PLANS) return sizeProblem(puzzle) ?? null;
  const appraisal = unlessOverBudget((): Appraisal => {
    const fights = new Fights(puzzle, { negligible: negligibleBeside(1), budget });
    const { chance, plan } = searchPlans(puzzle, fights);
    const simple = simplePlans(puzzle).map((each) => Math.max(...chancesAtEachLength(fights, each)));
    const most = Math.max(...simple);
    const rule = SIMPLE_RULE_NAMES[simple.indexOf(most)]!;
    return { chance: Math.min(1, chance), margin: 0, plan, rule, ruleScore: scoreOf(most, chance) };
  });
  return appraisal ? (sizeProblem(puzzle) ?? appraisal) : null;
}
