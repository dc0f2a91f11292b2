import * as v from 'valibot';
import { caption, FROM_NEWER_VERSION, identifier, timestamp, whole, type Format } from './format';

/** The types that each game fills in. Storage and the engine pass these values along without looking inside. */
export interface GameTypes {
  /** These three are stored, so they are plain JSON. */
  setup: unknown;
  position: unknown;
  choice: unknown;
  event: { type: string };
  /** The fields of the game's top 5 entries beside the score. */
  figures: object;
  /** What the game's solver works out before play begins; undefined without a solver. */
  solution: unknown;
  /** What that solution says of a finished game. */
  review: unknown;
}

export interface GameSchema<T extends GameTypes> {
  readonly setup: v.GenericSchema<unknown, T['setup']>;
  readonly position: v.GenericSchema<unknown, T['position']>;
  /** Left out by a game without choices. */
  readonly choice?: v.GenericSchema<unknown, T['choice']>;
  /** The fields that the game's top 5 entries have beside the score. */
  readonly figures?: v.ObjectEntries;
  /** The game's own fields in the settings file. Each needs a default. */
  readonly settings?: v.ObjectEntries;
}

/** What storage needs to know of one version of a game's rules. */
export interface StoredGame<T extends GameTypes = GameTypes> {
  /** One lower-case word. Files and commands use it, so it never changes. */
  readonly name: string;
  /** The version of the rules, from 1. It rises when recorded choices or dice would play out differently. */
  readonly rules: number;
  readonly schema: GameSchema<T>;
}

/** Why a game cannot enter the top 5, in a word such as `seed` or `hint`. */
export type Unranked = string;

export const challengeCode = v.pipe(v.string(), v.regex(/^[0-9A-Z]{1,12}$/));

const naming = v.object({ game: identifier, rules: v.optional(whole(1)) });
const choosers = v.optional(v.array(whole()));
const unranked = v.nullable(identifier);
/** In a timed game: when it began, and when each choice was made, in milliseconds since 1970. */
const times = v.optional(v.pipe(v.array(v.number()), v.readonly()));

// The fields that are the same in every game. Each game's schema adds its setup, position and choices.
const record = v.object({
  game: identifier,
  id: identifier,
  rules: whole(1),
  seed: v.string(),
  code: v.optional(challengeCode),
  /** The player at each seat, or one player who holds every seat at one keyboard. */
  owners: v.pipe(v.array(identifier), v.minLength(1), v.readonly()),
});
const checkpoint = v.object({
  step: whole(),
  draws: v.object({ moves: whole(), carries: whole(), fights: whole() }),
  times,
});
const progress = v.object({
  ...naming.entries,
  id: identifier,
  unranked,
  savedAt: timestamp,
  /** For lists, which would otherwise have to read every setup. */
  title: caption,
  standing: caption,
  /** A random id of the only match that may write this save. Resuming the game sets a new id. */
  holder: v.string(),
});
const finish = v.object({
  unranked,
  finishedAt: timestamp,
  steps: whole(),
  times,
  /** Set if a room's round ended before the game did. The replay then stops after `steps`. */
  cutShort: v.optional(v.literal(true)),
  /** Set if a room hid its players' names. The lobby would show the real name, so it leaves this replay out. */
  unlisted: v.optional(v.literal(true)),
});

type Fields<Schema extends v.GenericSchema> = Readonly<v.InferOutput<Schema>>;
type Naming = Fields<typeof naming>;

/** What is fixed when a game begins. */
export interface GameRecord<T extends GameTypes = GameTypes> extends Fields<typeof record> {
  readonly setup: T['setup'];
}

export interface ChoiceLog<T extends GameTypes = GameTypes> {
  readonly choices: readonly T['choice'][];
  /** The seat that made each choice. Left out when seat 0 made them all. */
  readonly choosers?: readonly number[];
}

export interface Checkpoint<T extends GameTypes = GameTypes> extends ChoiceLog<T>, Fields<typeof checkpoint> {
  readonly position: T['position'];
}

/** What changes as a game goes on. */
export type Progress = Checkpoint & Fields<typeof progress>;

export interface Replay<T extends GameTypes = GameTypes>
  extends GameRecord<T>, ChoiceLog<T>, Fields<typeof finish> {
  readonly result: T['position'];
}

export interface GameFormats {
  readonly game: Format<GameRecord>;
  readonly progress: Format<Progress>;
  readonly replay: Format<Replay>;
}

/** A file or a top 5 entry without `rules` was played by version 1. */
export function rulesOf(games: readonly StoredGame[], { game, rules = 1 }: Naming): StoredGame | undefined {
  return games.find((each) => each.name === game && each.rules === rules);
}

/** If this release lacks the named game or rules: the end of the sentence "The file is ...". */
export function whyUnsupported(games: readonly StoredGame[], named: Naming): string | undefined {
  if (rulesOf(games, named)) return undefined;
  return games.some(({ name }) => name === named.game)
    ? `${FROM_NEWER_VERSION} (${named.game} rules ${named.rules})`
    : `from a game that this version of the arcade does not have ("${named.game}")`;
}

/** The formats of the files that hold a game. Each file is checked by the schema of the rules that it names. */
export function gameFormats(games: readonly StoredGame[]): GameFormats {
  function format<T>(
    fields: Pick<Format<T>, 'name' | 'upgrades' | 'sealed'>,
    schemaOf: (schema: GameSchema<GameTypes>) => v.GenericSchema<unknown, T>,
  ): Format<T> {
    const schemas = new Map<unknown, Format<T>['schema']>(games.map((game) => [game, schemaOf(game.schema)]));
    // An unknown game is caught before this, so a file without a schema has a wrong `game` or `rules`.
    const misnamed = v.intersect([naming, v.never()]);
    return {
      ...fields,
      schema: v.lazy((body) => schemas.get(v.is(naming, body) && rulesOf(games, body)) ?? misnamed),
      unsupported: (body) => (v.is(naming, body) ? whyUnsupported(games, body) : undefined),
    };
  }

  return {
    game: format({ name: 'game', upgrades: [], sealed: true }, ({ setup }) =>
      v.object({ ...record.entries, setup }),
    ),
    progress: format({ name: 'progress', upgrades: [], sealed: true }, ({ position, choice = v.unknown() }) =>
      v.object({ ...progress.entries, ...checkpoint.entries, choices: v.array(choice), choosers, position }),
    ),
    replay: format({ name: 'replay', upgrades: [] }, ({ setup, position, choice = v.unknown() }) =>
      v.object({
        ...record.entries,
        ...finish.entries,
        choices: v.array(choice),
        choosers,
        result: position,
        setup,
      }),
    ),
  };
}
