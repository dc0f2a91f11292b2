import { UserError } from '../text/errors';
import { count } from '../text/format';
import { eachAtOnce } from './at-once';
import { Document, type Access } from './document';
import { membershipsOf } from './memberships';
import {
  RESULTS_FORMAT,
  ROOM_FORMAT,
  ROUND_FORMAT,
  type RoomFile,
  type RoomState,
  type RoundState,
} from './rooms';
import { playerWithId } from './visitors';

const FOLDER = 'rooms';
// Closed rooms are kept apart, so that a starting server lists only the open rooms.
const CLOSED_FOLDER = 'rooms/closed';
// The results of kept rooms. A starting server tells from this list alone which rooms it need not read.
const KEPT_FOLDER = 'rooms/kept';
export const ROUNDS_FOLDER = 'rooms/games';
const PLAYERS_AT_ONCE = 8;

export interface StoredRoom {
  readonly state: RoomFile;
  readonly closed: boolean;
}

/** The players in whose main menu a kept room belongs. */
function listedPlayers({ members }: RoomState): string[] {
  return members.flatMap(({ player, status }) =>
    player && status === 'in' && !playerWithId(player).guest ? player : [],
  );
}

/**
 * A file for each room, and a file for each round that is over. A kept room has a second file for its results, which
 * is written only when they change, and is listed in its members' folders. A running server writes its open rooms'
 * files alone.
 */
export class RoomFiles {
  /** The kept room that was last read or written whole, from which `write` tells what has changed. */
  private known: RoomState | undefined = undefined;

  constructor(private readonly access: Access) {}

  /** The open rooms. Of those that are kept, only the codes are read. */
  async open(): Promise<{ others: RoomState[]; kept: string[] }> {
    const [codes, withResults] = await Promise.all([this.codesIn(FOLDER), this.codesIn(KEPT_FOLDER)]);
    const kept = new Set(withResults);
    const others = codes
      .filter((code) => !kept.has(code))
      .map((code) => this.document(FOLDER, code).readOrReport());
    const read = (await Promise.all(others)).filter((state) => state !== undefined);
    // A kept room whose results file is lost is still loaded through `find`, which mends its count.
    for (const { code, archived } of read) if (archived !== undefined) kept.add(code);
    return {
      others: read.filter(({ code }) => !kept.has(code)),
      kept: codes.filter((code) => kept.has(code)),
    };
  }

  /**
   * Open and closed rooms, but for the codes in `except`, and without the results of those that are kept. Rejects if
   * the disk fails; a later release's file is reported.
   */
  async *all(except: readonly string[] = []): AsyncGenerator<StoredRoom> {
    const report = (error: unknown): undefined => {
      if (!(error instanceof UserError)) throw error;
      return void this.access.notify(error.message);
    };
    for (const folder of [FOLDER, CLOSED_FOLDER]) {
      for (const code of await this.codesIn(folder)) {
        const state = except.includes(code)
          ? undefined
          : await this.document(folder, code).read().catch(report);
        if (state) yield { state, closed: folder === CLOSED_FOLDER };
      }
    }
  }

  /** A room's own file, which lacks the results if the room is kept. */
  async peek(code: string): Promise<StoredRoom | undefined> {
    for (const folder of [FOLDER, CLOSED_FOLDER]) {
      const state = await this.document(folder, code).read();
      if (state) return { state, closed: folder === CLOSED_FOLDER };
    }
    return undefined;
  }

  /** A room with all its results. */
  async find(code: string): Promise<StoredRoom | undefined> {
    const found = await this.peek(code);
    if (found?.state.archived === undefined) return found;
    const { archived, ...head } = found.state;
    const stored = (await this.results(code).read())?.results ?? [];
    const state = { ...head, results: stored.slice(0, archived) };
    if (stored.length === archived) this.known = state;
    if (stored.length >= archived) return { ...found, state };
    this.access.notify(`room ${code} has lost the results of ${count(archived - stored.length, 'round')}`);
    // A round that is over cannot be shown without its result.
    const round = state.round?.endedAt ? undefined : state.round;
    return { ...found, state: { ...state, round, finishes: undefined } };
  }

  async has(code: string): Promise<boolean> {
    const sizes = [FOLDER, CLOSED_FOLDER].map((at) => this.access.disk.size(this.document(at, code).file));
    return (await Promise.all(sizes)).some((size) => size !== undefined);
  }

  /**
   * Idempotent. A write without a `backup` is cheaper, and a power cut may lose it. A closed room is kept only if it
   * has results, and without its return codes and logins.
   */
  async write({ state: whole, closed }: StoredRoom, backup = true): Promise<void> {
    const state = whole.kept && whole.archived === undefined ? await this.archive(whole) : whole;
    const open = this.document(FOLDER, state.code, backup);
    if (!closed) return open.create(state);
    const members = state.members.map((each) => ({ ...each, ticket: undefined, login: undefined }));
    const hasResults = (state.archived ?? state.results.length) > 0;
    if (hasResults)
      await this.document(CLOSED_FOLDER, state.code).create({
        ...state,
        members,
        round: undefined,
        homework: undefined,
      });
    await open.remove();
    if (state.kept && !hasResults) await this.results(state.code).remove();
  }

  /** The games of a round that is over. The file names members by number, and so holds nobody's name. */
  round(code: string, id: string): Pick<Document<RoundState>, 'read' | 'create'> {
    const file = `${ROUNDS_FOLDER}/${code}/${id}.json`;
    return new Document(this.access, file, ROUND_FORMAT, { backup: false });
  }

  /**
   * Writes what goes ahead of a kept room's own file, and returns that file. If a crash keeps the file from following,
   * its count leaves out the new result, and its members outrank their own lists.
   */
  private async archive(state: RoomState): Promise<RoomFile> {
    const { code, results, members } = state;
    const known = this.known?.code === code ? this.known : undefined;
    if (results !== known?.results) await this.results(code).create({ results });
    if (members !== known?.members) {
      const listed = new Set(known && listedPlayers(known));
      const unlisted = listedPlayers(state).filter((player) => !listed.has(player));
      await eachAtOnce(PLAYERS_AT_ONCE, unlisted, (id) =>
        membershipsOf(this.access, { id }).update(({ codes } = { codes: [] }) =>
          codes.includes(code) ? undefined : { codes: [...codes, code] },
        ),
      );
    }
    this.known = state;
    return { ...state, results: [], archived: results.length };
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
