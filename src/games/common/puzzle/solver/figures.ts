import { Budget } from '../../solver/budget';
import { scoreOf, type Plan, type SolvedPuzzle } from '../rules/puzzle';
import { Fights, negligibleBeside } from './fights';
import { survivorsAlong } from './search';

export interface Figures {
  readonly chance: number;
  readonly score: number;
  /** The chance to get past each fight, the boss last. */
  readonly beats: readonly number[];
}

/** Works out the figures of one plan after another, sharing the work. */
export function planJudge(puzzle: SolvedPuzzle): (plan: Plan) => Figures {
  const negligible = negligibleBeside(puzzle.best || 1);
  const fights = new Fights(puzzle, { negligible, budget: new Budget() });
  return (plan) => {
    const along = survivorsAlong(fights, plan);
    const exact = fights.chanceAgainstBoss(along.at(-1)!);
    // Rounding can leave a sum of chances a last digit above the one before it, or above 1.
    let most = 1;
    const beats = [...along.slice(1).map(({ states }) => states.total), exact].map(
      (chance) => (most = Math.min(most, chance)),
    );
    return { chance: most, score: scoreOf(most, puzzle.best), beats };
  };
}

// Screens ask for those of each try on every frame.
const known = new WeakMap<SolvedPuzzle, Map<string, Figures>>();

export function figuresOf(puzzle: SolvedPuzzle, plan: Plan): Figures {
  const byPlan = known.get(puzzle) ?? new Map<string, Figures>();
  const figures = byPlan.get(String(plan)) ?? planJudge(puzzle)(plan);
  known.set(puzzle, byPlan.set(String(plan), figures));
  return figures;
}

export const CROWD = 100;

/** How many of a hundred heroes fall in each fight. With the winners they add up to a hundred. */
export function fallsOf({ beats }: Figures): number[] {
  const standing = [CROWD, ...beats.map((chance) => Math.round(CROWD * chance))];
  return beats.map((_, fight) => standing[fight]! - standing[fight + 1]!);
}
