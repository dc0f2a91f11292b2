import { guardsLeft, type Plan, type Puzzle } from '../rules/puzzle';
import { Ceilings } from './ceilings';
import type { Fights, Survivors } from './fights';

export interface Found {
  readonly plan: Plan;
  readonly chance: number;
}

// Chances this close are equal: they differ by rounding alone.
export const TIE = 1e-12;

function isBetter(one: Found, other: Found): boolean {
  const margin = one.plan.length < other.plan.length ? -TIE : TIE;
  return one.chance > other.chance * (1 + margin);
}

/** Gives `found` each plan that `isWanted`, the likeliest first. Plans are skipped whose ceiling is not wanted. */
export function walkPlans(
  puzzle: Puzzle,
  fights: Fights,
  isWanted: (candidate: Found) => boolean,
  found: (wanted: Found) => void,
): void {
  const ceilings = new Ceilings(puzzle, fights);
  const ceilingOf = (survivors: Survivors, picks = puzzle.limit - survivors.fought.length): Found => ({
    plan: survivors.fought,
    chance: ceilings.of(survivors, picks),
  });
  function walk(survivors: Survivors): void {
    const plan = survivors.fought;
    if (isWanted(ceilingOf(survivors, 0))) {
      const exact = { plan, chance: fights.chanceAgainstBoss(survivors) };
      if (isWanted(exact)) found(exact);
    }
    if (plan.length === puzzle.limit) return;
    const branches = guardsLeft(puzzle, plan).flatMap((number) => {
      // Many a prize would not be enough even for free, which saves the fight for it.
      if (!isWanted(ceilingOf(fights.withPrize(survivors, number, survivors.states)))) return [];
      const past = fights.pastGuard(survivors, number);
      return { past, ceiling: ceilingOf(past) };
    });
    for (const { past, ceiling } of branches.sort((a, b) => b.ceiling.chance - a.ceiling.chance))
      if (isWanted(ceiling)) walk(past);
  }
  walk(fights.start);
}

/** A shortest best plan. A good plan that is `known` already saves work. */
export function searchPlans(puzzle: Puzzle, fights: Fights, known: Found = { plan: [], chance: 0 }): Found {
  let best = known;
  walkPlans(
    puzzle,
    fights,
    (candidate) => isBetter(candidate, best),
    (better) => (best = better),
  );
  return best;
}

/** The survivors before each fight of a plan, the boss's last. */
export function survivorsAlong(fights: Fights, plan: Plan): Survivors[] {
  const along = [fights.start];
  for (const number of plan) along.push(fights.pastGuard(along.at(-1)!, number));
  return along;
}

/** The chance of a plan and of each shorter plan that it starts with, the empty one first. */
export function chancesAtEachLength(fights: Fights, plan: Plan): number[] {
  return survivorsAlong(fights, plan).map((survivors) => fights.chanceAgainstBoss(survivors));
}
