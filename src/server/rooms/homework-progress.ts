// Who has done the open homework. All of it follows from a room's own file, with no game dealt.
import type { HomeworkState, Member, RoomState } from '../../storage/rooms';
import { count } from '../../text/format';
import { hasTried, isComputer } from './members';

export type Progress = 'done' | 'begun' | 'not done';

/** All that anyone may know of a member's homework while it is open. */
export function progressIn({ round, finished }: HomeworkState, id: number): Progress {
  if (finished.includes(id)) return 'done';
  const hasBegun = round.games.some(({ seats: [seat] }) => seat?.member === id && seat.seconds.length > 0);
  return hasBegun ? 'begun' : 'not done';
}

/** How a member stands who needs the owner's yes. */
export function needFor({ admitted, asking }: HomeworkState, { id }: Member): 'new' | 'asking' | undefined {
  if (admitted.includes(id)) return undefined;
  return asking.includes(id) ? 'asking' : 'new';
}

/** What stands between a member and the open homework, if anything does. */
export function barTo(homework: HomeworkState, member: Member): 'sits out' | 'new' | 'asking' | undefined {
  if (!member.plays || isComputer(member) || hasTried(member, homework.round.terms)) return 'sits out';
  return needFor(homework, member);
}

/** Whether the homework is for this member. */
export function isTaker(homework: HomeworkState, member: Member): boolean {
  return member.status === 'in' && barTo(homework, member) !== 'sits out';
}

export function takersOf({ members }: RoomState, homework: HomeworkState): Member[] {
  return members.filter((member) => isTaker(homework, member));
}

/** For the owner: how many wait for an answer, or else how many have done it. */
export function tallyOf(state: RoomState, homework: HomeworkState): string {
  const takers = takersOf(state, homework);
  const asking = takers.filter((member) => barTo(homework, member) === 'asking').length;
  const done = takers.filter(({ id }) => progressIn(homework, id) === 'done').length;
  return asking > 0 ? `${count(asking, 'asks', 'ask')} to play` : `${done} of ${takers.length} done`;
}
