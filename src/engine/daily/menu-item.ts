import { NO_ATTEMPTS } from '../../storage/daily';
import { count } from '../../text/format';
import type { Cancel } from '../clock';
import { solutionOf } from '../definition';
import type { Front } from '../front';
import { replayProblem } from '../match/verify';
import type { Item } from '../menu';
import type { Session } from '../session';
import { Attempts, streakOn, type Attempt } from './attempts';
import { everyMinute, timeToNextDaily } from './countdown';
import { dailyNeedsAKey, startDaily } from './start';

const ATTEMPTS: Record<Attempt, { value: string; about: string }> = {
  none: { value: 'not played', about: 'Your first attempt counts, and giving it up does not buy another.' },
  open: { value: 'in progress', about: 'Go on with your attempt.' },
  ended: { value: 'practice', about: 'You have had your attempt today. You can play it again, unranked.' },
};

/** The line to share for a finished attempt, worked out from its replay. */
async function storedShareLine(
  { store, arcade }: Session,
  attempts: Attempts,
  day: string,
  streak: number,
): Promise<string | undefined> {
  const file = await store.replays.find(attempts.idOn(day));
  const replay = file && (await store.replays.document(file.name).readOrReport());
  const definition = replay && arcade.games.definitionOf(replay);
  if (!definition || replayProblem(definition, replay)) return undefined;
  const solution = await solutionOf(arcade.workers, definition, replay);
  const review = definition.solver?.review?.(solution, replay.seed, replay.choices);
  return definition.daily?.shareLine(day, replay, review, streak);
}

/**
 * A daily game's menu item, a line with the time until the `next`, and the line to `share` once it is played. `same`
 * says what all players get alike.
 */
export async function dailyItem(
  front: Front,
  game: string,
  same: string,
): Promise<{ item: Item; next?: string; share?: string }> {
  const { session } = front;
  const { store, player, arcade } = session;
  const { calendar } = arcade;
  const item = { label: `Daily ${game}`, choose: () => startDaily(front, game) };
  if (player.guest) return { item: { ...item, value: 'needs a key', about: [dailyNeedsAKey(game)] } };
  await session.loadCalendar();
  const day = calendar.today;
  const attempts = new Attempts(store, arcade.games.definitionOf({ game }));
  const days = (await attempts.document.readOrReport()) ?? NO_ATTEMPTS;
  const { value, about } = ATTEMPTS[await attempts.stateOn(day, days).catch(() => 'none' as const)];
  const streak = streakOn(days, day, calendar.excused);
  const intro = `${same} for everyone on ${day} (${calendar.zone}).`;
  return {
    item: { ...item, value, about: [intro, about, `Your streak: ${count(streak, 'day')}.`] },
    next: `The next daily ${game} is in ${timeToNextDaily(calendar)}.`,
    share: days.finished.includes(day) ? await storedShareLine(session, attempts, day, streak) : undefined,
  };
}

/** Keeps a menu with a daily item up to date. Plain mode would read the item out again at every minute. */
export function watchDaily({ session, can }: Front, changed: () => void): Cancel {
  return can.redraw ? everyMinute(session.clock, changed) : session.arcade.bus.listen('newDay', changed);
}
