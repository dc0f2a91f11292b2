import { unlessOverBudget } from '../../solver/budget';
import { listedFoe, rallyOf } from '../rules/encounter';
import { BOSS, guardNumbers, type Plan, type Puzzle, type SolvedPuzzle } from '../rules/puzzle';
import { Fights, negligibleBeside } from './fights';
import { figuresOf } from './figures';
import { survivorsAlong } from './search';
import { StepBudget } from './solve';

export interface DecidingTrait {
  /** The guard that has the trait, or the `BOSS`. */
  readonly number: number;
  /** Whether the worse plan would do at least as well as the better one without the trait. */
  readonly isWholeGap: boolean;
}

// This runs on the thread that draws. A dealt puzzle takes a small part of these steps.
const MOST_STEPS = 3_000_000;
const LEAST_CHANCE = 1e-9;

function withoutTrait(puzzle: Puzzle, number: number): Puzzle {
  if (number === BOSS) return { ...puzzle, boss: { ...puzzle.boss, trait: undefined } };
  return {
    ...puzzle,
    guards: puzzle.guards.with(number - 1, { ...puzzle.guards[number - 1]!, trait: undefined }),
  };
}

function logOdds(chance: number): number {
  return Math.log(chance + LEAST_CHANCE) - Math.log(Math.max(0, 1 - chance) + LEAST_CHANCE);
}

/**
 * The one trait without which most of the gap between two plans would go, if there is one. The gap must close in
 * log odds as well as in chance: dropping any harsh trait brings both plans near 100%, and explains nothing.
 */
export function decidingTrait(puzzle: SolvedPuzzle, worse: Plan, better: Plan): DecidingTrait | undefined {
  const [low, high] = [figuresOf(puzzle, worse).chance, figuresOf(puzzle, better).chance];
  if (high <= low) return undefined;
  const limits = { negligible: negligibleBeside(puzzle.best), budget: new StepBudget(MOST_STEPS) };
  const suspects = [...guardNumbers(puzzle), BOSS].filter((number) => {
    const foe = listedFoe(puzzle, number);
    return foe.trait && (number === BOSS || worse.includes(number) || rallyOf(foe) > 0);
  });
  function shareLeft(number: number): number {
    const fights = new Fights(withoutTrait(puzzle, number), limits);
    const chanceOf = (plan: Plan): number => fights.chanceAgainstBoss(survivorsAlong(fights, plan).at(-1)!);
    const [lower, higher] = [chanceOf(worse), chanceOf(better)];
    return Math.max(
      (higher - lower) / (high - low),
      (logOdds(higher) - logOdds(lower)) / (logOdds(high) - logOdds(low)),
    );
  }
  const shares = unlessOverBudget(() => suspects.map((number) => ({ number, left: shareLeft(number) })));
  const [least] = shares?.sort((one, other) => one.left - other.left) ?? [];
  return least && least.left < 0.5 ? { number: least.number, isWholeGap: least.left <= 0 } : undefined;
}
