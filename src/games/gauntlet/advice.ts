import { grouped, ordinal } from '../../text/format';
import { hintText } from '../common/puzzle/advice';
import { countPlans, isSamePlan, type SolvedPuzzle } from '../common/puzzle/rules/puzzle';
import type { Change } from '../common/puzzle/solver/changes';
import type { PlanRank } from '../common/puzzle/solver/solve';
import { bestTry, type GauntletPosition } from './rules';
import type { GauntletJob } from './worker';

/** A hint judges some sixty plans, which is a worker's job. */
export async function hintAt(
  puzzle: SolvedPuzzle,
  position: GauntletPosition,
  solve: (input: GauntletJob) => Promise<unknown>,
): Promise<string> {
  const from = bestTry(position);
  const start = from ? `try ${position.tries.indexOf(from) + 1}` : 'an empty plan';
  const change = (await solve({ solved: puzzle, toImprove: from?.plan ?? [] })) as Change | null;
  return hintText(puzzle, from?.plan ?? [], start, change);
}

/** Where the player's best plan stands among all plans. Undefined with no try, or where counting takes too long. */
export async function placeOfPlan(
  puzzle: SolvedPuzzle,
  position: GauntletPosition,
  solve: (input: GauntletJob) => Promise<unknown>,
): Promise<string | undefined> {
  const plan = bestTry(position)?.plan;
  if (!plan) return undefined;
  const rank = isSamePlan(plan, puzzle.bestPlan)
    ? { place: 1, plans: countPlans(puzzle.guards.length, puzzle.limit) }
    : ((await solve({ solved: puzzle, toRank: plan })) as PlanRank | null);
  return rank ? `The plan is ${ordinal(rank.place)} of ${grouped(rank.plans)}.` : undefined;
}
