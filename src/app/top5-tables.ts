import { dayAfter } from '../engine/clock';
import type { GameDefinition } from '../engine/definition';
import type { Session } from '../engine/session';
import type { ListName, ScoreEntry, ScoreList } from '../storage/formats/scores';
import { isList } from '../storage/scores';
import { cutApart } from '../text/cut-apart';
import { padEnd, widthOf } from '../text/width';
import { withTodaysName } from './top5-names';

/** A list, with the ranking of its game. */
export interface RankedList extends ScoreList {
  readonly definition: GameDefinition;
  /** Set on the list of those who played an earlier release's game of that day. */
  readonly superseded?: true;
}

export const SUPERSEDED = 'old puzzle';

export function howToEnter(list: RankedList): string {
  return `Nobody yet. ${list.definition.ranking.howToEnter(list)} to get on this list.`;
}

function markOf({ guest }: ScoreEntry): string {
  return guest ? ' (guest)' : '';
}

export function entryName(entry: ScoreEntry): string {
  return entry.name + markOf(entry);
}

/** The entries' names, each cut until it `fits` with its mark. */
export function entryNames(entries: readonly ScoreEntry[], fits: (text: string) => boolean): string[] {
  const marks = entries.map(markOf);
  const names = entries.map(({ name }) => name);
  return cutApart(names, (text, index) => fits(text + marks[index])).map(
    (name, index) => name + marks[index],
  );
}

/** The columns that follow an entry's place and name. */
export function figuresOf({ definition: { ranking }, entries }: RankedList): {
  headings: string[];
  rows: string[][];
} {
  return {
    headings: [...ranking.headings, 'Date'],
    rows: entries.map((entry) => [...ranking.cells(entry), entry.date.slice(0, 10)]),
  };
}

/** Each game's lists, empty ones too. Yesterday's daily lists can be added, as a game begun then may have ended today. */
export async function currentLists(session: Session, withYesterday = false): Promise<RankedList[]> {
  const { store, arcade } = session;
  const stored = await store.scores.lists();
  const { today } = arcade.calendar;
  const asDealt = (name: ListName): ListName =>
    name.day ? { ...name, rules: arcade.games.dailyOn(name.game, name.day).rules } : name;
  const lists: RankedList[] = [];
  for (const definition of arcade.games.all) {
    const own = stored.filter(({ game }) => game === definition.name);
    const names = await definition.ranking.lists({ today, campaigns: arcade.campaigns, stored: own });
    const current = names.map((name) => ({
      ...name,
      entries: own.find((list) => isList(list, asDealt(name)))?.entries ?? [],
    }));
    const isSuperseded = (list: ScoreList): boolean => !isList(list, asDealt(list));
    const others = own.filter((list) =>
      list.day === today ? isSuperseded(list) : withYesterday && list.day === dayAfter(today, -1),
    );
    for (const list of [...current, ...others]) {
      const entries = await Promise.all(list.entries.map((entry) => withTodaysName(session, entry)));
      const superseded = entries.length > 0 && isSuperseded(list);
      const title = superseded ? `${list.title}, ${SUPERSEDED}` : list.title;
      lists.push({ ...list, title, entries, definition, ...(superseded && { superseded }) });
    }
  }
  return lists;
}

const NAME_COLUMNS = 28;

/** One list as a table of text. `transliterate` gives a name as it will be printed, so that the columns line up. */
function tableLines(list: RankedList, transliterate: (text: string) => string): string[] {
  const { headings, rows } = figuresOf(list);
  const names = entryNames(list.entries, (text) => widthOf(transliterate(text)) <= NAME_COLUMNS);
  const table = [
    ['#', 'Name', ...headings],
    ...names.map((name, index) => [`${index + 1}`, transliterate(name), ...(rows[index] ?? [])]),
  ];
  const width = (column: number): number => Math.max(...table.map((row) => widthOf(row[column] ?? '')));
  return table.map((row) =>
    `  ${row.map((cell, column) => padEnd(cell, width(column))).join('  ')}`.trimEnd(),
  );
}

export function scoreLines(lists: readonly RankedList[], transliterate: (text: string) => string): string[] {
  return lists.flatMap((list, index) => [
    ...(index > 0 ? [''] : []),
    list.title,
    ...(list.entries.length > 0 ? tableLines(list, transliterate) : [`  ${howToEnter(list)}`]),
  ]);
}

/** The lists that have entries, with the public fields only. */
export function scoresJson(lists: readonly RankedList[]): object {
  const listJson = ({ definition, entries, ...list }: RankedList): object => {
    const fields = ['name', 'date', 'score', ...Object.keys(definition.schema.figures ?? {}), 'guest'];
    return {
      ...list,
      entries: entries.map((entry) => Object.fromEntries(fields.map((field) => [field, entry[field]]))),
    };
  };
  return { lists: lists.filter((list) => list.entries.length > 0).map(listJson) };
}
