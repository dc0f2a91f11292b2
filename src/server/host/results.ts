import { SUPERSEDED } from '../../app/top5-tables';
import { Attempts } from '../../engine/daily/attempts';
import { dayMeant } from '../../engine/daily/days';
import type { GameDefinition } from '../../engine/definition';
import { eachAtOnce } from '../../storage/at-once';
import type { HistoryEntry } from '../../storage/history';
import { unscoredOf } from '../../storage/moderation';
import { PLAYERS_FOLDER, type Player } from '../../storage/player';
import { bestFirst } from '../../storage/scores';
import { playerWithId } from '../../storage/visitors';
import { csvText } from '../../text/csv';
import { capitalised } from '../../text/format';
import type { Community } from '../community';
import { tableLines, type Reply } from './reply';

const PLAYERS_AT_ONCE = 16;
const COMMON_COLUMNS = ['day', 'game', 'place', 'name', 'ranked', 'unranked', 'date', 'score'];

/** The attempt that counted, under the player's present name. Read from the history, which outlasts the replay. */
async function attemptOf(
  { arcade, store, names }: Community,
  player: Player,
  game: GameDefinition,
  day: string,
): Promise<HistoryEntry[]> {
  const own = store.of(player);
  const attempts = new Attempts(own, game);
  if (!(await attempts.document.readOrReport())?.finished.includes(day)) return [];
  const entry = await arcade.historyKeeper.find(own, attempts.idOn(day));
  const struck = await unscoredOf(store.access, player).readOrReport();
  if (!entry || (struck && entry.date <= struck.date)) return [];
  return [{ ...entry, name: (await names.nameOf(player)) ?? entry.name }];
}

async function attemptsOn(community: Community, game: GameDefinition, day: string): Promise<HistoryEntry[]> {
  const ids = await community.arcade.disk.list(PLAYERS_FOLDER);
  const found: HistoryEntry[] = [];
  await eachAtOnce(PLAYERS_AT_ONCE, ids, async (id) => {
    found.push(...(await attemptOf(community, playerWithId(id), game, day)));
  });
  return found.sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** In the order of the top 5, and then those that are unranked. */
function rowsOf(
  { ranking }: GameDefinition,
  attempts: readonly HistoryEntry[],
): { fields: object; cells: string[] }[] {
  const scored = attempts.map((attempt) => {
    const { id, name, date, figures } = attempt;
    return { attempt, score: 0, ...figures, id, name, date, guest: false, player: id, replay: '' };
  });
  const ranked = bestFirst(
    scored.filter(({ attempt }) => !attempt.unranked),
    ranking,
  );
  return [...ranked, ...scored.filter(({ attempt }) => attempt.unranked)].map((entry, index) => {
    const { day, game, name, date, unranked, figures } = entry.attempt;
    const place = unranked ? null : index + 1;
    return {
      fields: {
        day,
        game,
        place,
        name,
        ranked: !unranked,
        unranked: unranked ?? undefined,
        date,
        ...figures,
      },
      cells: [String(place ?? '-'), name, ...ranking.cells(entry), unranked ? `unranked: ${unranked}` : ''],
    };
  });
}

/** Everyone who finished a daily game of a day: `wanted` is a date, `today` or `yesterday`. */
export async function dailyResults(community: Community, wanted = 'today'): Promise<Reply> {
  const { calendar, games } = community.arcade;
  await calendar.load(community.store.access);
  const day = dayMeant(wanted, calendar.today);
  const lines: string[] = [];
  const results: object[] = [];
  for (const game of games.all.filter(({ daily }) => daily)) {
    const attempts = await attemptsOn(community, game, day);
    // Those who played an earlier release's game of that day are placed among themselves.
    const prefix = games.dailyOn(game.name, day).daily?.codePrefix ?? '';
    const old = attempts.filter(({ code }) => code?.startsWith(prefix) === false);
    const title = `${capitalised(game.name)} · Daily ${day}`;
    const tables = [{ title, attempts: attempts.filter((attempt) => !old.includes(attempt)) }];
    if (old.length > 0) tables.push({ title: `${title}, ${SUPERSEDED}`, attempts: old });
    for (const table of tables) {
      const rows = rowsOf(game, table.attempts);
      const cells = tableLines([
        ['#', 'Name', ...game.ranking.headings, ''],
        ...rows.map((row) => row.cells),
      ]);
      lines.push('', table.title, ...(rows.length > 0 ? cells : ['Nobody has finished it.']));
      results.push(
        ...rows.map(({ fields }) => (table.attempts === old ? { ...fields, superseded: true } : fields)),
      );
    }
  }
  return { lines: lines.slice(1), json: { day, results }, csv: csvText(results, COMMON_COLUMNS) };
}
