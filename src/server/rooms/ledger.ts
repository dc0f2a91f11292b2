// The one table: a row for each member, and a column for each round.
import type { HomeworkState, Member, RoomState, RoundResults } from '../../storage/rooms';
import { openHomework } from './homework';
import { isTaker, progressIn, type Progress } from './homework-progress';
import { counts, pointsOf, rankAmong } from './places';

/** A member's part in a round that is over. */
export interface Entry {
  readonly place: number;
  readonly score: number | null;
  readonly points: number;
  readonly tries?: number;
  readonly plan?: readonly number[];
}

export interface Row {
  readonly member: Member;
  /** By points. Null for someone who has none. */
  readonly place: number | null;
  readonly points: number;
  /** One for each round that is over, and null where the member did not take part. */
  readonly rounds: readonly (Entry | null)[];
  /** In the homework that is open, if it is for this member. */
  readonly homework: Progress | undefined;
}

function progressOf(homework: HomeworkState, member: Member): Progress | undefined {
  const progress = progressIn(homework, member.id);
  return progress !== 'not done' || isTaker(homework, member) ? progress : undefined;
}

/** Everyone who has a seat or has taken part in a round, by points. */
export function rowsOf(state: RoomState): Row[] {
  const { members, results } = state;
  const totals = pointsOf(state);
  const homework = openHomework(state);
  const byMember = results.map((round) => new Map(round.placings.map((each) => [each.member, each])));
  const everyTotal = [...totals.values()];
  const hasRow = ({ id, status, plays }: Member): boolean =>
    status !== 'removed' && ((status === 'in' && plays) || byMember.some((round) => round.has(id)));
  const rows = members.filter(hasRow).map((member) => {
    const { id } = member;
    const rounds = results.map((round, index) => {
      const own = byMember[index]!.get(id);
      if (!own) return null;
      return {
        place: own.place,
        score: own.score,
        points: counts(round) ? own.points : 0,
        tries: own.tries,
        plan: own.plan,
      };
    });
    const points = totals.get(id) ?? 0;
    const place = points > 0 ? rankAmong(everyTotal, points) : null;
    return { member, place, points, rounds, homework: homework && progressOf(homework, member) };
  });
  return rows.sort((a, b) => b.points - a.points);
}

/** Such as `Round 2, homework due 2026-03-07`. */
export function datedNumber({ day, deadline }: RoundResults, index: number): string {
  const when = deadline ? `homework due ${deadline.day}` : day;
  return [`Round ${index + 1}`, when ?? []].flat().join(', ');
}

export function notedTitle({ title, practice, struck }: RoundResults): string {
  return `${title}${struck ? ' (struck out)' : practice ? ' (practice)' : ''}`;
}

export function columnTitle(round: RoundResults, index: number): string {
  return `${datedNumber(round, index)}: ${notedTitle(round)}`;
}

/** A score of 0 is a number, and so never looks like a round that was missed. */
export function markOf(entry: Entry | null): number | string {
  if (!entry) return 'not done';
  return entry.score === null ? 'unfinished' : Number(entry.score.toFixed(2));
}
