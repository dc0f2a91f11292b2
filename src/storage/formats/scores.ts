import * as v from 'valibot';
import { caption, day, identifier, personName, timestamp, whole, type Format } from './format';
import { rulesOf, whyUnsupported, type StoredGame } from './games';

export const TOP = 5;

// Loose, so that each game's own figures are carried along, even those of a game that this release lacks.
const entry = v.looseObject({
  name: personName,
  date: timestamp,
  score: v.pipe(v.number(), v.finite(), v.minValue(0)),
  guest: v.boolean(),
  player: identifier,
  id: identifier,
  replay: v.pipe(v.string(), v.regex(/^[\w.-]+\.json$/)),
  /** Left out for rules 1. */
  rules: v.optional(whole(1)),
});

const listName = v.object({
  game: identifier,
  category: identifier,
  title: caption,
  /** A daily game has a list for each day. */
  day: v.optional(day),
});
const list = v.object({ ...listName.entries, entries: v.pipe(v.array(entry), v.maxLength(TOP)) });

export type ScoreEntry = v.InferOutput<typeof entry>;
export type ScoreList = v.InferOutput<typeof list>;
/** A day's list is for one version of the `rules`, since each deals its own game. A stored list has its entries'. */
export type ListName = v.InferOutput<typeof listName> & { readonly rules?: number };

export interface ScoresFormat extends Format<{ lists: ScoreList[] }> {
  /** If this release lacks the list's game or an entry's rules: the end of the sentence "The list is ...". */
  unsupportedList(list: ScoreList): string | undefined;
}

/** Each entry's figures are checked by the rules that it names. */
export function scoresFormat(games: readonly StoredGame[]): ScoresFormat {
  const figuresFit = v.check(({ game, entries }: ScoreList) =>
    entries.every((each) => v.is(v.object({ ...rulesOf(games, { ...each, game })?.schema.figures }), each)),
  );
  return {
    name: 'scores',
    upgrades: [],
    schema: v.object({ lists: v.array(v.pipe(list, figuresFit)) }),
    unsupportedList: ({ game, entries }) =>
      entries.map(({ rules }) => whyUnsupported(games, { game, rules })).find(Boolean),
  };
}
