import type { Result } from '../../engine/history/definition';
import type { Session } from '../../engine/session';
import type { HistoryEntry } from '../../storage/history';
import { csvText } from '../../text/csv';
import { readRecord } from './summary';
import { gameLines, NO_GAMES, summaryLines } from './wording';

export type HistoryForm = 'text' | 'json' | 'csv';

const COMMON_COLUMNS = ['game', 'date', 'name', 'ranked', 'unranked', 'day', 'code'];

function publicFields({ game, date, name, unranked, day, code, result }: HistoryEntry): Partial<Result> {
  return { game, date, name, ranked: !unranked, unranked: unranked ?? undefined, day, code, ...result };
}

/** What `history` prints, with its last line feed. `transliterate` makes a line for people harmless, or ASCII. */
export async function historyText(
  session: Session,
  form: HistoryForm,
  transliterate: (text: string) => string,
): Promise<string> {
  const record = await readRecord(session);
  const { entries } = record;
  if (form === 'json') return `${JSON.stringify({ games: entries.map(publicFields) })}\n`;
  if (form === 'csv') return csvText(entries.map(publicFields), COMMON_COLUMNS);
  if (entries.length === 0) return `${NO_GAMES}\n`;
  const summary = summaryLines(record, session.arcade.calendar).map(transliterate);
  return `${[...summary, '', ...gameLines(entries, transliterate)].join('\n')}\n`;
}
