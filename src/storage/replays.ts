import { unlessMissing } from './disk';
import { Document, type Access } from './document';
import type { Format } from './formats/format';
import type { Replay } from './formats/games';
import { LatestReplays } from './latest-replays';
import type { Player } from './player';
import {
  newestFirst,
  OLD_FOLDER,
  replayFolderOf,
  replayName,
  replayPath,
  type ReplayFile,
} from './replay-files';

export const REPLAYS_KEPT = 50;

type Reader = Pick<Document<Replay>, 'read' | 'readOrReport' | 'readForList'>;

/** The old place comes first, so that a file which is being moved meanwhile is not missed. */
function placesOf(name: string): string[] {
  return [`${OLD_FOLDER}/${name}`, replayPath(name) ?? []].flat();
}

/** One player's replays, in that player's own folder. Anyone's can be read by its name. */
export class Replays {
  // Guests never come back, so they count as one owner with one limit on replays.
  private readonly owner: string;
  private readonly folder: string;

  constructor(
    private readonly access: Access,
    player: Player,
    private readonly format: Format<Replay>,
  ) {
    this.owner = player.guest ? 'guest' : player.id;
    this.folder = replayFolderOf(this.owner);
  }

  document(name: string): Reader {
    const [old, own] = placesOf(name).map((file) => this.documentAt(file));
    return {
      read: async () => (await old?.read()) ?? own?.read(),
      readOrReport: async () => (await old?.readOrReport()) ?? own?.readOrReport(),
      async readForList() {
        const found = await old?.readForList();
        return (found?.value || found?.unsupported ? found : await own?.readForList()) ?? {};
      },
    };
  }

  async size(name: string): Promise<number | undefined> {
    let size: number | undefined;
    for (const file of placesOf(name)) size ??= await this.access.disk.size(file);
    return size;
  }

  /** This player's, newest first. */
  async own(): Promise<ReplayFile[]> {
    const { disk } = this.access;
    const ending = `.${this.owner}.json`;
    const names = [...(await disk.list(OLD_FOLDER)), ...(await disk.list(this.folder))];
    return newestFirst(names.filter((name) => name.endsWith(ending)));
  }

  /** Everyone's newest, each game once. */
  async latest(most: number): Promise<ReplayFile[]> {
    return (await new LatestReplays(this.access).list()).slice(0, most);
  }

  async find(id: string): Promise<ReplayFile | undefined> {
    return (await this.own()).find((file) => file.id === id);
  }

  /** Stores a finished game once, however often it is finished, and returns what is stored. */
  async add(replay: Replay): Promise<{ name: string; replay: Replay }> {
    const earlier = await this.find(replay.id);
    const stored = earlier && (await this.document(earlier.name).read());
    if (stored) {
      // The earlier attempt may have stopped between its rename and its flush.
      await unlessMissing(this.access.disk.flushFolderOf(`${this.folder}/${earlier.name}`));
      return { name: earlier.name, replay: stored };
    }
    const name = replayName({ ...replay, owner: this.owner });
    await this.documentAt(`${this.folder}/${name}`).create(replay);
    // Everyone shares that list and nothing depends on it, so no player waits for it or hears of its failure.
    void this.access.disk.track(new LatestReplays(this.access).add([name]).catch(() => undefined));
    return { name, replay };
  }

  /** Rewrites this player's replay of a game, if they have one, and resolves to it. */
  async amend(id: string, change: (replay: Replay) => Replay): Promise<Replay | undefined> {
    const found = await this.find(id);
    let amended: Replay | undefined;
    for (const file of found ? placesOf(found.name) : [])
      if (await this.access.disk.size(file))
        amended = await this.documentAt(file).update((stored) => stored && change(stored));
    return amended;
  }

  async remove(name: string): Promise<void> {
    for (const file of placesOf(name)) await this.access.disk.remove(file);
  }

  /** Removes this player's oldest, but none of `pinned`. Each is first given to `keepSummary`. */
  async prune(
    pinned: ReadonlySet<string>,
    now: number,
    keepSummary: (replay: Replay) => Promise<void>,
  ): Promise<void> {
    const { disk } = this.access;
    for (const { name } of (await this.own()).slice(REPLAYS_KEPT)) {
      if (pinned.has(name)) continue;
      for (const file of placesOf(name)) {
        // Only a replay that can be read is removed: a damaged one is set aside, and an unsupported one stays.
        const stored = await this.documentAt(file)
          .read()
          .catch(() => undefined);
        if (!stored) continue;
        await keepSummary(stored);
        await disk.remove(file);
      }
    }
    await disk.sweep(this.folder, await disk.list(this.folder), now);
  }

  private documentAt(file: string): Document<Replay> {
    return new Document(this.access, file, this.format, { backup: false });
  }
}
