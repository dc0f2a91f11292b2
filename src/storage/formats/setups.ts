import * as v from 'valibot';
import { MAX_STARTING_STAT, type Cast } from '../../games/battle/rules';
import { COLUMNS, EXIT_CELL, ROWS, Tile, tileAt, type Board } from '../../games/common/board/board';
import { bounceAtExit, stopAtExit, type Forward } from '../../games/common/board/moves';
import { blockingCells } from '../../games/common/board/playable';
import { DIFFICULTIES, type Difficulty } from '../../games/race/boards';
import type { Portrait } from '../../input/campaigns';
import { cleanName, isName } from '../../text/name';
import { day, identifier, whole } from './format';

export interface Racer {
  readonly name: string;
  readonly computer: boolean;
}

export interface RaceSetup {
  readonly board: Board;
  /** Null for a board from a file. */
  readonly difficulty: Difficulty | null;
  readonly players: readonly [Racer, Racer];
}

export interface BattleSetup {
  readonly campaign: string;
  readonly title: string;
  /** Whose name goes in the top 5. */
  readonly player: string;
  readonly cast: Cast;
  readonly portraits: readonly Portrait[];
}

export interface QuestSetup {
  readonly board: Board;
  readonly name: string;
  /** The UTC date of a daily quest. */
  readonly day: string | null;
}

export const name = v.pipe(v.string(), v.transform(cleanName), v.check(isName));

// A board that walls a token in would make a chain of traps endless.
function board(absent: Tile, forward: Forward): v.GenericSchema<unknown, Board> {
  const tile = v.picklist(Object.values(Tile).filter((symbol) => symbol !== absent));
  return v.pipe(
    v.array(v.pipe(v.array(tile), v.length(COLUMNS))),
    v.length(ROWS),
    v.check((rows) => tileAt(rows, 0) === Tile.entrance && tileAt(rows, EXIT_CELL) === Tile.exit),
    v.check((rows) => blockingCells(rows, forward).length === 0),
  );
}

const racer = v.object({ name, computer: v.boolean() });
const stat = whole(0, MAX_STARTING_STAT);
const fighter = { name, hp: whole(1, MAX_STARTING_STAT), atk: stat, def: stat };

export const raceSetup: v.GenericSchema<unknown, RaceSetup> = v.object({
  board: board(Tile.monster, bounceAtExit),
  difficulty: v.nullable(v.picklist(DIFFICULTIES)),
  players: v.strictTuple([racer, racer]),
});

export const battleSetup: v.GenericSchema<unknown, BattleSetup> = v.object({
  campaign: identifier,
  title: name,
  player: name,
  cast: v.object({
    hero: v.object({ ...fighter, med: stat }),
    enemies: v.pipe(v.array(v.object(fighter)), v.minLength(1)),
  }),
  portraits: v.array(
    v.object({ name: v.string(), art: v.array(v.pipe(v.string(), v.regex(/^[ -~]{0,80}$/))) }),
  ),
});

export const questSetup: v.GenericSchema<unknown, QuestSetup> = v.object({
  board: board(Tile.poison, stopAtExit),
  name,
  day: v.nullable(day),
});
