import { attemptsOf, NO_ATTEMPTS, type DailyAttempts } from '../../storage/daily';
import type { Document } from '../../storage/document';
import { checksum } from '../../storage/formats/format';
import type { GameRecord, GameTypes } from '../../storage/formats/games';
import type { Store } from '../../storage/store';
import { timeZoneOf } from '../../storage/time-zone';
import { UserError } from '../../text/errors';
import type { Backlog } from '../saving/backlog';
import { dayAfter } from '../clock';
import { dayOf, type Daily, type GameDefinition } from '../definition';
import type { Calendar } from './calendar';

/** The state of the one attempt a day that counts. */
export type Attempt = 'none' | 'open' | 'ended';

export function isAttemptId(id: string): boolean {
  return id.startsWith('daily-');
}

/** Days in a row up to `day`. Missing `day` itself, or an `excused` day, does not break the run. */
export function streakOn({ finished }: DailyAttempts, day: string, excused: readonly string[] = []): number {
  const days = new Set(finished);
  let streak = 0;
  for (let at = day; days.has(at) || at === day || excused.includes(at); at = dayAfter(at, -1))
    if (days.has(at)) streak++;
  return streak;
}

/** One player's attempts at one daily game. */
export class Attempts {
  readonly daily: Daily<GameTypes>;
  readonly document: Document<DailyAttempts>;

  constructor(
    private readonly store: Store,
    { name, daily }: GameDefinition,
  ) {
    if (!daily) throw new RangeError(`${name} has no daily game`);
    this.daily = daily;
    this.document = attemptsOf(store, daily.file);
  }

  /** The attempt that counts has a fixed id, so the attempt is open exactly while a save with that id exists. */
  idOn(day: string): string {
    const { id } = this.store.player;
    const half = id.length >> 1;
    return `${this.daily.file}-${day}-${checksum(id)}${checksum(id.slice(half) + id.slice(0, half))}`;
  }

  async read(): Promise<DailyAttempts> {
    return (!this.store.player.guest && (await this.document.read())) || NO_ATTEMPTS;
  }

  async stateOn(day: string, known?: DailyAttempts): Promise<Attempt> {
    const { begun } = known ?? (await this.read());
    if (await this.store.saves.has(this.idOn(day))) return 'open';
    return begun.includes(day) ? 'ended' : 'none';
  }

  async markBegun(day: string): Promise<void> {
    await this.document.update((days = NO_ATTEMPTS) =>
      days.begun.includes(day) ? undefined : { ...days, begun: [...days.begun, day] },
    );
  }

  /** `isFirst` is false where the day was marked already. */
  async markFinished(day: string): Promise<{ streak: number; isFirst: boolean }> {
    const withDay = (days: readonly string[]): string[] => [...new Set([...days, day])];
    let isFirst = false;
    const stored = await this.document.update(({ begun, finished } = NO_ATTEMPTS) => {
      isFirst = !finished.includes(day);
      return { begun: withDay(begun), finished: withDay(finished) };
    });
    const excused = (await timeZoneOf(this.store.access).readOrReport())?.excused;
    return { streak: streakOn(stored ?? NO_ATTEMPTS, day, excused), isFirst };
  }
}

/** Throws when seeing this game would show the player dice that they have yet to play. */
export async function refuseSpoiler(
  { store, arcade }: { store: Store; arcade: { backlog: Backlog; calendar: Calendar } },
  definition: GameDefinition,
  record: GameRecord,
): Promise<void> {
  const day = dayOf(definition, record);
  if (!day) return;
  const attempts = new Attempts(store, definition);
  // An attempt that has been played to its end counts as finished while it waits to be saved.
  if (arcade.backlog.of(store.player.id).some(({ game }) => game?.over && game.id === attempts.idOn(day)))
    return;
  const days = await attempts.read();
  const attempt = await attempts.stateOn(day, days);
  const mayGiveUp = attempts.daily.publicSeed !== undefined || record.owners.includes(store.player.id);
  const earned = days.finished.includes(day) || (attempt === 'ended' && mayGiveUp);
  if (attempt === 'open' || (!earned && day >= arcade.calendar.today)) {
    throw new UserError(`That is the daily ${record.game}. It opens once you have finished your own.`);
  }
}
