import * as v from 'valibot';
import { Document, type Access } from './document';
import type { Format } from './formats/format';
import type { GameFormats, GameRecord, Progress } from './formats/games';
import { folderOf, type Player } from './player';

export interface SavedGame {
  readonly id: string;
  /** Missing when the progress file was lost: the game then starts over, with the same dice. */
  readonly progress?: Progress;
  /** Why this release cannot continue it. */
  readonly unsupported?: string;
}

const RECORD_FILE = /^([\w-]+)\.json$/;

/** Makes a file that was copied over from another game count as damaged. */
function ofGame<T extends { id: string }>(format: Format<T>, id: string): Format<T> {
  const belongs = v.check((value: T) => value.id === id);
  return { ...format, schema: v.pipe(format.schema, belongs) };
}

/** A player's unfinished games. The setup, which can be large, is written once; the progress beside it, often. */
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
    return new Document(this.access, `${this.folder}/${id}.json`, ofGame(this.formats.game, id));
  }

  progress(id: string): Document<Progress> {
    const [file, format] = [`${this.folder}/${id}.progress.json`, ofGame(this.formats.progress, id)];
    // Every choice waits for this write. A power cut may undo the latest choices, but cannot lose the game.
    return new Document(this.access, file, format, { backup: true, lazyFlush: true, cache: new Map() });
  }

  /** Waits for a write in flight: a connection that has just dropped may still be saving this game. */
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

  /** Removes a game if `agreed` says so, and lets no other process resume it meanwhile. */
  async remove(
    id: string,
    now: number,
    agreed: (progress: Progress | undefined) => Promise<boolean> = () => Promise.resolve(true),
  ): Promise<void> {
    const { disk } = this.access;
    await this.progress(id).remove(async (progress) => {
      if (!(await agreed(progress))) return false;
      // Without its record a game is gone, so a crash between the two leaves nothing to continue.
      await this.record(id).remove();
      return true;
    });
    await disk.sweep(this.folder, await disk.list(this.folder), now);
  }
}
