import { EMPTY_DIARY, type Diary } from '../storage/daily';
import { checksum } from '../storage/formats/format';
import type { GameRecord } from '../storage/formats/games';
import type { Store } from '../storage/store';
import { UserError } from '../text/errors';
import { DAY_MS, utcDay } from './clock';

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

export async function attemptIn(store: Store, diary: Diary, day: string): Promise<Attempt> {
  if (await store.saves.has(attemptId(store, day))) return 'open';
  return diary.begun.includes(day) ? 'ended' : 'none';
}

async function diaryOf({ player, diary }: Store): Promise<Diary> {
  return (!player.guest && (await diary.read())) || EMPTY_DIARY;
}

export async function attemptOn(store: Store, day: string): Promise<Attempt> {
  return attemptIn(store, await diaryOf(store), day);
}

/** Days in a row up to `day`. A day that is not played yet does not break the run. */
export function streakOn({ finished }: Diary, day: string): number {
  const days = new Set(finished);
  const before = (back: number): string => utcDay(Date.parse(day) - back * DAY_MS);
  const first = days.has(day) ? 0 : 1;
  let streak = 0;
  while (days.has(before(first + streak))) streak++;
  return streak;
}

export async function markDailyBegun(store: Store, day: string): Promise<void> {
  await store.diary.update((diary = EMPTY_DIARY) =>
    diary.begun.includes(day) ? undefined : { ...diary, begun: [...diary.begun, day] },
  );
}

/** Returns the streak. */
export async function markDailyFinished(store: Store, day: string): Promise<number> {
  const withDay = (days: readonly string[]): string[] => [...new Set([...days, day])];
  const diary = await store.diary.update(({ begun, finished } = EMPTY_DIARY) => ({
    begun: withDay(begun),
    finished: withDay(finished),
  }));
  return streakOn(diary ?? EMPTY_DIARY, day);
}

/** Throws when seeing this game would show the player dice that they have yet to play. */
export async function refuseSpoiler(
  visit: { store: Store; clock: { now(): number } },
  record: GameRecord,
): Promise<void> {
  const day = dayOf(record);
  if (!day) return;
  const { store, clock } = visit;
  const diary = await diaryOf(store);
  const attempt = await attemptIn(store, diary, day);
  const earned =
    diary.finished.includes(day) || (attempt === 'ended' && record.owners.includes(store.player.id));
  if (attempt === 'open' || (!earned && day >= utcDay(clock.now()))) {
    throw new UserError('That is the daily quest. It opens once you have finished your own.');
  }
}
