import { Document, type Access } from './document';
import type { Format } from './formats/format';
import type { Replay } from './formats/games';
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
  const finishedAt = `${year}-${month}-${day}T${hour}:${minute}:${second}.${ms}Z`;
  return [{ name, game, id, owner, finishedAt }];
}

function newestFirst(names: string[]): ReplayFile[] {
  return names.sort().reverse().flatMap(parseName);
}

export class Replays {
  // Guests never come back, so they count as one owner with one limit on replays.
  private readonly owner: string;

  constructor(
    private readonly access: Access,
    player: Player,
    private readonly format: Format<Replay>,
  ) {
    this.owner = player.guest ? 'guest' : player.id;
  }

  document(name: string): Document<Replay> {
    return new Document(this.access, `${FOLDER}/${name}`, this.format, { backup: false });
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
    const names = (await this.access.disk.list(FOLDER)).filter((name) => name.endsWith('.json'));
    const games = new Map(newestFirst(names.sort().slice(-4 * most)).map((file) => [file.id, file]));
    return [...games.values()].slice(0, most);
  }

  async find(id: string): Promise<ReplayFile | undefined> {
    return (await this.own()).find((file) => file.id === id);
  }

  /** Stores a finished game once, however often it is finished, and returns what is stored. */
  async add(replay: Replay): Promise<{ name: string; replay: Replay }> {
    const earlier = await this.find(replay.id);
    const stored = earlier && (await this.document(earlier.name).read());
    if (stored) return { name: earlier.name, replay: stored };
    const name = `${replay.finishedAt.replace(/[-:.]/g, '')}.${replay.game}.${replay.id}.${this.owner}.json`;
    await this.document(name).create(replay);
    return { name, replay };
  }

  /** Removes this player's oldest, but none of `pinned`. */
  async prune(pinned: ReadonlySet<string>, now: number): Promise<void> {
    const { disk } = this.access;
    const names = await disk.list(FOLDER);
    for (const { name } of this.ownAmong(names).slice(REPLAYS_KEPT)) {
      if (pinned.has(name)) continue;
      const replay = this.document(name);
      // Only a replay that can be read is removed: a damaged one is set aside, and an unsupported one stays.
      if (await replay.read().catch(() => undefined)) await disk.remove(replay.file);
    }
    await disk.sweep(FOLDER, names, now);
  }

  private ownAmong(names: readonly string[]): ReplayFile[] {
    const ending = `.${this.owner}.json`;
    return newestFirst(names.filter((name) => name.endsWith(ending)));
  }
}
