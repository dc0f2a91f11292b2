import type { Reward } from '../../fight/rules';
import {
  guardNumbers,
  guardOf,
  withPrize,
  type Gear,
  type Guard,
  type Plan,
  type Puzzle,
} from '../rules/puzzle';
import { tollOf } from './tolls';

/** Ranks a guard as the next fight; the least goes first. */
type Rule = (guard: Guard, gear: Gear) => number;

const AFTER_ANY_HP = 2 ** 32;

const prizeFirst =
  (wanted: Reward): Rule =>
  ({ prize, hp }) =>
    prize === wanted ? hp : hp + AFTER_ANY_HP;

const RULES: readonly Rule[] = [
  ({ hp }) => hp,
  ({ atk }) => atk,
  prizeFirst('sword'),
  prizeFirst('shield'),
  (guard, gear) => tollOf(gear, guard) ?? Infinity,
];

// Equal tolls that were worked out in different ways can differ in the last digit.
const TIE = 1e-9;

function planBy(rule: Rule, puzzle: Puzzle): Plan {
  const plan: number[] = [];
  let gear: Gear = puzzle.hero;
  while (plan.length < puzzle.limit) {
    const rank = (number: number): number => rule(guardOf(puzzle, number), gear);
    const next = guardNumbers(puzzle)
      .filter((number) => !plan.includes(number))
      .reduce((least, number) => (rank(number) < rank(least) - TIE ? number : least));
    plan.push(next);
    gear = withPrize(gear, guardOf(puzzle, next).prize);
  }
  return plan;
}

/** The full-length plans of someone who does not think ahead. */
export function simplePlans(puzzle: Puzzle): Plan[] {
  return RULES.map((rule) => planBy(rule, puzzle));
}
