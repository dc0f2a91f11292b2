import { DIFFICULTIES } from '../games/race/boards';
import type { GameName } from '../storage/formats/games';
import type { ListName, ScoreEntry, ScoreList } from '../storage/formats/scores';
import { isList } from '../storage/scores';
import { capitalised, grouped } from '../text/format';
import { padEnd, shorten, widthOf } from '../text/width';
import { DAY_MS, utcDay } from '../engine/clock';
import { battleList } from '../games/battle/definition';
import { questList } from '../games/quest/definition';
import { raceList } from '../games/race/definition';
import type { Session } from '../engine/session';

type Column = readonly [heading: string, cell: (entry: ScoreEntry) => string];

const COLUMNS: Record<GameName, readonly Column[]> = {
  race: [
    ['Steps', ({ score }) => grouped(score)],
    ['Lives', ({ lives = 0 }) => grouped(lives)],
  ],
  battle: [
    ['Defeated', ({ score }) => grouped(score)],
    [
      'Result',
      ({ result, attacks = 0, damage = 0 }) =>
        result === 'win' ? `won, ${grouped(attacks)} attacks` : `lost, ${grouped(damage)} damage`,
    ],
  ],
  quest: [
    ['Cost', ({ score }) => score.toFixed(2)],
    ['Turns', ({ turns = 0 }) => grouped(turns)],
  ],
};

export const RANKED_BY: Readonly<Record<GameName, string>> = {
  race: 'Fewest steps first, then most lives.',
  battle: 'Most enemies defeated first; then fewest attacks, or most damage in a loss.',
  quest: 'Least cost first, then fewest turns.',
};

export function howToEnter({ game, category }: ListName): string {
  if (game === 'race')
    return `Nobody yet. Reach the exit first in a race on ${capitalised(category)} to get on this list.`;
  if (game === 'battle')
    return 'Nobody yet. Play this campaign to its end, won or lost, to get on this list.';
  return `Nobody yet. Finish ${category === 'daily' ? "today's daily quest" : 'a quest'} without a hint to get on this list.`;
}

export function entryName(
  { name, guest }: ScoreEntry,
  fit: (name: string, reserved: number) => string,
): string {
  const mark = guest ? ' (guest)' : '';
  return fit(name, mark.length) + mark;
}

/** The columns that follow an entry's place and name. */
export function figuresOf({ game, entries }: ScoreList): { headings: string[]; rows: string[][] } {
  const columns: Column[] = [...COLUMNS[game], ['Date', ({ date }) => date.slice(0, 10)]];
  return {
    headings: columns.map(([heading]) => heading),
    rows: entries.map((entry) => columns.map(([, cell]) => cell(entry))),
  };
}

/**
 * The built-in lists, empty ones too, and those of other campaigns that have entries. Yesterday's daily list can
 * be added, as a quest that began then may have ended today.
 */
export async function currentLists(
  { store, arcade, clock }: Session,
  withYesterday = false,
): Promise<ScoreList[]> {
  const stored = await store.scores.lists();
  const campaigns = await arcade.campaigns.bundled();
  const standing = [
    ...DIFFICULTIES.map(raceList),
    ...campaigns.map(({ id, title }) => battleList(id, title)),
  ];
  const quests = [questList(null), questList(utcDay(clock.now()))];
  const others = stored.filter(
    (list) => list.game === 'battle' && !standing.some((name) => isList(list, name)),
  );
  const yesterday = stored.filter((list) => withYesterday && list.day === utcDay(clock.now() - DAY_MS));
  return [...standing, ...others, ...quests, ...yesterday].map((name) => ({
    ...name,
    entries: stored.find((list) => isList(list, name))?.entries ?? [],
  }));
}

const NAME_COLUMNS = 28;

/** One list as a table of text. `spell` gives a name as it will be printed, so that the columns line up. */
function tableLines(list: ScoreList, spell: (text: string) => string): string[] {
  const { headings, rows } = figuresOf(list);
  const fit = (name: string, reserved: number): string =>
    shorten(spell(name), NAME_COLUMNS - reserved, spell('…'));
  const table = [
    ['#', 'Name', ...headings],
    ...list.entries.map((entry, index) => [`${index + 1}`, entryName(entry, fit), ...(rows[index] ?? [])]),
  ];
  const width = (column: number): number => Math.max(...table.map((row) => widthOf(row[column] ?? '')));
  return table.map((row) =>
    `  ${row.map((cell, column) => padEnd(cell, width(column))).join('  ')}`.trimEnd(),
  );
}

export function scoreLines(lists: readonly ScoreList[], spell: (text: string) => string): string[] {
  return lists.flatMap((list, index) => [
    ...(index > 0 ? [''] : []),
    list.title,
    ...(list.entries.length > 0 ? tableLines(list, spell) : [`  ${howToEnter(list)}`]),
  ]);
}

/** The lists that have entries, with the public fields only. */
export function scoresJson(lists: readonly ScoreList[]): object {
  const entryJson = ({
    name,
    date,
    score,
    lives,
    turns,
    result,
    attacks,
    damage,
    guest,
  }: ScoreEntry): object => ({ name, date, score, lives, turns, result, attacks, damage, guest });
  return {
    lists: lists
      .filter((list) => list.entries.length > 0)
      .map((list) => ({ ...list, entries: list.entries.map(entryJson) })),
  };
}
