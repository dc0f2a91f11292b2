import * as v from 'valibot';
import {
  caption,
  day,
  identifier,
  personName,
  timestamp,
  whole,
  type Body,
  type Format,
} from './formats/format';

export const ROOM_CODE = /^[A-Z]{4}$/;
export const ADMISSIONS = ['listed', 'unlisted', 'locked'] as const;

const member = v.object({
  /** From 1, in order of arrival. */
  id: whole(1),
  /** Null for a computer player. A guest gets a new id at each connection. */
  player: v.nullable(identifier),
  /** The name when the room was stored. Look up today's name by `player`. */
  name: personName,
  /** The Wonderland name that the member goes by while the room has `aliases`. */
  alias: v.optional(personName),
  /** A guest's return code. */
  ticket: v.optional(v.string()),
  /** A keyed digest of a guest's login name, by which the room knows whom to ask "Is this you?". */
  login: v.optional(v.string()),
  /** Someone who has lost their connection is still `in`. */
  status: v.picklist(['in', 'left', 'removed']),
  plays: v.boolean(),
  muted: v.boolean(),
  /** The ids of the chosen puzzles that the member has tried, and is therefore not placed in. */
  tried: v.optional(v.array(identifier)),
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
  practice: v.optional(v.boolean()),
});

const game = v.object({
  /** The member at each seat, and the second of the round at which they made each choice by a key press. */
  seats: v.array(v.object({ member: whole(1), seconds: v.array(v.number()) })),
  choices: v.array(v.unknown()),
  choosers: v.optional(v.array(whole())),
});

/** When a round was played. Earlier releases stored none of this. */
const dates = {
  startedAt: v.optional(timestamp),
  /** The day of `startedAt`, in the directory's time zone of that time. */
  day: v.optional(day),
  /** Homework only: the last day, and the moment at which that day ends. */
  deadline: v.optional(v.object({ day, at: timestamp })),
};

const round = v.object({
  id: identifier,
  terms,
  rules: whole(1),
  seed: v.string(),
  /** Below 0 during the countdown. */
  elapsedMs: v.number(),
  paused: v.optional(v.boolean()),
  games: v.array(game),
  ...dates,
  endedAt: v.optional(timestamp),
  /** Whether the finished games have been copied to their players' replays. */
  filed: v.boolean(),
});

const homework = v.object({
  round,
  /** The members who may play: those of the moment when it was set, and the newcomers who got the owner's yes. */
  admitted: v.array(whole(1)),
  /** The newcomers who wait for that yes. */
  asking: v.array(whole(1)),
  /** The members whose games have ended, so that a main menu can tell without dealing the round. */
  finished: v.array(whole(1)),
});

const placing = v.object({
  member: whole(1),
  place: whole(1),
  points: whole(1),
  score: v.nullable(v.number()),
  cells: v.array(caption),
  /** In a game of tries: the tries that it took to reach the score, and the plan that scored it. */
  tries: v.optional(whole(1)),
  plan: v.optional(v.array(whole(1))),
});

const result = v.object({
  /** The round's, which names the file of its games. */
  id: v.optional(identifier),
  game: identifier,
  title: caption,
  headings: v.array(caption),
  placings: v.array(placing),
  ...dates,
  /** A round that is `practice` or `struck` out gives no points. Its placings keep theirs, so that a strike can be undone. */
  practice: v.optional(v.boolean()),
  struck: v.optional(v.boolean()),
  /** The chosen puzzle's challenge code. */
  code: v.optional(v.string()),
});

const room = v.object({
  code: v.pipe(v.string(), v.regex(ROOM_CODE)),
  openedAt: timestamp,
  admission: v.picklist(ADMISSIONS),
  /** Set for a room that does not close when it is empty. */
  kept: v.optional(v.object({ title: caption })),
  /** A member's id, or 0 until someone joins. */
  owner: whole(),
  /** For the next round. */
  terms,
  members: v.array(member),
  /** One for each round that is over, in the order in which they ended. */
  results: v.array(result),
  /** The latest round, running or over. */
  round: v.optional(round),
  /** Open, or ended while a live round ran. Otherwise homework that has ended becomes `round`. */
  homework: v.optional(homework),
  /** Whether the members go by their Wonderland names. */
  aliases: v.optional(v.boolean()),
  /** Whether the big screen names everyone. */
  namesAll: v.optional(v.boolean()),
  /** How many rounds were over at each of the last two times that the owner chose Finish. */
  finishes: v.optional(v.array(whole())),
});

/** A kept room's `results` are empty in its own file. They are the first `archived` of those in its results file. */
const roomFile = v.object({ ...room.entries, archived: v.optional(whole()) });
const resultsFile = v.object({ results: v.array(result) });

type DeepReadonly<T> = T extends object ? { readonly [Field in keyof T]: DeepReadonly<T[Field]> } : T;
type Stored<Schema extends v.GenericSchema> = DeepReadonly<v.InferOutput<Schema>>;

export type Member = Stored<typeof member>;
export type ChosenPuzzle = Stored<typeof puzzle>;
export type Terms = Stored<typeof terms>;
export type RoundGameState = Stored<typeof game>;
export type RoundState = Stored<typeof round>;
export type HomeworkState = Stored<typeof homework>;
export type Placing = Stored<typeof placing>;
export type RoundResults = Stored<typeof result>;
export type RoomState = Stored<typeof room>;
export type RoomFile = Stored<typeof roomFile>;

/** Version 1 kept the games of the latest round only, so only that round's result gets an id. */
function withRoundId(old: Body): Body {
  const { round: latest, results } = old as RoomState;
  return latest?.endedAt ? { ...old, results: results.with(-1, { ...results.at(-1)!, id: latest.id }) } : old;
}

/** The version adds only optional fields, which an earlier release would drop or misread. */
function unchanged(old: Body): Body {
  return old;
}

export const ROOM_FORMAT: Format<RoomFile> = {
  name: 'room',
  upgrades: [withRoundId, unchanged],
  schema: roomFile,
};
export const ROUND_FORMAT: Format<RoundState> = { name: 'round', upgrades: [unchanged], schema: round };
export const RESULTS_FORMAT: Format<Pick<RoomState, 'results'>> = {
  name: 'room-results',
  upgrades: [],
  schema: resultsFile,
};
