import { dayAfter } from '../../engine/clock';
import { Attempts, streakOn } from '../../engine/daily/attempts';
import type { GameDefinition } from '../../engine/definition';
import type { Measure } from '../../engine/history/definition';
import type { Session } from '../../engine/session';
import { NO_ATTEMPTS, type DailyAttempts } from '../../storage/daily';
import type { HistoryEntry } from '../../storage/history';

/** How many games make up each of the two means that show a trend. */
export const TREND_GAMES = 10;

export interface Totals {
  readonly played: number;
  /** Undefined where a game is neither won nor lost. */
  readonly won: number | undefined;
}

export interface Mark {
  readonly date: string;
  readonly value: number;
  readonly lower?: number;
}

export interface LevelSummary extends Totals {
  /** Empty in a game without levels. */
  readonly level: string;
  /** The measure of each ranked game, oldest first. */
  readonly marks: readonly Mark[];
  readonly best: Mark | undefined;
  /** The mean of the latest games, and of as many before those. */
  readonly recent: number | undefined;
  readonly earlier: number | undefined;
}

export interface DailySummary extends DailyAttempts {
  /** The days whose attempts can still be finished. */
  readonly open: readonly string[];
  readonly streak: number;
  readonly longest: number;
}

export interface GameSummary extends Totals {
  readonly definition: GameDefinition;
  /** Newest first. */
  readonly entries: readonly HistoryEntry[];
  readonly lastPlayed: string | undefined;
  readonly levels: readonly LevelSummary[];
  readonly daily: DailySummary | undefined;
}

export interface PlayerRecord {
  readonly today: string;
  /** Newest first. */
  readonly entries: readonly HistoryEntry[];
  readonly games: readonly GameSummary[];
}

export function mean(marks: readonly Mark[]): number | undefined {
  return marks.length > 0 ? marks.reduce((sum, { value }) => sum + value, 0) / marks.length : undefined;
}

function totalsOf(entries: readonly HistoryEntry[]): Totals {
  const decided = entries.some(({ result }) => typeof result.won === 'boolean');
  return {
    played: entries.length,
    won: decided ? entries.filter(({ result }) => result.won === true).length : undefined,
  };
}

function marksOf(entries: readonly HistoryEntry[], measure: Measure): Mark[] {
  return entries.toReversed().flatMap(({ date, unranked, result }) => {
    const value = result[measure.field];
    return !unranked && typeof value === 'number' && measure.counts?.(result) !== false
      ? { date, value, lower: measure.lower && Number(result[measure.lower.field] ?? value) }
      : [];
  });
}

function levelSummary(level: string, entries: readonly HistoryEntry[], measure?: Measure): LevelSummary {
  const marks = measure ? marksOf(entries, measure) : [];
  const sign = measure?.better === 'more' ? -1 : 1;
  return {
    level,
    ...totalsOf(entries),
    marks,
    best: marks.toSorted((a, b) => sign * (a.value - b.value))[0],
    recent: mean(marks.slice(-TREND_GAMES)),
    earlier: mean(marks.slice(-2 * TREND_GAMES, -TREND_GAMES)),
  };
}

function levelsOf({ history }: GameDefinition, entries: readonly HistoryEntry[]): LevelSummary[] {
  const byLevel = new Map<string, HistoryEntry[]>();
  for (const entry of entries) {
    const level = String(entry.result.level ?? '');
    if (!byLevel.get(level)?.push(entry)) byLevel.set(level, [entry]);
  }
  const known = history?.levels ?? [];
  const rank = ({ level }: LevelSummary): number =>
    known.includes(level) ? known.indexOf(level) : known.length;
  return [...byLevel]
    .map(([level, games]) => levelSummary(level, games, history?.measure))
    .sort((a, b) => rank(a) - rank(b) || b.played - a.played);
}

function longestRun(days: readonly string[], excused: readonly string[]): number {
  const played = new Set(days);
  const runs = new Map<string, number>();
  for (const day of [...days, ...excused].sort())
    runs.set(day, (runs.get(dayAfter(day, -1)) ?? 0) + Number(played.has(day)));
  return Math.max(0, ...runs.values());
}

async function dailyOf(
  { store, arcade }: Session,
  definition: GameDefinition,
  today: string,
): Promise<DailySummary> {
  const attempts = new Attempts(store, definition);
  const days = (await attempts.document.readOrReport()) ?? NO_ATTEMPTS;
  const saves = new Set(await store.saves.ids().catch(() => []));
  const open = days.begun.filter((day) => saves.has(attempts.idOn(day)));
  const { excused } = arcade.calendar;
  return {
    ...days,
    open,
    streak: streakOn(days, today, excused),
    longest: longestRun(days.finished, excused),
  };
}

export async function readRecord(session: Session): Promise<PlayerRecord> {
  const { arcade, store } = session;
  const entries = await arcade.historyKeeper.read(store);
  const { today } = arcade.calendar;
  // A variant has no place of its own until it has been played.
  const listed = arcade.games.all.flatMap((definition) => [
    definition,
    ...(definition.variants ?? []).filter(({ name }) => entries.some(({ game }) => game === name)),
  ]);
  const games = listed.map(async (definition): Promise<GameSummary> => {
    const own = entries.filter(({ game }) => game === definition.name);
    return {
      definition,
      ...totalsOf(own),
      entries: own,
      lastPlayed: own[0]?.date.slice(0, 10),
      levels: levelsOf(definition, own),
      daily: definition.daily && (await dailyOf(session, definition, today)),
    };
  });
  return { today, entries, games: await Promise.all(games) };
}
