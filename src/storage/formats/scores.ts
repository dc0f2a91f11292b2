import * as v from 'valibot';
import { BATTLE_RESULTS } from '../../games/battle/rules';
import { caption, day, identifier, timestamp, whole, type Format } from './format';
import { GAME_NAMES } from './games';
import { name } from './setups';

export const TOP = 5;

const entry = v.object({
  name,
  date: timestamp,
  /** Steps, enemies defeated, or cost. */
  score: v.pipe(v.number(), v.finite(), v.minValue(0)),
  lives: v.optional(whole()),
  turns: v.optional(whole()),
  result: v.optional(v.picklist(BATTLE_RESULTS)),
  attacks: v.optional(whole()),
  damage: v.optional(whole(0, Number.MAX_VALUE)),
  guest: v.boolean(),
  player: identifier,
  id: identifier,
  replay: v.pipe(v.string(), v.regex(/^[\w.-]+\.json$/)),
});

const list = v.object({
  game: v.picklist(GAME_NAMES),
  category: identifier,
  title: caption,
  /** Only the daily quest has a list for each day. */
  day: v.optional(day),
  entries: v.pipe(v.array(entry), v.maxLength(TOP)),
});

export type ScoreEntry = v.InferOutput<typeof entry>;
export type ScoreList = v.InferOutput<typeof list>;
export type ListName = Omit<ScoreList, 'entries'>;

export const SCORES_FORMAT: Format<{ lists: ScoreList[] }> = {
  name: 'scores',
  version: 1,
  schema: v.object({ lists: v.array(list) }),
};
