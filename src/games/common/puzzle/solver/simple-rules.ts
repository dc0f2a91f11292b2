import type { Reward } from '../../fight/rules';
import { meet, past, startOf, type Progress } from '../rules/encounter';
import { guardOf, guardsLeft, type Plan, type Puzzle } from '../rules/puzzle';
import { tollOf } from './tolls';

/** Ranks a guard as the next fight; the least goes first. */
type Rule = (puzzle: Puzzle, number: number, progress: Progress) => number;

const AFTER_ANY_HP = 2 ** 32;

const prizeFirst =
  (wanted: Reward): Rule =>
  (puzzle, number) => {
    const { prize, hp } = guardOf(puzzle, number);
    return prize === wanted ? hp : hp + AFTER_ANY_HP;
  };

const lowestToll: Rule = (puzzle, number, progress) =>
  tollOf(progress, meet(puzzle, progress, number)) ?? Infinity;

const RULES: Readonly<Record<string, Rule>> = {
  'lowest HP first': (puzzle, number) => guardOf(puzzle, number).hp,
  'lowest ATK first': (puzzle, number) => guardOf(puzzle, number).atk,
  'swords first': prizeFirst('sword'),
  'shields first': prizeFirst('shield'),
  'lowest toll first': lowestToll,
};

/** In the order of `simplePlans`. */
export const SIMPLE_RULE_NAMES = Object.keys(RULES);

// Equal tolls that were worked out in different ways can differ in the last digit.
const TIE = 1e-9;

function planBy(rule: Rule, puzzle: Puzzle): Plan {
  let progress = startOf(puzzle);
  while (progress.fought.length < puzzle.limit) {
    const ranked = guardsLeft(puzzle, progress.fought).map((number) => ({
      number,
      rank: rule(puzzle, number, progress),
    }));
    const next = ranked.reduce((least, each) => (each.rank < least.rank - TIE ? each : least));
    progress = past(puzzle, progress, next.number);
  }
  return progress.fought;
}

export function lowestTollPlan(puzzle: Puzzle): Plan {
  return planBy(lowestToll, puzzle);
}

/** The full-length plans of someone who does not think ahead. */
export function simplePlans(puzzle: Puzzle): Plan[] {
  return Object.values(RULES).map((rule) => planBy(rule, puzzle));
}
