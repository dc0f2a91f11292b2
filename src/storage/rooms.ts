import * as v from 'valibot';
import { UserError } from '../text/errors';
import { Document, type Access } from './document';
import { caption, identifier, personName, timestamp, whole, type Body, type Format } from './formats/format';

const FOLDER = 'rooms';
// Closed rooms are kept apart, so that a starting server lists only the open rooms.
const CLOSED_FOLDER = 'rooms/closed';
export const ROUNDS_FOLDER = 'rooms/games';

export const ROOM_CODE = /^[A-Z]{4}$/;
export const ADMISSIONS = ['listed', 'unlisted', 'locked'] as const;

const member = v.object({
  /** From 1, in order of arrival. */
  id: whole(1),
  /** Null for a computer player. A guest gets a new id at each connection. */
  player: v.nullable(identifier),
  /** The name when the room was stored. Look up today's name by `player`. */
  name: personName,
  /** A guest's return code. */
  ticket: v.optional(v.string()),
  /** A keyed digest of a guest's login name, by which the room knows whom to ask "Is this you?". */
  login: v.optional(v.string()),
  /** Someone who has lost their connection is still `in`. */
  status: v.picklist(['in', 'left', 'removed']),
  plays: v.boolean(),
  muted: v.boolean(),
});

/** A puzzle that the owner chose. It is stored whole, because a campaign's files may change. */
const puzzle = v.object({
  /** The same for the same puzzle, whenever it is chosen. */
  id: identifier,
  title: caption,
  rules: whole(1),
  /** Its challenge code, if it has one. */
  code: v.optional(v.string()),
  setup: v.unknown(),
});

const terms = v.object({
  game: identifier,
  level: v.optional(identifier),
  seconds: whole(1),
  turnSeconds: whole(1),
  puzzle: v.optional(puzzle),
});

const game = v.object({
  /** The member at each seat, and the second of the round at which they made each choice by a key press. */
  seats: v.array(v.object({ member: whole(1), seconds: v.array(v.number()) })),
  choices: v.array(v.unknown()),
  choosers: v.optional(v.array(whole())),
});

const round = v.object({
  id: identifier,
  terms,
  rules: whole(1),
  seed: v.string(),
  /** Below 0 during the countdown. */
  elapsedMs: v.number(),
  games: v.array(game),
  endedAt: v.optional(timestamp),
  /** Whether the finished games have been copied to their players' replays. */
  filed: v.boolean(),
});

const placing = v.object({
  member: whole(1),
  place: whole(1),
  points: whole(1),
  score: v.nullable(v.number()),
  cells: v.array(caption),
});

const result = v.object({
  /** The round's, which names the file of its games. */
  id: v.optional(identifier),
  game: identifier,
  title: caption,
  headings: v.array(caption),
  placings: v.array(placing),
});

const room = v.object({
  code: v.pipe(v.string(), v.regex(ROOM_CODE)),
  openedAt: timestamp,
  admission: v.picklist(ADMISSIONS),
  /** A member's id, or 0 until someone joins. */
  owner: whole(),
  /** For the next round. */
  terms,
  members: v.array(member),
  /** One for each round that is over. */
  results: v.array(result),
  /** The latest round, running or over. */
  round: v.optional(round),
});

type DeepReadonly<T> = T extends object ? { readonly [Field in keyof T]: DeepReadonly<T[Field]> } : T;
type Stored<Schema extends v.GenericSchema> = DeepReadonly<v.InferOutput<Schema>>;

export type Member = Stored<typeof member>;
export type ChosenPuzzle = Stored<typeof puzzle>;
export type Terms = Stored<typeof terms>;
export type RoundGameState = Stored<typeof game>;
export type RoundState = Stored<typeof round>;
export type Placing = Stored<typeof placing>;
export type RoundResults = Stored<typeof result>;
export type RoomState = Stored<typeof room>;

/** Version 1 kept the games of the latest round only, so only that round's result gets an id. */
function withRoundId(old: Body): Body {
  const { round: latest, results } = old as RoomState;
  return latest?.endedAt ? { ...old, results: results.with(-1, { ...results.at(-1)!, id: latest.id }) } : old;
}

export const ROOM_FORMAT: Format<RoomState> = { name: 'room', upgrades: [withRoundId], schema: room };
export const ROUND_FORMAT: Format<RoundState> = { name: 'round', upgrades: [], schema: round };

export interface StoredRoom {
  readonly state: RoomState;
  readonly closed: boolean;
}

/** A file for each room, and a file for each round that is over. A running server writes its open rooms' files alone. */
export class RoomFiles {
  constructor(private readonly access: Access) {}

  async open(): Promise<RoomState[]> {
    const rooms = (await this.codesIn(FOLDER)).map((code) => this.document(FOLDER, code).readOrReport());
    return (await Promise.all(rooms)).filter((state) => state !== undefined);
  }

  /** Open and closed rooms, but for the codes in `except`. Rejects if the disk fails; a later release's file is reported. */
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

  async find(code: string): Promise<StoredRoom | undefined> {
    for (const folder of [FOLDER, CLOSED_FOLDER]) {
      const state = await this.document(folder, code).read();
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
    if (!closed) return open.create(state);
    const members = state.members.map((each) => ({ ...each, ticket: undefined, login: undefined }));
    if (state.results.length > 0)
      await this.document(CLOSED_FOLDER, state.code).create({ ...state, members, round: undefined });
    await open.remove();
  }

  /** The games of a round that is over. The file names members by number, and so holds nobody's name. */
  round(code: string, id: string): Pick<Document<RoundState>, 'read' | 'create'> {
    const file = `${ROUNDS_FOLDER}/${code}/${id}.json`;
    return new Document(this.access, file, ROUND_FORMAT, { backup: false });
  }

  private async codesIn(folder: string): Promise<string[]> {
    return (await this.access.disk.list(folder)).flatMap(
      (name) => /^([A-Z]{4})\.json$/.exec(name)?.[1] ?? [],
    );
  }

  private document(folder: string, code: string, backup = true): Document<RoomState> {
    return new Document(this.access, `${folder}/${code}.json`, ROOM_FORMAT, { backup, lazyFlush: !backup });
  }
}
