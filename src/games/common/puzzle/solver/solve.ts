import { grouped } from '../../../../text/format';
import { Budget, OverBudget, unlessOverBudget } from '../../solver/budget';
import { countPlans, type Plan, type Puzzle, type SolvedPuzzle } from '../rules/puzzle';
import { figuresOf } from './figures';
import { Fights, negligibleBeside } from './fights';
import { chancesAtEachLength, searchPlans, TIE, walkPlans, type Found } from './search';
import { simplePlans } from './simple-rules';

/** In states updated, of which a core does some 50 million a second. */
export const MOST_STEPS = { puzzle: 250_000_000, fight: 20_000_000 };
export const MOST_PLANS = 1_000_000;

// Below this, the states that an ordinary search leaves out could show in a score.
const TINY_CHANCE = 1e-4;
const LEAST_CHANCE = 1e-90;

/** Counts work instead of time, so that every machine refuses the same puzzles. */
export class StepBudget extends Budget {
  steps = 0;

  constructor(private readonly most: number) {
    super();
  }

  override spend(steps: number): void {
    this.steps += steps;
    if (this.steps > this.most) throw new OverBudget();
  }
}

/** The work of one more plan, judged by a few. Undefined if that is above `most`. */
export function stepsPerPlan(puzzle: Puzzle, most = MOST_STEPS.fight): number | undefined {
  const plans = simplePlans(puzzle);
  const sampled = plans.length * (puzzle.limit + 1);
  const budget = new StepBudget(most * plans.length);
  const fights = new Fights(puzzle, { negligible: negligibleBeside(1), budget });
  return unlessOverBudget(() => {
    for (const plan of plans) chancesAtEachLength(fights, plan);
    return budget.steps / sampled;
  });
}

function millions(steps: number): string {
  return `${grouped(Math.round(steps / 1e6))} million`;
}

/** The limit that a puzzle passes, if it is too large to solve in a few seconds. This takes a moment at most. */
export function sizeProblem(puzzle: Puzzle): string | undefined {
  const guards = puzzle.guards.length;
  const plans = countPlans(guards, puzzle.limit);
  const advice = (most: number): string => {
    let limit = 0;
    while (limit < guards && countPlans(guards, limit + 1) <= most) limit++;
    return limit > 0 ? `; --limit ${limit} has few enough plans` : '';
  };
  if (plans > MOST_PLANS)
    return `${grouped(guards)} guards with a limit of ${puzzle.limit} make more than ${grouped(MOST_PLANS)} plans${advice(MOST_PLANS / 10)}`;
  const steps = stepsPerPlan(puzzle);
  if (steps === undefined)
    return `its fights are too long: one plan takes more than ${millions(MOST_STEPS.fight)} steps`;
  if (plans * steps <= MOST_STEPS.puzzle) return undefined;
  return `its ${grouped(plans)} plans take about ${millions(plans * steps)} steps, and the limit is ${millions(MOST_STEPS.puzzle)}${advice(MOST_STEPS.puzzle / steps)}`;
}

/** Returns a sentence instead where the puzzle is too large. */
export function solvePuzzle(puzzle: Puzzle): SolvedPuzzle | string {
  const problem = sizeProblem(puzzle);
  // The plans that were judged may have been the cheap ones, so the search has the limit too.
  const budget = new StepBudget(MOST_STEPS.puzzle);
  const search = (best: number): Found =>
    searchPlans(puzzle, new Fights(puzzle, { negligible: negligibleBeside(best), budget }));
  const found = problem
    ? undefined
    : unlessOverBudget(() => {
        const rough = search(1);
        return rough.chance < TINY_CHANCE ? search(rough.chance || LEAST_CHANCE) : rough;
      });
  if (found) return { ...puzzle, best: found.chance, bestPlan: found.plan };
  return `This puzzle is too large to solve exactly: ${problem ?? `it takes more than ${millions(MOST_STEPS.puzzle)} steps`}.`;
}

/** Where a plan stands among all of a puzzle's. Equal chances share a place. */
export interface PlanRank {
  readonly place: number;
  readonly plans: number;
}

/** Undefined if counting would take more than a few seconds. A worker's job, as it may judge every plan. */
export function rankOf(puzzle: SolvedPuzzle, plan: Plan): PlanRank | undefined {
  const negligible = negligibleBeside(puzzle.best || 1);
  const fights = new Fights(puzzle, { negligible, budget: new StepBudget(MOST_STEPS.puzzle) });
  const toBeat = figuresOf(puzzle, plan).chance + TIE * puzzle.best;
  let place = 1;
  return unlessOverBudget(() => {
    walkPlans(
      puzzle,
      fights,
      ({ chance }) => chance > toBeat,
      () => place++,
    );
    return { place, plans: countPlans(puzzle.guards.length, puzzle.limit) };
  });
}
