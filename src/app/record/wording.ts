import type { Calendar } from '../../engine/daily/calendar';
import { timeToNextDaily } from '../../engine/daily/countdown';
import type { Measure } from '../../engine/history/definition';
import { moment } from '../../engine/menu-items';
import type { HistoryEntry } from '../../storage/history';
import { capitalised, count, grouped } from '../../text/format';
import { padEnd, shorten, widthOf } from '../../text/width';
import { TREND_GAMES, type GameSummary, type LevelSummary, type PlayerRecord, type Totals } from './summary';

export const NO_GAMES = 'Finish a game, and it will be here.';
export const RECORD_NEEDS_A_KEY =
  'A record is kept for players with an SSH key. Run ssh-keygen once to have one.';

export function figure(value: number | undefined, { decimals = 0 }: Measure, least = 0): string {
  const shown = Math.max(decimals, least);
  return value === undefined ? '' : shown > 0 ? value.toFixed(shown) : grouped(Math.round(value));
}

export function levelName({ level }: LevelSummary): string {
  return capitalised(level) || 'All';
}

function played({ played, won }: Totals): string {
  return `${grouped(played)} played${won === undefined ? '' : `, ${grouped(won)} won`}`;
}

function levelLine({ definition }: GameSummary, level: LevelSummary): string {
  const name = capitalised(definition.name) + (level.level && `, ${levelName(level)}`);
  const measure = definition.history?.measure;
  if (!measure || !level.best) return `${name}: ${played(level)}.`;
  const latest = Math.min(level.marks.length, TREND_GAMES);
  const parts = [
    `best ${figure(level.best.value, measure)}`,
    latest > 1 && `the last ${latest} average ${figure(level.recent, measure, 1)}`,
    level.earlier !== undefined && `before that ${figure(level.earlier, measure, 1)}`,
  ];
  return `${name}: ${played(level)}. ${capitalised(measure.field)}: ${parts.filter(Boolean).join(', ')}.`;
}

/** The totals, bests and streaks, a sentence or two a line. */
export function summaryLines({ games }: PlayerRecord, calendar: Calendar): string[] {
  const dailyLine = ({ definition, daily }: GameSummary): string | [] =>
    daily
      ? `Daily ${definition.name}: ${grouped(daily.finished.length)} finished, streak ${count(daily.streak, 'day')}, longest ${daily.longest}. The next is in ${timeToNextDaily(calendar)}.`
      : [];
  return [
    ...games.flatMap((game) => [
      ...game.levels.map((level) => levelLine(game, level)),
      ...(game.definition.history?.lines?.(game.entries) ?? []),
    ]),
    ...games.flatMap(dailyLine),
  ];
}

/** What follows a game's result in a list. */
export function remarks({ code, unranked }: HistoryEntry): string[] {
  return [unranked ? `unranked (${unranked})` : [], code ? `code ${code}` : []].flat();
}

const WIDEST_COLUMN = 44;

/** One line a game. `transliterate` gives a text as it will be printed, so that the columns line up. */
export function gameLines(
  entries: readonly HistoryEntry[],
  transliterate: (text: string) => string,
): string[] {
  const rows = entries.map((entry) =>
    [moment(entry.date), entry.title, entry.standing, remarks(entry).join(', ')].map(transliterate),
  );
  const widths = [0, 1, 2, 3].map((column) =>
    rows.reduce((most, row) => Math.max(most, Math.min(WIDEST_COLUMN, widthOf(row[column] ?? ''))), 0),
  );
  const cell = (text: string, column: number): string =>
    padEnd(column === 1 ? shorten(text, WIDEST_COLUMN, transliterate('…')) : text, widths[column] ?? 0);
  return rows.map((row) => row.map(cell).join('  ').trimEnd());
}
