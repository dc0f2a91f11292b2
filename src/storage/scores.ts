import { Document, type Access, type Cache } from './document';
import { TOP, type ListName, type ScoreEntry, type ScoreList, type ScoresFormat } from './formats/scores';

export const SCORES_FILE = 'scores/top5.json';
export const DAILY_LISTS_KEPT = 7;

// Every game that ends reads the lists twice, and validating them takes a few milliseconds.
const CACHES = new WeakMap<ScoresFormat, Cache<{ lists: ScoreList[] }>>();

export interface Ordering {
  /** What ranks an entry, most important first; less is better. The earlier game wins a tie. */
  order(entry: ScoreEntry): number[];
  readonly onePlaceEach: boolean;
}

export function bestFirst<T extends ScoreEntry>(entries: T[], { order }: Pick<Ordering, 'order'>): T[] {
  const rank = (entry: ScoreEntry): number[] => [...order(entry), Date.parse(entry.date)];
  const gaps = (a: number[], b: number[]): number[] => a.map((part, index) => part - (b[index] ?? 0));
  return entries.sort((a, b) => gaps(rank(a), rank(b)).find((gap) => gap !== 0) ?? 0);
}

function rulesOf({ rules, entries }: ListName & Partial<ScoreList>): number {
  return rules ?? entries?.[0]?.rules ?? 1;
}

export function isList(list: ListName, name: ListName): boolean {
  const sameName = list.game === name.game && list.category === name.category && list.day === name.day;
  return sameName && (list.day === undefined || rulesOf(list) === rulesOf(name));
}

function placeOf(lists: readonly ScoreList[], name: ListName, entry: ScoreEntry): number | undefined {
  const entries = lists.find((list) => isList(list, name))?.entries ?? [];
  const index = entries.findIndex(({ id }) => id === entry.id);
  return index < 0 ? undefined : index + 1;
}

function withEntry(
  lists: readonly ScoreList[],
  name: ListName,
  entry: ScoreEntry,
  ordering: Ordering,
): ScoreList[] {
  const earlier = lists.find((list) => isList(list, name))?.entries ?? [];
  const ranked = bestFirst([...earlier, entry], ordering);
  // A guest is a new player at every connection, so a returning guest is recognised by name.
  const samePlayer = (other: ScoreEntry): boolean =>
    other.player === entry.player || (other.guest && entry.guest && other.name === entry.name);
  const best = ranked.find(samePlayer);
  const entries = ranked
    .filter((each) => !ordering.onePlaceEach || !samePlayer(each) || each === best)
    .slice(0, TOP);
  const { game, category, title, day } = name;
  const all = [...lists.filter((list) => !isList(list, name)), { game, category, title, day, entries }];
  const days = [...new Set(all.flatMap((list) => (list.game === game && list.day) || []))]
    .sort()
    .slice(-DAILY_LISTS_KEPT);
  return all.filter((list) => list.game !== name.game || list.day === undefined || days.includes(list.day));
}

/** The top 5 lists, shared by all players. A list that only a later release can use is never shown or changed. */
export class Scores {
  private readonly document: Document<{ lists: ScoreList[] }>;

  constructor(
    private readonly access: Access,
    private readonly format: ScoresFormat,
  ) {
    const cache = CACHES.get(format) ?? CACHES.set(format, new Map()).get(format);
    this.document = new Document(access, SCORES_FILE, format, { backup: true, cache });
  }

  /** For showing: a file that cannot be used is reported and reads as empty. */
  async lists(): Promise<ScoreList[]> {
    return (await this.document.readOrReport())?.lists.filter((list) => !this.reportUnsupported(list)) ?? [];
  }

  /** Offers a game to a list and returns its place, from 1. A game offered twice is entered once. */
  async offer(name: ListName, entry: ScoreEntry, ordering: Ordering): Promise<number | undefined> {
    const enter = ({ lists } = { lists: [] as ScoreList[] }): { lists: ScoreList[] } | undefined => {
      const closed = lists.some((list) => isList(list, name) && this.reportUnsupported(list));
      if (closed || placeOf(lists, name, entry)) return undefined;
      const unsupported = lists.filter(this.format.unsupportedList);
      const usable = lists.filter((list) => !unsupported.includes(list));
      const changed = withEntry(usable, name, entry, ordering);
      return placeOf(changed, name, entry) ? { lists: [...unsupported, ...changed] } : undefined;
    };
    // Most games do not reach the top 5, so a first look is taken without the lock.
    const seen = await this.document.read();
    const stored = enter(seen) ? await this.document.update(enter) : seen;
    return placeOf(stored?.lists ?? [], name, entry);
  }

  /** The replays that a list points to. */
  async replays(): Promise<Set<string>> {
    const lists = (await this.document.read())?.lists ?? [];
    return new Set(lists.flatMap((list) => list.entries.map((entry) => entry.replay)));
  }

  /** Deletes one player's entries, or everyone's. */
  async reset(player?: string): Promise<void> {
    await this.remove((entry) => player === undefined || entry.player === player);
  }

  /** Resolves to the number of entries removed. */
  async remove(shouldRemove: (entry: ScoreEntry) => boolean): Promise<number> {
    let removed = 0;
    const stays = (entry: ScoreEntry): boolean => {
      if (shouldRemove(entry)) removed++;
      return !shouldRemove(entry);
    };
    await this.document.update((stored) => {
      const lists = stored?.lists.map((list) =>
        this.format.unsupportedList(list) ? list : { ...list, entries: list.entries.filter(stays) },
      );
      return lists && { lists: lists.filter((list) => list.entries.length > 0) };
    });
    return removed;
  }

  private reportUnsupported(list: ScoreList): boolean {
    const why = this.format.unsupportedList(list);
    if (why) this.access.notify(`A top 5 list is ${why}, and is left untouched.`);
    return why !== undefined;
  }
}
