import type { Guard, Plan, SolvedPuzzle } from '../../../../src/games/common/puzzle/rules/puzzle';
import { planJudge } from '../../../../src/games/common/puzzle/solver/figures';
import { stagesOf } from '../../../../src/games/common/puzzle/solver/tolls';

/** The five simple rules, written again from the manual. */
export function simplePlansOf(puzzle: SolvedPuzzle): Plan[] {
  const numbers = puzzle.guards.map((_, index) => index + 1);
  const sorted = (rank: (guard: Guard) => number) =>
    numbers.toSorted((a, b) => rank(puzzle.guards[a - 1]) - rank(puzzle.guards[b - 1]));
  const cheapest: number[] = [];
  const tollNow = (guard: number) => stagesOf(puzzle, [...cheapest, guard]).at(-2)!.toll ?? 1e9;
  while (cheapest.length < puzzle.limit)
    cheapest.push(
      numbers.filter((guard) => !cheapest.includes(guard)).sort((a, b) => tollNow(a) - tollNow(b))[0],
    );
  return [
    sorted(({ hp }) => hp),
    sorted(({ atk }) => atk),
    sorted(({ hp, prize }) => hp - (prize === 'sword' ? 1e6 : 0)),
    sorted(({ hp, prize }) => hp - (prize === 'shield' ? 1e6 : 0)),
    cheapest,
  ].flatMap((order) => Array.from({ length: puzzle.limit + 1 }, (_, length) => order.slice(0, length)));
}

export function simpleChance(puzzle: SolvedPuzzle) {
  const judge = planJudge(puzzle);
  return Math.max(...simplePlansOf(puzzle).map((plan) => judge(plan).chance));
}
