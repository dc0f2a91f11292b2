import { guardNumbers, guardOf, type Plan, type Puzzle } from '../rules/puzzle';
import { Ceilings } from './ceilings';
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
  const ceilings = new Ceilings(puzzle, fights);
  let best = known;
  const mayImprove = (plan: Plan, ceiling: number): boolean => isBetter({ plan, chance: ceiling }, best);
  const unused = (plan: Plan): number[] => guardNumbers(puzzle).filter((number) => !plan.includes(number));
  function ceilingOf(plan: Plan, survivors: Survivors, picks = puzzle.limit - plan.length): number {
    const left = picks > 0 ? unused(plan).map((number) => guardOf(puzzle, number)) : [];
    return ceilings.of(survivors, left, picks);
  }
  function walk(plan: Plan, survivors: Survivors): void {
    if (mayImprove(plan, ceilingOf(plan, survivors, 0))) {
      const found = { plan, chance: fights.chanceAgainst(survivors, puzzle.boss) };
      if (isBetter(found, best)) best = found;
    }
    if (plan.length === puzzle.limit) return;
    const branches = unused(plan).flatMap((number) => {
      const [longer, guard] = [[...plan, number], guardOf(puzzle, number)];
      // Many a prize would not be enough even for free, which saves the fight for it.
      if (!mayImprove(longer, ceilingOf(longer, fights.withPrize(survivors, guard)))) return [];
      const past = fights.pastGuard(survivors, guard);
      return { longer, past, ceiling: ceilingOf(longer, past) };
    });
    for (const { longer, past, ceiling } of branches.sort((a, b) => b.ceiling - a.ceiling))
      if (mayImprove(longer, ceiling)) walk(longer, past);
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
