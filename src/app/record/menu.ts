import { dayArgument, dayMeant } from '../../engine/daily/days';
import { startDailyOn } from '../../engine/daily/start';
import type { Front } from '../../engine/front';
import { watchStoredReplay } from '../../engine/watch';
import type { Item, Menu, Page } from '../../engine/menu';
import { moment } from '../../engine/menu-items';
import type { HistoryEntry } from '../../storage/history';
import { UserError } from '../../text/errors';
import { withStop } from '../../text/format';
import { readRecord } from './summary';
import { NO_GAMES, remarks, summaryLines } from './wording';

const GAMES_LISTED = 10;

export async function watchEntry(front: Front, { id, code }: HistoryEntry): Promise<void> {
  const file = await front.session.store.replays.find(id);
  if (file) return watchStoredReplay(front, file.name);
  throw new UserError(
    `That replay is no longer kept.${code ? ` The code ${code} gives the game again.` : ''}`,
  );
}

function pastDayItem(front: Front, game: string): Item {
  const accept = async (typed: string): Promise<string | undefined> => {
    const text = typed.trim().toLowerCase();
    try {
      if (text)
        await startDailyOn(
          front,
          game,
          dayMeant(dayArgument('The day', text), front.session.arcade.calendar.today),
        );
      return undefined;
    } catch (error) {
      if (error instanceof UserError) return withStop(error.message);
      throw error;
    }
  };
  return {
    label: `Past daily ${game}`,
    about: ['Play an earlier day, unranked: a date such as 2026-03-01, or yesterday.'],
    field: { text: '', accept },
  };
}

/** Record in plain mode: the summary in sentences, the latest games, and the way to past days. */
export function recordMenu(front: Front): Menu {
  const itemOf = (entry: HistoryEntry): Item => ({
    label: entry.title,
    value: entry.standing,
    about: [`${[`Finished ${moment(entry.date)} UTC`, ...remarks(entry)].join(', ')}.`],
    choose: () => watchEntry(front, entry),
  });
  const load = async (): Promise<Page> => {
    const record = await readRecord(front.session);
    const items = record.entries.slice(0, GAMES_LISTED).map(itemOf);
    const last =
      items.length > 0
        ? 'Choose one of the latest games to watch it. The history command lists all.'
        : NO_GAMES;
    const pastDays = record.games.flatMap(({ definition, daily }) =>
      daily ? pastDayItem(front, definition.name) : [],
    );
    return {
      title: 'Record',
      intro: [...summaryLines(record, front.session.arcade.calendar), last],
      items: [...items, ...pastDays],
    };
  };
  let page: Promise<Page> | undefined;
  return { page: () => (page ??= load()) };
}
