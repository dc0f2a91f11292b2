import * as v from 'valibot';
import { caption, day, identifier, personName, timestamp, type Format } from './format';
import type { StoredGame } from './games';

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
export type ListName = v.InferOutput<typeof listName>;

export function scoresFormat(games: readonly StoredGame[]): Format<{ lists: ScoreList[] }> {
  const figures = new Map(games.map(({ name, schema }) => [name, v.object({ ...schema.figures })]));
  const figuresFit = v.check(({ game, entries }: ScoreList) =>
    entries.every((each) => v.is(figures.get(game) ?? v.unknown(), each)),
  );
  return { name: 'scores', upgrades: [], schema: v.object({ lists: v.array(v.pipe(list, figuresFit)) }) };
}
