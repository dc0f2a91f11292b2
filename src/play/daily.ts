import { dailySeed } from '../storage/daily';
import type { GameRecord } from '../storage/formats/games';
import { count } from '../text/format';
import { UserError } from '../text/errors';
import { utcDay } from './clock';
import { attemptId, attemptOn, dayOf } from './daily-diary';
import type { Front } from './front';
import { kindOf } from './kinds';
import { reviewSum } from './kinds/quest';
import { joinMatch, matchFor, present, resumeGame, sitDown } from './launch';
import type { Ending } from './match/keeper';
import { flawIn } from './match/verify';
import { questPlan, recordOf } from './plans';
import type { Visit } from './visit';

export const DAILY_NEEDS_A_KEY =
  'The daily quest is for players with an SSH key. Guests play ordinary quests.';

async function dailyRecord({ store, name, player }: Visit, day: string): Promise<GameRecord<'quest'>> {
  return recordOf(questPlan(name, undefined, day), [player.id], await dailySeed(store.access, day));
}

/** Today's quest for the computer to play, which is allowed only when it can no longer help the player. */
export async function practiceRecord(visit: Visit): Promise<GameRecord<'quest'>> {
  const day = utcDay(visit.clock.now());
  if ((await attemptOn(visit.store, day)) !== 'ended') {
    throw new UserError(
      "--daily takes --json or --auto only after your first attempt at today's quest has ended",
      2,
    );
  }
  return dailyRecord(visit, day);
}

/** Begins today's counting attempt, goes on with it, or, once it has ended, starts a practice run. */
export async function startDaily(front: Front): Promise<void> {
  const { visit } = front;
  const { store } = visit;
  if (visit.player.guest) throw new UserError(DAILY_NEEDS_A_KEY);
  const day = utcDay(visit.clock.now());
  const record = await dailyRecord(visit, day);
  const id = attemptId(store, day);
  // Solved first, so that little time passes between looking at the diary and claiming the attempt.
  await visit.arcade.odds.quest(record.setup.board, true);
  const attempt = await attemptOn(store, day);
  if (attempt === 'open') return resumeGame(front, id);
  if (attempt === 'ended') return joinMatch(front, await matchFor(front, record, 'practice'));

  const place = await sitDown(front, await matchFor(front, { ...record, id }, null));
  if (place.match.takenOver) return resumeGame(front, id);
  if (!place.match.unsaved) return present(front, place, false);
  // An attempt that cannot be recorded could be tried again and again, so it does not begin.
  await visit.leaveMatch();
  const unrecorded = async (): Promise<boolean> => !(await store.diary.read())?.begun.includes(day);
  await store.saves.remove(id, visit.clock.now(), unrecorded).catch(() => undefined);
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
  { store, arcade }: Visit,
  day: string,
  streak: number,
): Promise<string | undefined> {
  const file = (await store.replays.own()).find(({ id }) => id === attemptId(store, day));
  const replay = file && (await store.replays.document(file.name).readOrReport());
  if (!replay || flawIn(replay)) return undefined;
  const { skill } = kindOf(replay);
  const review = skill?.review(await skill.solve(arcade.odds, replay.setup), replay.seed, replay.choices);
  return shareLine({ replay, review, streak });
}
