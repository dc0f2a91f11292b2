import { NO_ATTEMPTS, type DailyAttempts } from '../../storage/daily';
import { checksum } from '../../storage/formats/format';
import type { GameRecord } from '../../storage/formats/games';
import type { Store } from '../../storage/store';
import { UserError } from '../../text/errors';
import { DAY_MS, utcDay } from '../clock';

/** Where a player's counting attempt of one day stands. */
export type Attempt = 'none' | 'open' | 'ended';

export function dayOf({ setup }: GameRecord): string | null {
  return 'day' in setup ? setup.day : null;
}

/** The counting attempt has an id known in advance, so that it exists exactly as long as its save does. */
export function attemptId({ player }: Store, day: string): string {
  const half = player.id.length >> 1;
  return `daily-${day}-${checksum(player.id)}${checksum(player.id.slice(half) + player.id.slice(0, half))}`;
}

export function isAttemptId(id: string): boolean {
  return id.startsWith('daily-');
}

/** The day of which this game is the counting attempt, if it is one. */
export function attemptDay(record: GameRecord): string | null {
  return isAttemptId(record.id) ? dayOf(record) : null;
}

export async function attemptIn(store: Store, attempts: DailyAttempts, day: string): Promise<Attempt> {
  if (await store.saves.has(attemptId(store, day))) return 'open';
  return attempts.begun.includes(day) ? 'ended' : 'none';
}

async function diaryOf({ player, attempts }: Store): Promise<DailyAttempts> {
  return (!player.guest && (await attempts.read())) || NO_ATTEMPTS;
}

export async function attemptOn(store: Store, day: string): Promise<Attempt> {
  return attemptIn(store, await diaryOf(store), day);
}

/** Days in a row up to `day`. A day that is not played yet does not break the run. */
export function streakOn({ finished }: DailyAttempts, day: string): number {
  const days = new Set(finished);
  const before = (back: number): string => utcDay(Date.parse(day) - back * DAY_MS);
  const first = days.has(day) ? 0 : 1;
  let streak = 0;
  while (days.has(before(first + streak))) streak++;
  return streak;
}

export async function markDailyBegun(store: Store, day: string): Promise<void> {
  await store.attempts.update((attempts = NO_ATTEMPTS) =>
    attempts.begun.includes(day) ? undefined : { ...attempts, begun: [...attempts.begun, day] },
  );
}

/** Returns the streak. */
export async function markDailyFinished(store: Store, day: string): Promise<number> {
  const withDay = (days: readonly string[]): string[] => [...new Set([...days, day])];
  const attempts = await store.attempts.update(({ begun, finished } = NO_ATTEMPTS) => ({
    begun: withDay(begun),
    finished: withDay(finished),
  }));
  return streakOn(attempts ?? NO_ATTEMPTS, day);
}

/** Throws when seeing this game would show the player dice that they have yet to play. */
export async function refuseSpoiler(
  session: { store: Store; clock: { now(): number } },
  record: GameRecord,
): Promise<void> {
  const day = dayOf(record);
  if (!day) return;
  const { store, clock } = session;
  const attempts = await diaryOf(store);
  const attempt = await attemptIn(store, attempts, day);
  const earned =
    attempts.finished.includes(day) || (attempt === 'ended' && record.owners.includes(store.player.id));
  if (attempt === 'open' || (!earned && day >= utcDay(clock.now()))) {
    throw new UserError('That is the daily quest. It opens once you have finished your own.');
  }
}
