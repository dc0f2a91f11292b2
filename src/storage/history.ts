import * as v from 'valibot';
import { Document, type Access } from './document';
import { caption, day, identifier, personName, timestamp, type Format } from './formats/format';
import { challengeCode } from './formats/games';
import { folderOf, type Player } from './player';

/** A game is added to the last page only, so that storing a game costs the same however long the history is. */
export const GAMES_A_PAGE = 200;

const PAGE_FILE = /^([1-9]\d*)\.json$/;

const figure = v.union([caption, v.pipe(v.number(), v.finite()), v.boolean(), v.null()]);

// Loose, and not checked by its game's schema, so that a later release's entries are carried along whole.
const entry = v.looseObject({
  id: identifier,
  game: identifier,
  date: timestamp,
  name: personName,
  unranked: v.nullable(identifier),
  /** The game and its result in words, as the replay's list gives them. */
  title: caption,
  standing: caption,
  /** The date of a daily game. */
  day: v.optional(day),
  code: v.optional(challengeCode),
  result: v.record(identifier, figure),
  /** The other players' ids, and their names at the time: everyone with an SSH key, and the guests whom the entry names. */
  others: v.optional(v.record(identifier, personName)),
  /** The figures that rank a daily game, as in a top 5 entry. */
  figures: v.optional(v.record(identifier, v.number())),
});

export type HistoryEntry = v.InferOutput<typeof entry>;

interface HistoryPage {
  readonly games: readonly HistoryEntry[];
}

export const HISTORY_FORMAT: Format<HistoryPage> = {
  name: 'history',
  upgrades: [],
  schema: v.object({ games: v.array(entry) }),
};

export const IMPORT_FORMAT: Format<{ date: string }> = {
  name: 'history-import',
  upgrades: [],
  schema: v.object({ date: timestamp }),
};

/** A summary of every game that one player has finished, in that player's own folder. */
export class History {
  /** A marker: the replays from before the history existed have been imported. */
  readonly imported: Document<{ date: string }>;
  private readonly folder: string;

  constructor(
    private readonly access: Access,
    player: Player,
  ) {
    this.folder = `${folderOf(player)}/history`;
    this.imported = new Document(access, `${this.folder}/imported.json`, IMPORT_FORMAT);
  }

  /** Each game once, newest first. A page that cannot be used is reported and left out. */
  async all(): Promise<HistoryEntry[]> {
    const games = new Map<string, HistoryEntry>();
    for (const number of await this.pageNumbers())
      for (const game of (await this.page(number).readOrReport())?.games ?? [])
        if (!games.has(game.id)) games.set(game.id, game);
    return [...games.values()].reverse().sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
  }

  async find(id: string): Promise<HistoryEntry | undefined> {
    return (await this.search(id))?.game;
  }

  /** Replaces the entry that has the same id. Does nothing if there is none. */
  async replace(entry: HistoryEntry): Promise<void> {
    await (
      await this.search(entry.id)
    )?.page.update(
      (stored) => stored && { games: stored.games.map((game) => (game.id === entry.id ? entry : game)) },
    );
  }

  /** Idempotent: a game that is added again, as after a crash or a failed write, is skipped. */
  async add(entries: readonly HistoryEntry[]): Promise<void> {
    let left = entries;
    const fill = ({ games }: HistoryPage = { games: [] }): HistoryPage | undefined => {
      const fresh = left.filter(({ id }) => !games.some((game) => game.id === id));
      const room = Math.max(0, GAMES_A_PAGE - games.length);
      left = fresh.slice(room);
      return fresh.length > left.length ? { games: [...games, ...fresh.slice(0, room)] } : undefined;
    };
    // Starts a page early: after an earlier try stored the game, a later game may have begun a new page.
    for (let number = (await this.pageNumbers()).at(-2) ?? 1; left.length > 0; number++) {
      const page = this.page(number);
      if (!(await page.readForList()).unsupported) await page.update(fill);
    }
  }

  /** Looks at the latest pages first. */
  private async search(id: string): Promise<{ page: Document<HistoryPage>; game: HistoryEntry } | undefined> {
    for (const page of (await this.pageNumbers()).reverse().map((number) => this.page(number))) {
      const game = (await page.readForList()).value?.games.find((each) => each.id === id);
      if (game) return { page, game };
    }
    return undefined;
  }

  private page(number: number): Document<HistoryPage> {
    return new Document(this.access, `${this.folder}/${number}.json`, HISTORY_FORMAT);
  }

  private async pageNumbers(): Promise<number[]> {
    const names = await this.access.disk.list(this.folder);
    return names.flatMap((name) => Number(PAGE_FILE.exec(name)?.[1]) || []).sort((a, b) => a - b);
  }
}
