import * as v from 'valibot';
import { eachAtOnce } from './at-once';
import { Document, type Access } from './document';
import type { Format } from './formats/format';
import { PLAYERS_FOLDER } from './player';
import { newestFirst, OLD_FOLDER, replayFolderOf, type ReplayFile } from './replay-files';

export const LATEST_FILE = 'index/latest-replays.json';
const GAMES_LISTED = 12;
const FOLDERS_AT_ONCE = 16;

export const LATEST_FORMAT: Format<{ names: string[] }> = {
  name: 'latest-replays',
  upgrades: [],
  schema: v.object({ names: v.array(v.string()) }),
};

function latestAmong(names: readonly string[]): string[] {
  // A game at several terminals leaves a replay with each player.
  const games = new Map(newestFirst(names).map(({ id, name }) => [id, name]));
  return [...games.values()].slice(0, GAMES_LISTED);
}

/** An index of everyone's newest replays, which saves listing each player's folder. A missing index is rebuilt. */
export class LatestReplays {
  private readonly document: Document<{ names: string[] }>;

  constructor(private readonly access: Access) {
    this.document = new Document(access, LATEST_FILE, LATEST_FORMAT, { backup: false, lazyFlush: true });
  }

  /** Newest first, each game once. */
  async list(): Promise<ReplayFile[]> {
    const stored = (await this.document.readForList()).value?.names;
    return newestFirst(stored ?? (await this.add([]).catch(() => this.search())));
  }

  /** Resolves to the names that are now listed. */
  async add(names: readonly string[]): Promise<string[]> {
    const stored = await this.document.update(async (before) => ({
      names: latestAmong([...names, ...(before?.names ?? (await this.search()))]),
    }));
    return stored?.names ?? [];
  }

  async rebuild(): Promise<void> {
    await this.document.update(async () => ({ names: await this.search() }));
  }

  /** Unlike `rebuild`, lists nobody's folder. The index stays short until more games end. */
  async drop(gone: readonly string[]): Promise<void> {
    await this.document.update(
      (before) => before && { names: before.names.filter((name) => !gone.includes(name)) },
    );
  }

  private async search(): Promise<string[]> {
    const { disk } = this.access;
    const owners = await disk.list(PLAYERS_FOLDER);
    let latest: string[] = [];
    const lookIn = async (folder: string): Promise<void> => {
      // In a shared directory another user's folder may be unreadable.
      const names = await disk.list(folder).catch(() => []);
      const oldest = latest[GAMES_LISTED - 1] ?? '';
      const newer = names.filter((name) => name > oldest);
      if (newer.length > 0) latest = latestAmong([...latest, ...newer]);
    };
    // The old folder first, so that a replay which is being moved meanwhile is not missed.
    await lookIn(OLD_FOLDER);
    await eachAtOnce(FOLDERS_AT_ONCE, owners.map(replayFolderOf), lookIn);
    return latest;
  }
}
