import { Document, type Access } from './document';
import { REPLAY_FORMAT, type Replay } from './formats/games';
import type { Player } from './player';

export const REPLAYS_KEPT = 50;

const FOLDER = 'replays';
const FILE_NAME = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(\d{3})Z\.(\w+)\.([\w-]+)\.([\w-]+)\.json$/;

/** What a replay's file name tells. */
export interface ReplayFile {
  readonly name: string;
  readonly finishedAt: string;
  readonly game: string;
  readonly id: string;
  readonly owner: string;
}

function parseName(name: string): ReplayFile[] {
  const [, year, month, day, hour, minute, second, ms, game, id, owner] = FILE_NAME.exec(name) ?? [];
  if (!game || !id || !owner) return [];
  return [
    { name, game, id, owner, finishedAt: `${year}-${month}-${day}T${hour}:${minute}:${second}.${ms}Z` },
  ];
}

function newestFirst(names: string[]): ReplayFile[] {
  return names.sort().reverse().flatMap(parseName);
}

export class Replays {
  // Guests never come back, so they share one allowance of replays.
  private readonly owner: string;

  constructor(
    private readonly access: Access,
    player: Player,
  ) {
    this.owner = player.guest ? 'guest' : player.id;
  }

  document(name: string): Document<Replay> {
    return new Document(this.access, `${FOLDER}/${name}`, REPLAY_FORMAT, { backup: false });
  }

  size(name: string): Promise<number | undefined> {
    return this.access.disk.size(`${FOLDER}/${name}`);
  }

  /** This player's, newest first. */
  async own(): Promise<ReplayFile[]> {
    return this.ownAmong(await this.access.disk.list(FOLDER));
  }

  /** Everyone's newest, each game once. */
  async latest(most: number): Promise<ReplayFile[]> {
    const names = (await this.access.disk.list(FOLDER)).sort().slice(-4 * most);
    const games = new Map(newestFirst(names).map((file) => [file.id, file]));
    return [...games.values()].slice(0, most);
  }

  /** Stores a finished game once, however often it is finished, and returns the file's name. */
  async add(replay: Replay): Promise<string> {
    const earlier = (await this.own()).find((file) => file.id === replay.id);
    if (earlier) return earlier.name;
    const name = `${replay.finishedAt.replace(/[-:.]/g, '')}.${replay.game}.${replay.id}.${this.owner}.json`;
    await this.document(name).create(replay);
    return name;
  }

  /** Removes this player's oldest, but none of `pinned`. */
  async prune(pinned: ReadonlySet<string>, now: number): Promise<void> {
    const { disk } = this.access;
    const names = await disk.list(FOLDER);
    for (const { name } of this.ownAmong(names).slice(REPLAYS_KEPT)) {
      // Reading first keeps what is damaged or from a newer version out of harm's way.
      if (!pinned.has(name) && (await this.document(name).readOrReport()))
        await disk.remove(`${FOLDER}/${name}`);
    }
    await disk.sweep(FOLDER, names, now);
  }

  private ownAmong(names: readonly string[]): ReplayFile[] {
    const ending = `.${this.owner}.json`;
    return newestFirst(names.filter((name) => name.endsWith(ending)));
  }
}
