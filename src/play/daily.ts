import { dailySeed, EMPTY_DIARY } from '../storage/daily';
import type { GameRecord } from '../storage/formats/games';
import { count } from '../text/format';
import { UserError } from '../text/errors';
import { utcDay } from './clock';
import { attemptId, attemptIn, attemptOn, dayOf, type Attempt } from './daily-diary';
import type { Front } from './front';
import { reviewSum } from './kinds/quest';
import { joinMatch, matchFor, present, resumeGame, sitDown } from './launch';
import type { Ending } from './match/keeper';
import type { Place } from './match/match';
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
  // Solved beforehand, so that the diary's lock is held only for the writes.
  await visit.arcade.odds.quest(record.setup.board);

  const outcome: { attempt: Attempt; place?: Place } = { attempt: 'none' };
  try {
    await store.diary.update(async (diary = EMPTY_DIARY) => {
      outcome.attempt = await attemptIn(store, diary, day);
      if (outcome.attempt === 'none')
        outcome.place = await sitDown(front, await matchFor(front, { ...record, id }, null));
      return diary.begun.includes(day) ? undefined : { ...diary, begun: [...diary.begun, day] };
    });
  } catch (error) {
    // An attempt that cannot be recorded could be tried again and again, so it does not begin.
    await visit.leaveMatch();
    throw error;
  }
  if (outcome.place) present(front, outcome.place, false);
  else if (outcome.attempt === 'open') await resumeGame(front, id);
  else await joinMatch(front, await matchFor(front, record, 'practice'));
}

/** A result to paste into a chat. It gives away nothing of the board or the dice. */
export function shareLine({ replay, review, streak }: Ending): string | undefined {
  const day = dayOf(replay);
  if (!day || !review || streak === undefined) return undefined;
  const { cost, luck } = reviewSum(review);
  const hint = replay.unranked === 'hint' ? ', hint' : '';
  return `Wonderland ${day}: ${count(review.turns, 'turn')}, cost ${cost}, luck ${luck}, streak ${streak}${hint}`;
}
