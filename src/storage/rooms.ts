import * as v from 'valibot';
import { Document, type Access } from './document';
import { caption, identifier, personName, timestamp, whole, type Format } from './formats/format';

const FOLDER = 'rooms';
// Apart, so that a server's start lists only the open rooms.
const CLOSED_FOLDER = 'rooms/closed';

export const ROOM_CODE = /^[A-Z]{4}$/;
export const ADMISSIONS = ['listed', 'unlisted', 'locked'] as const;

const member = v.object({
  /** From 1, in the order of their coming. */
  id: whole(1),
  /** Null for a computer player. A guest is another player at each connection. */
  player: v.nullable(identifier),
  name: personName,
  /** A guest's return code. */
  ticket: v.optional(v.string()),
  /** Someone who has lost their connection is still `in`. */
  status: v.picklist(['in', 'left', 'removed']),
  plays: v.boolean(),
  muted: v.boolean(),
});

const terms = v.object({
  game: identifier,
  level: v.optional(identifier),
  seconds: whole(1),
  turnSeconds: whole(1),
});

const game = v.object({
  /** The member at each seat, and the second of the round at which they made each choice of their own. */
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
  /** Whether its finished games are in their players' replays. */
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
  game: identifier,
  title: caption,
  headings: v.array(caption),
  placings: v.array(placing),
});

const room = v.object({
  code: v.pipe(v.string(), v.regex(ROOM_CODE)),
  openedAt: timestamp,
  admission: v.picklist(ADMISSIONS),
  owner: whole(),
  /** For the next round. */
  terms,
  members: v.array(member),
  /** One for each round that is over. */
  results: v.array(result),
  /** The latest, whether it is over or not. */
  round: v.optional(round),
});

export type Member = v.InferOutput<typeof member>;
export type Terms = v.InferOutput<typeof terms>;
export type RoundGameState = v.InferOutput<typeof game>;
export type RoundState = v.InferOutput<typeof round>;
export type Placing = v.InferOutput<typeof placing>;
export type RoundResults = v.InferOutput<typeof result>;
export type RoomState = v.InferOutput<typeof room>;

export const ROOM_FORMAT: Format<RoomState> = { name: 'room', upgrades: [], schema: room };

/** One file for each room. Only the server writes an open room's. */
export class RoomFiles {
  constructor(private readonly access: Access) {}

  async open(): Promise<RoomState[]> {
    const rooms = (await this.codesIn(FOLDER)).map((code) => this.document(FOLDER, code).readOrReport());
    return (await Promise.all(rooms)).filter((state) => state !== undefined);
  }

  /** In any room, open or closed. */
  async findMember(isMeant: (member: Member) => boolean): Promise<Member | undefined> {
    for (const folder of [FOLDER, CLOSED_FOLDER]) {
      for (const code of await this.codesIn(folder)) {
        const found = (await this.document(folder, code).readOrReport())?.members.find(isMeant);
        if (found) return found;
      }
    }
    return undefined;
  }

  /** An open room or a closed one. */
  async find(code: string): Promise<RoomState | undefined> {
    return (await this.document(FOLDER, code).read()) ?? this.document(CLOSED_FOLDER, code).read();
  }

  async has(code: string): Promise<boolean> {
    const sizes = [FOLDER, CLOSED_FOLDER].map((at) => this.access.disk.size(this.document(at, code).file));
    return (await Promise.all(sizes)).some((size) => size !== undefined);
  }

  write(state: RoomState, backup: boolean): Promise<void> {
    return this.document(FOLDER, state.code, backup).create(state);
  }

  /** Keeps the results, if there are any. It can be repeated. */
  async close(state: RoomState): Promise<void> {
    const members = state.members.map((each) => ({ ...each, ticket: undefined }));
    if (state.results.length > 0)
      await this.document(CLOSED_FOLDER, state.code).create({ ...state, members, round: undefined });
    await this.document(FOLDER, state.code).remove();
  }

  /** `change` returns whether it has changed the room. */
  async amend(change: (state: RoomState) => boolean, openToo: boolean): Promise<void> {
    for (const folder of openToo ? [FOLDER, CLOSED_FOLDER] : [CLOSED_FOLDER]) {
      for (const code of await this.codesIn(folder)) {
        const state = await this.document(folder, code).readOrReport();
        if (state && change(state)) await this.document(folder, code).create(state);
      }
    }
  }

  private async codesIn(folder: string): Promise<string[]> {
    return (await this.access.disk.list(folder)).flatMap(
      (name) => /^([A-Z]{4})\.json$/.exec(name)?.[1] ?? [],
    );
  }

  // An open room's file holds the seed of the running round, and the guests' return codes.
  private document(folder: string, code: string, backup = true): Document<RoomState> {
    return new Document(this.access, `${folder}/${code}.json`, ROOM_FORMAT, { backup, secret: true });
  }
}
