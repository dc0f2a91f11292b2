import { NO_ATTEMPTS } from '../../storage/daily';
import { count } from '../../text/format';
import type { Cancel } from '../clock';
import { solutionOf } from '../definition';
import type { Front } from '../front';
import { replayProblem } from '../match/verify';
import type { Item } from '../menu';
import type { Session } from '../session';
import { shareOf, type Share } from '../share';
import { Attempts, streakOn, type Attempt } from './attempts';
import { everyMinute, timeToNextDaily } from './countdown';
import { dailyNeedsAKey, startDaily } from './start';

const ATTEMPTS: Record<Attempt, { value: string; terms: string }> = {
  none: { value: 'not played', terms: 'Your first attempt counts, and giving it up does not buy another.' },
  open: { value: 'in progress', terms: 'Go on with your attempt.' },
  ended: { value: 'practice', terms: 'You have had your attempt today. You can play it again, unranked.' },
};

/** The line to share for today's attempt once it is finished, worked out from its replay. */
export async function todaysShare(
  session: Session,
  game: string,
  { day, finished, streak }: Today,
): Promise<Share | undefined> {
  if (!finished) return undefined;
  const { store, arcade } = session;
  const attempts = new Attempts(store, arcade.games.definitionOf({ game }));
  const file = await store.replays.find(attempts.idOn(day));
  const replay = file && (await store.replays.document(file.name).readOrReport());
  const definition = replay && arcade.games.definitionOf(replay);
  if (!definition || replayProblem(definition, replay)) return undefined;
  const solution = await solutionOf(arcade.workers, definition, replay);
  const review = definition.solver?.review?.(solution, replay.seed, replay.choices);
  return shareOf(session, { replay, review, streak });
}

/** Where a player stands with a daily game. */
export interface Today {
  readonly day: string;
  readonly attempt: Attempt;
  readonly finished: boolean;
  readonly streak: number;
}

/** Reads one small file and deals nothing, so the main menu's first frame can wait for it. */
export async function todayOf({ store, arcade }: Session, game: string): Promise<Today> {
  const { today: day, excused } = arcade.calendar;
  const attempts = new Attempts(store, arcade.games.definitionOf({ game }));
  const days = (!store.player.guest && (await attempts.document.readOrReport())) || NO_ATTEMPTS;
  const attempt = await attempts.stateOn(day, days).catch(() => 'none' as const);
  return { day, attempt, finished: days.finished.includes(day), streak: streakOn(days, day, excused) };
}

/** A daily game's menu item. `about` describes the day's game. */
export function dailyItem(front: Front, game: string, { attempt, streak }: Today, about: string): Item {
  const item = { label: `Daily ${game}`, game, choose: () => startDaily(front, game) };
  const { session } = front;
  if (session.player.guest) {
    const value = session.hosting?.inBrowser ? 'no guests' : 'needs a key';
    return { ...item, value, about: [dailyNeedsAKey(session, game)] };
  }
  const { value, terms } = ATTEMPTS[attempt];
  return { ...item, value, about: [about, terms, `Your streak: ${count(streak, 'day')}.`] };
}

/**
 * What a game's own menu shows of its daily: the item, the time until the next, and the line to share once it is
 * played. `same` says what all players get alike.
 */
export async function dailyPart(
  front: Front,
  game: string,
  same: string,
): Promise<{ item: Item; intro: string[]; share?: Share }> {
  const { session } = front;
  const { calendar } = session.arcade;
  await session.loadCalendar();
  const today = await todayOf(session, game);
  const item = dailyItem(front, game, today, `${same} for everyone on ${today.day} (${calendar.zone}).`);
  if (session.player.guest) return { item, intro: [] };
  const share = await todaysShare(session, game, today);
  const next = `The next daily ${game} is in ${timeToNextDaily(calendar)}.`;
  return { item, share, intro: share ? [`Share: ${share.line}`, next] : [next] };
}

/** Keeps a menu with a daily item up to date. Plain mode would read the item out again at every minute. */
export function watchDaily({ session, can }: Front, changed: () => void): Cancel {
  return can.redraw ? everyMinute(session.clock, changed) : session.arcade.bus.listen('newDay', changed);
}

/** Calls back when a new day begins. A server says so itself. */
export function watchDay({ session: { arcade, clock }, can }: Front, changed: () => void): Cancel {
  if (arcade.hosted || !can.redraw) return arcade.bus.listen('newDay', changed);
  let known = arcade.calendar.today;
  // One timer for the whole day would be late after the computer has slept.
  return everyMinute(clock, () => {
    if (known === arcade.calendar.today) return;
    known = arcade.calendar.today;
    changed();
  });
}
