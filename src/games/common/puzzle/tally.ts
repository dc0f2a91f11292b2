// What many players made of one puzzle: how their scores fell, and which plans they chose.
import { count, percent } from '../../../text/format';
import { TOP_SCORE, type Plan, type SolvedPuzzle } from './rules/puzzle';
import { figuresOf } from './solver/figures';
import { planText } from './words';

const BAND_WIDTH = 10;
/** How many of the commonest plans a table shows. */
export const MOST_PLANS = 5;

/** A player's best try, or that of `count` players. */
export interface Entry {
  readonly plan: Plan;
  readonly score: number;
  readonly count?: number;
}

export interface Band {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

export interface Tally {
  readonly players: number;
  readonly meanScore: number;
  /** From the lowest scores up. The top score is a band of its own. */
  readonly bands: readonly Band[];
  /** Every plan, the commonest first; of equally common plans, the better first. */
  readonly commonest: readonly Required<Entry>[];
}

export function bandOf(score: number): number {
  return Math.floor(score / BAND_WIDTH);
}

export function tally(entries: Iterable<Entry>): Tally {
  const byPlan = new Map<string, Required<Entry>>();
  for (const { plan, score, count = 1 } of entries)
    byPlan.set(String(plan), { plan, score, count: count + (byPlan.get(String(plan))?.count ?? 0) });
  // The plan itself breaks the last tie, so that the order says nothing of who played what.
  const commonest = [...byPlan.values()].sort(
    (a, b) => b.count - a.count || b.score - a.score || (String(a.plan) < String(b.plan) ? -1 : 1),
  );
  const sum = (worth: (score: number) => number): number =>
    commonest.reduce((total, { score, count }) => total + count * worth(score), 0);
  const players = sum(() => 1);
  const bands = Array.from({ length: bandOf(TOP_SCORE) + 1 }, (_, band) => ({
    from: band * BAND_WIDTH,
    to: Math.min(TOP_SCORE, (band + 1) * BAND_WIDTH - 1),
    count: sum((score) => Number(bandOf(score) === band)),
  }));
  return { players, meanScore: players && sum((score) => score) / players, bands, commonest };
}

export function topScoreOf({ commonest }: Tally): number {
  return commonest.reduce((top, { score }) => Math.max(top, score), 0);
}

export function describeScores(tallied: Tally): string {
  const { players, meanScore, bands } = tallied;
  const solvers = bands.at(-1)?.count;
  const top = solvers
    ? `${count(solvers, 'player')} scored ${TOP_SCORE}`
    : `The top score is ${topScoreOf(tallied)}`;
  return `${top}, and the mean of ${count(players, 'score')} is ${Math.round(meanScore)}.`;
}

/** A line for each band that has a score in it, the highest first. */
export function bandLines({ bands }: Tally): string[] {
  return bands
    .toReversed()
    .filter((band) => band.count > 0)
    .map((band) => {
      const range = band.from === band.to ? band.from : `${band.from} to ${band.to}`;
      return `Score ${range}: ${count(band.count, 'player')}.`;
    });
}

export function commonPlanLines(puzzle: SolvedPuzzle, { commonest }: Tally, most = Infinity): string[] {
  return commonest.slice(0, most).map((each) => {
    const chance = percent(figuresOf(puzzle, each.plan).chance);
    return `Plan ${planText(each.plan)}: ${count(each.count, 'player')}. It wins ${chance} and scores ${each.score}.`;
  });
}
