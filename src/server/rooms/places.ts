import type { RoundResult } from '../../engine/round';
import type { Placing, RoomState, RoundResults } from '../../storage/rooms';

export interface Entrant extends RoundResult {
  readonly member: number;
}

function compare({ order: one }: Entrant, { order: other }: Entrant): number {
  const index = one.findIndex((value, at) => value !== other[at]);
  return index < 0 ? 0 : one[index]! - (other[index] ?? 0);
}

/** Best first. Equal results share a place; each gets a point, and one more for each entrant behind. */
export function placings(entrants: readonly Entrant[]): Placing[] {
  const sorted = entrants.toSorted(compare);
  return sorted.map((entrant) => {
    const isEqual = (other: Entrant): boolean => compare(entrant, other) === 0;
    const { member, score, cells, best } = entrant;
    const points = sorted.length - sorted.findLastIndex(isEqual);
    return { member, place: sorted.findIndex(isEqual) + 1, points, score, cells: [...cells], ...best };
  });
}

/** Hides removed members. Nobody else's place or points change. */
export function visiblePlacings(
  { members }: Pick<RoomState, 'members'>,
  all: readonly Placing[] = [],
): Placing[] {
  const removed = new Set(members.filter(({ status }) => status === 'removed').map(({ id }) => id));
  return all.filter(({ member }) => !removed.has(member));
}

/** The visible placings of the latest round that is over. */
export function latestPlacings(state: Pick<RoomState, 'members' | 'results'>): Placing[] {
  return visiblePlacings(state, state.results.at(-1)?.placings);
}

/** Whether a round gives points. */
export function counts({ practice, struck }: RoundResults): boolean {
  return !practice && !struck;
}

/** Each member's total, from the rounds that are over and count. */
export function pointsOf({ results }: Pick<RoomState, 'results'>): Map<number, number> {
  const totals = new Map<number, number>();
  for (const { member, points } of results.filter(counts).flatMap((result) => result.placings))
    totals.set(member, (totals.get(member) ?? 0) + points);
  return totals;
}

/** Equal totals share a place. A removed member is hidden, and nobody moves up for that. */
export function rankAmong(totals: readonly number[], points: number): number {
  return 1 + totals.filter((other) => other > points).length;
}
