import { stringify } from 'csv-stringify/sync';
import type { Result } from '../../engine/history/definition';
import type { Session } from '../../engine/session';
import type { HistoryEntry } from '../../storage/history';
import { readRecord } from './summary';
import { gameLines, NO_GAMES, summaryLines } from './wording';

export type HistoryForm = 'text' | 'json' | 'csv';

const COMMON_COLUMNS = ['game', 'date', 'name', 'ranked', 'unranked', 'day', 'code'];

function publicFields({ game, date, name, unranked, day, code, result }: HistoryEntry): Partial<Result> {
  return { game, date, name, ranked: !unranked, unranked: unranked ?? undefined, day, code, ...result };
}

function csvOf(games: readonly Partial<Result>[]): string {
  const fields = new Set(games.flatMap(Object.keys));
  const columns = [
    ...COMMON_COLUMNS,
    ...[...fields].filter((field) => !COMMON_COLUMNS.includes(field)).sort(),
  ];
  const text = stringify([...games], {
    header: true,
    columns,
    escape_formulas: true,
    // A negative number is no formula.
    cast: { boolean: String, number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
  // Without the mark, Excel reads anything but ASCII in the wrong encoding.
  return /[^\0-\x7f]/.test(text) ? `\ufeff${text}` : text;
}

/** What `history` prints, with its last line feed. `spell` makes a line for people harmless, or ASCII. */
export async function historyText(
  session: Session,
  form: HistoryForm,
  spell: (text: string) => string,
): Promise<string> {
  const record = await readRecord(session);
  const { entries } = record;
  if (form === 'json') return `${JSON.stringify({ games: entries.map(publicFields) })}\n`;
  if (form === 'csv') return csvOf(entries.map(publicFields));
  if (entries.length === 0) return `${NO_GAMES}\n`;
  const summary = summaryLines(record, session.clock.now()).map(spell);
  return `${[...summary, '', ...gameLines(entries, spell)].join('\n')}\n`;
}
