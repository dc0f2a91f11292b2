import { guardNumbers, guardOf, type Plan, type Puzzle } from '../rules/puzzle';
import type { Fights, Survivors } from './fights';

export interface Found {
  readonly plan: Plan;
  readonly chance: number;
}

// Chances this close are equal: they differ by rounding alone.
const TIE = 1e-12;

function isBetter(one: Found, other: Found): boolean {
  const margin = one.plan.length < other.plan.length ? -TIE : TIE;
  return one.chance > other.chance * (1 + margin);
}

/** A shortest best plan. A good plan that is `known` already saves work. */
export function searchPlans(puzzle: Puzzle, fights: Fights, known: Found = { plan: [], chance: 0 }): Found {
  const numbers = guardNumbers(puzzle);
  let best = known;
  function walk(plan: Plan, survivors: Survivors): void {
    const found = { plan, chance: fights.chanceAgainst(survivors, puzzle.boss) };
    if (isBetter(found, best)) best = found;
    if (plan.length === puzzle.limit) return;
    const branches = numbers
      .filter((number) => !plan.includes(number))
      .map((number) => ({
        plan: [...plan, number],
        past: fights.pastGuard(survivors, guardOf(puzzle, number)),
      }))
      .sort((a, b) => b.past.states.total - a.past.states.total);
    // No more can beat the boss than get past the guards.
    for (const { plan, past } of branches)
      if (isBetter({ plan, chance: past.states.total }, best)) walk(plan, past);
  }
  walk([], fights.start);
  return best;
}

/** The survivors before each fight of a plan, the boss's last. */
export function survivorsAlong(puzzle: Puzzle, fights: Fights, plan: Plan): Survivors[] {
  const along = [fights.start];
  for (const number of plan) along.push(fights.pastGuard(along.at(-1)!, guardOf(puzzle, number)));
  return along;
}

/** The chance of a plan and of each shorter plan that it starts with, the empty one first. */
export function chancesAtEachLength(puzzle: Puzzle, fights: Fights, plan: Plan): number[] {
  return survivorsAlong(puzzle, fights, plan).map((survivors) =>
    fights.chanceAgainst(survivors, puzzle.boss),
  );
}
