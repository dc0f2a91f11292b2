// What the solution says of the choices that a player has made.
import type { CharmName } from '../../common/puzzle/rules/charms';
import { TOP_SCORE, type SolvedPuzzle } from '../../common/puzzle/rules/puzzle';
import { figuresOf } from '../../common/puzzle/solver/figures';
import { triesOn, type DescentPosition, type Try } from '../rules';
import { charmTakenOn, type Terms } from '../rules/terms';
import { bestOption, solvedOn, type Option, type Solution } from './solution';

export interface JudgedTry extends Try {
  readonly chance: number;
  readonly best: number;
  readonly score: number;
}

/** A floor on which there was a plan. */
export interface FloorReport {
  readonly floor: number;
  readonly puzzle: SolvedPuzzle;
  readonly charm: CharmName | undefined;
  /** What each charm of the offer would have made of the floor. None for the first floor. */
  readonly offer: readonly Option[];
  /** The floor's best with a better pick here, or with automatic play's picks all the way. */
  readonly reachable: number;
  readonly tries: readonly [JudgedTry, ...JudgedTry[]];
  readonly cleared: boolean;
}

export function judged(puzzle: SolvedPuzzle, tried: Try): JudgedTry {
  const { chance, score } = figuresOf(puzzle, tried.plan);
  return { chance, best: puzzle.best, score: puzzle.best > 0 ? score : TOP_SCORE, ...tried };
}

export function reportOn(
  terms: Terms,
  position: DescentPosition,
  solution: Solution | undefined,
  floor: number,
): FloorReport | undefined {
  const [puzzle, solved] = [solvedOn(terms, solution, floor, position.taken), solution?.[floor - 1]];
  if (!puzzle || !solved) return undefined;
  const [first, ...later] = triesOn(position, floor).map((tried) => judged(puzzle, tried));
  return (
    first && {
      floor,
      puzzle,
      charm: charmTakenOn(floor, position.taken),
      offer: solved.options.filter(({ charm }) => charm),
      reachable: Math.max(solved.automatic, bestOption(solved.options).best),
      tries: [first, ...later],
      cleared: (later.at(-1) ?? first).result === 'win',
    }
  );
}

/** The report on the floor of the latest showing. */
export function latestReport(
  terms: Terms,
  position: DescentPosition,
  solution: Solution | undefined,
): FloorReport | undefined {
  return reportOn(terms, position, solution, position.tries.at(-1)?.floor ?? 1);
}

export function lastTry({ tries }: FloorReport): JudgedTry {
  return tries.at(-1) ?? tries[0];
}

export function reportsOf(
  terms: Terms,
  position: DescentPosition,
  solution: Solution | undefined,
): FloorReport[] {
  return terms.floors.flatMap((_, index) => reportOn(terms, position, solution, index + 1) ?? []);
}

/** The mean score of each floor's first plan. Null without a plan. */
export function meanScore(reports: readonly FloorReport[]): number | null {
  return reports.length > 0
    ? reports.reduce((sum, { tries }) => sum + tries[0].score, 0) / reports.length
    : null;
}

export const CAUSES = ['plans', 'charms', 'dice'] as const;
export type Cause = (typeof CAUSES)[number];

/**
 * Splits the lives lost. Each showing charges the plan with what it fell short of the floor's best, and the charms with
 * what that best fell short of the reachable one. The dice get the rest, which is below 0 where they were kind.
 */
export function livesLostTo(reports: readonly FloorReport[]): Record<Cause, number> {
  const lost = { plans: 0, charms: 0, dice: 0 };
  for (const { tries, reachable } of reports) {
    for (const { chance, best, result } of tries) {
      lost.plans += Math.max(0, best - chance);
      lost.charms += Math.max(0, reachable - best);
      lost.dice += Number(result !== 'win');
    }
  }
  return { ...lost, dice: lost.dice - lost.plans - lost.charms };
}
