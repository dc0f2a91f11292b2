import { dailySeed } from '../../storage/daily';
import type { GameRecord } from '../../storage/formats/games';
import { count } from '../../text/format';
import { UserError } from '../../text/errors';
import { utcDay } from '../clock';
import { attemptId, attemptOn, dayOf } from './attempts';
import type { Front } from '../front';
import { definitionOf } from '../../games';
import { reviewSum } from '../../games/quest/definition';
import { joinMatch, matchFor, present, resumeGame, sitDown } from '../launch';
import type { Ending } from '../match/saver';
import { replayProblem } from '../match/verify';
import { newQuest, recordOf } from '../new-game';
import type { Session } from '../session';

export const DAILY_NEEDS_A_KEY =
  'The daily quest is for players with an SSH key. Guests play ordinary quests.';

async function dailyRecord({ store, name, player }: Session, day: string): Promise<GameRecord<'quest'>> {
  return recordOf(newQuest(name, undefined, day), [player.id], await dailySeed(store.access, day));
}

/** Today's quest for the computer to play, which is allowed only when it can no longer help the player. */
export async function practiceRecord(session: Session): Promise<GameRecord<'quest'>> {
  const day = utcDay(session.clock.now());
  if ((await attemptOn(session.store, day)) !== 'ended') {
    throw new UserError(
      "--daily takes --json or --auto only after your first attempt at today's quest has ended",
      2,
    );
  }
  return dailyRecord(session, day);
}

/** Begins today's counting attempt, goes on with it, or, once it has ended, starts a practice run. */
export async function startDaily(front: Front): Promise<void> {
  const { session } = front;
  const { store } = session;
  if (session.player.guest) throw new UserError(DAILY_NEEDS_A_KEY);
  const day = utcDay(session.clock.now());
  const record = await dailyRecord(session, day);
  const id = attemptId(store, day);
  // Solved first, so that little time passes between looking at the diary and claiming the attempt.
  await session.arcade.odds.quest(record.setup.board, true);
  const attempt = await attemptOn(store, day);
  if (attempt === 'open') return resumeGame(front, id);
  if (attempt === 'ended') return joinMatch(front, await matchFor(front, record, 'practice'));

  const ownSeat = await sitDown(front, await matchFor(front, { ...record, id }, null));
  if (ownSeat.match.takenOver) return resumeGame(front, id);
  if (!ownSeat.match.unsaved) return present(front, ownSeat, false);
  // An attempt that cannot be recorded could be tried again and again, so it does not begin.
  await session.leaveMatch();
  const unrecorded = async (): Promise<boolean> => !(await store.attempts.read())?.begun.includes(day);
  await store.saves.remove(id, session.clock.now(), unrecorded).catch(() => undefined);
  throw new UserError('The daily quest cannot begin, because your attempt cannot be saved.');
}

/** A result to paste into a chat. It gives away nothing of the board or the dice. */
export function shareLine({ replay, review, streak }: Omit<Ending, 'ranking'>): string | undefined {
  const day = dayOf(replay);
  if (!day || !review || streak === undefined) return undefined;
  const { cost, luck } = reviewSum(review);
  const hint = replay.unranked === 'hint' ? ', hint' : '';
  return `Wonderland ${day}: ${count(review.turns, 'turn')}, cost ${cost}, luck ${luck}, streak ${streak}${hint}`;
}

/** The same line again, from the replay of the player's attempt on a day. */
export async function storedShareLine(
  { store, arcade }: Session,
  day: string,
  streak: number,
): Promise<string | undefined> {
  const file = (await store.replays.own()).find(({ id }) => id === attemptId(store, day));
  const replay = file && (await store.replays.document(file.name).readOrReport());
  if (!replay || replayProblem(replay)) return undefined;
  const { skill } = definitionOf(replay);
  const review = skill?.review(await skill.solve(arcade.odds, replay.setup), replay.seed, replay.choices);
  return shareLine({ replay, review, streak });
}
