import { UserError } from '../text/errors';
import { count } from '../text/format';
import { Document, type Access } from './document';
import {
  RESULTS_FORMAT,
  ROOM_FORMAT,
  ROUND_FORMAT,
  type RoomFile,
  type RoomState,
  type RoundState,
} from './rooms';

const FOLDER = 'rooms';
// Closed rooms are kept apart, so that a starting server lists only the open rooms.
const CLOSED_FOLDER = 'rooms/closed';
// The results of kept rooms. A starting server tells from this list alone which rooms it need not read.
const KEPT_FOLDER = 'rooms/kept';
export const ROUNDS_FOLDER = 'rooms/games';

export interface StoredRoom {
  readonly state: RoomState;
  readonly closed: boolean;
}

/**
 * A file for each room, and a file for each round that is over. A kept room has a second file for its results, which
 * is written only when they change. A running server writes its open rooms' files alone.
 */
export class RoomFiles {
  /** The lists of results that are on the disk just as they are. */
  private readonly archived = new WeakSet<RoomState['results']>();

  constructor(private readonly access: Access) {}

  /** The open rooms. Of those that are kept, only the codes are read. */
  async open(): Promise<{ others: RoomState[]; kept: string[] }> {
    const [codes, withResults] = await Promise.all([this.codesIn(FOLDER), this.codesIn(KEPT_FOLDER)]);
    const kept = new Set(withResults);
    const others = codes
      .filter((code) => !kept.has(code))
      .map((code) => this.document(FOLDER, code).readOrReport());
    return {
      others: (await Promise.all(others)).filter((state) => state !== undefined),
      kept: codes.filter((code) => kept.has(code)),
    };
  }

  /** Open and closed rooms, but for the codes in `except`. Rejects if the disk fails; a later release's file is reported. */
  async *all(except: readonly string[] = []): AsyncGenerator<StoredRoom> {
    const report = (error: unknown): undefined => {
      if (!(error instanceof UserError)) throw error;
      return void this.access.notify(error.message);
    };
    for (const folder of [FOLDER, CLOSED_FOLDER]) {
      for (const code of await this.codesIn(folder)) {
        const state = except.includes(code) ? undefined : await this.read(folder, code).catch(report);
        if (state) yield { state, closed: folder === CLOSED_FOLDER };
      }
    }
  }

  async find(code: string): Promise<StoredRoom | undefined> {
    for (const folder of [FOLDER, CLOSED_FOLDER]) {
      const state = await this.read(folder, code);
      if (state) return { state, closed: folder === CLOSED_FOLDER };
    }
    return undefined;
  }

  async has(code: string): Promise<boolean> {
    const sizes = [FOLDER, CLOSED_FOLDER].map((at) => this.access.disk.size(this.document(at, code).file));
    return (await Promise.all(sizes)).some((size) => size !== undefined);
  }

  /**
   * Idempotent. A write without a `backup` is cheaper, and a power cut may lose it. A closed room is kept only if it
   * has results, and without its return codes and logins.
   */
  async write({ state, closed }: StoredRoom, backup = true): Promise<void> {
    const open = this.document(FOLDER, state.code, backup);
    if (!closed) return open.create(state.kept ? await this.archive(state) : state);
    const members = state.members.map((each) => ({ ...each, ticket: undefined, login: undefined }));
    if (state.results.length > 0)
      await this.document(CLOSED_FOLDER, state.code).create({
        ...state,
        members,
        round: undefined,
        homework: undefined,
      });
    await open.remove();
    if (state.kept) await this.results(state.code).remove();
  }

  /** The games of a round that is over. The file names members by number, and so holds nobody's name. */
  round(code: string, id: string): Pick<Document<RoundState>, 'read' | 'create'> {
    const file = `${ROUNDS_FOLDER}/${code}/${id}.json`;
    return new Document(this.access, file, ROUND_FORMAT, { backup: false });
  }

  /** The results go first. If a crash keeps the room's file from following, its count leaves out the new result. */
  private async archive(state: RoomState): Promise<RoomFile> {
    const { code, results } = state;
    if (!this.archived.has(results)) await this.results(code).create({ results });
    this.archived.add(results);
    return { ...state, results: [], archived: results.length };
  }

  private async read(folder: string, code: string): Promise<RoomState | undefined> {
    const file = await this.document(folder, code).read();
    if (file?.archived === undefined) return file;
    const { archived, ...state } = file;
    const stored = await this.results(code).read();
    const results = stored?.results.slice(0, archived) ?? [];
    if (results.length === stored?.results.length) this.archived.add(results);
    if (results.length < archived)
      this.access.notify(
        `room ${code} has lost the results of its last ${count(archived - results.length, 'round')}`,
      );
    return { ...state, results };
  }

  private results(code: string): Document<Pick<RoomState, 'results'>> {
    return new Document(this.access, `${KEPT_FOLDER}/${code}.json`, RESULTS_FORMAT);
  }

  private async codesIn(folder: string): Promise<string[]> {
    return (await this.access.disk.list(folder)).flatMap(
      (name) => /^([A-Z]{4})\.json$/.exec(name)?.[1] ?? [],
    );
  }

  private document(folder: string, code: string, backup = true): Document<RoomFile> {
    return new Document(this.access, `${folder}/${code}.json`, ROOM_FORMAT, { backup, lazyFlush: !backup });
  }
}
