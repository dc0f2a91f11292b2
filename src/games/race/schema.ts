import * as v from 'valibot';
import { personName, whole } from '../../storage/formats/format';
import type { GameSchema, GameTypes } from '../../storage/formats/games';
import { boardSchema, cellSchema } from '../common/board/schema';
import { SEATS, type RaceEvent, type RacePosition } from './rules';
import { RACE_BOARD } from './rules/boards';
import { DIFFICULTIES } from './rules/difficulty';

export type RaceSetup = Readonly<v.InferOutput<typeof setup>>;

export interface RaceTypes extends GameTypes {
  setup: RaceSetup;
  position: RacePosition;
  event: RaceEvent;
  choice: never;
  figures: { lives?: number; turns?: number };
}

export const playerSchema = v.object({ name: personName, computer: v.boolean() });
export const courseFields = {
  board: boardSchema(RACE_BOARD),
  /** Null for a board from a file. */
  difficulty: v.nullable(v.picklist(DIFFICULTIES)),
};
const setup = v.object({
  ...courseFields,
  players: v.pipe(v.strictTuple([playerSchema, playerSchema]), v.readonly()),
});
export const runnerSchema = v.object({ cell: cellSchema, lives: whole(), steps: whole(), turns: whole() });
const settings = v.object({
  secondName: v.optional(personName, 'Player 2'),
  difficulty: v.optional(v.picklist(DIFFICULTIES), 'intermediate'),
});

export const raceSettings = v.parser(settings);

export const schema: GameSchema<RaceTypes> = {
  setup,
  position: v.object({
    runners: v.strictTuple([runnerSchema, runnerSchema]),
    next: v.picklist(SEATS),
    result: v.nullable(v.object({ winner: v.picklist(SEATS), reason: v.picklist(['exit', 'no-lives']) })),
  }),
  figures: { lives: v.optional(whole()), turns: v.optional(whole()) },
  settings: settings.entries,
};
