import * as v from 'valibot';
import { Document, type Access } from './document';
import type { Format } from './formats/format';
import type { GameFormats, GameRecord, Progress } from './formats/games';
import { folderOf, type Player } from './player';

export interface SavedGame {
  readonly id: string;
  /** Missing when the progress file was lost: the game then starts over, with the same dice. */
  readonly progress?: Progress;
  /** Why this release cannot continue the game. */
  readonly unsupported?: string;
}

const RECORD_FILE = /^([\w-]+)\.json$/;

/** Adds a check of the id, so that a file copied from another game's save counts as damaged. */
function withId<T extends { id: string }>(format: Format<T>, id: string): Format<T> {
  const belongs = v.check((value: T) => value.id === id);
  return { ...format, schema: v.pipe(format.schema, belongs) };
}

/**
 * A player's unfinished games. Each game has two files: the record (seed and setup), which can be large and is
 * written once, and the progress, which is rewritten as the game goes on. A game exists while its record does.
 */
export class Saves {
  private readonly folder: string;

  constructor(
    private readonly access: Access,
    player: Player,
    private readonly formats: GameFormats,
  ) {
    this.folder = `${folderOf(player)}/games`;
  }

  record(id: string): Document<GameRecord> {
    return new Document(this.access, `${this.folder}/${id}.json`, withId(this.formats.game, id));
  }

  progress(id: string): Document<Progress> {
    const [file, format] = [`${this.folder}/${id}.progress.json`, withId(this.formats.progress, id)];
    // A player waits for this file at every choice, so its folder is not flushed. A power cut can undo the latest
    // choices but not lose the game, because writing the record flushes the same folder.
    return new Document(this.access, file, format, { backup: true, lazyFlush: true, cache: new Map() });
  }

  /** Reads after any pending write: a connection that has just dropped may still be saving this game. */
  async latestProgress(id: string): Promise<Progress | undefined> {
    const document = this.progress(id);
    await this.access.disk.queued(document.file, () => Promise.resolve());
    return document.read();
  }

  async has(id: string): Promise<boolean> {
    return (await this.access.disk.size(this.record(id).file)) !== undefined;
  }

  async ids(): Promise<string[]> {
    const names = await this.access.disk.list(this.folder).catch(() => []);
    return names.flatMap((name) => RECORD_FILE.exec(name)?.[1] ?? []);
  }

  /** Newest first. */
  async list(): Promise<SavedGame[]> {
    const games: SavedGame[] = [];
    for (const id of await this.ids()) {
      const { value, unsupported } = await this.progress(id).readForList();
      games.push({ id, progress: value, unsupported });
    }
    const time = (game: SavedGame): number => (game.progress ? Date.parse(game.progress.savedAt) : 0);
    return games.sort((a, b) => time(b) - time(a));
  }

  /** Removes a game if `shouldRemove` resolves to true. No other process can resume the game meanwhile. */
  async remove(
    id: string,
    now: number,
    shouldRemove: (progress: Progress | undefined) => Promise<boolean> = () => Promise.resolve(true),
  ): Promise<void> {
    const { disk } = this.access;
    await this.progress(id).remove(async (progress) => {
      if (!(await shouldRemove(progress))) return false;
      // The record goes first: a record left without its progress would let the game start over.
      await this.record(id).remove();
      return true;
    });
    await disk.sweep(this.folder, await disk.list(this.folder), now);
  }
}
