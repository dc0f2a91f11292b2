import * as v from 'valibot';
import type { Participant } from '../../engine/new-game';
import { personName, whole } from '../../storage/formats/format';
import type { GameSchema, GameTypes } from '../../storage/formats/games';
import type { Board } from '../common/board/board';
import { boardSchema, cellSchema } from '../common/board/schema';
import { SEATS, type RaceEvent, type RacePosition } from './rules';
import { RACE_BOARD } from './rules/boards';
import { DIFFICULTIES, type Difficulty } from './rules/difficulty';

export interface RaceSetup {
  readonly board: Board;
  /** Null for a board from a file. */
  readonly difficulty: Difficulty | null;
  readonly players: readonly [Participant, Participant];
}

export interface RaceTypes extends GameTypes {
  setup: RaceSetup;
  position: RacePosition;
  event: RaceEvent;
  choice: never;
  figures: { lives?: number; turns?: number };
}

const player = v.object({ name: personName, computer: v.boolean() });
const runner = v.object({ cell: cellSchema, lives: whole(), steps: whole(), turns: whole() });
const settings = v.object({
  secondName: v.optional(personName, 'Player 2'),
  difficulty: v.optional(v.picklist(DIFFICULTIES), 'intermediate'),
});

export const raceSettings = v.parser(settings);

export const schema: GameSchema<RaceTypes> = {
  setup: v.object({
    board: boardSchema(RACE_BOARD),
    difficulty: v.nullable(v.picklist(DIFFICULTIES)),
    players: v.strictTuple([player, player]),
  }),
  position: v.object({
    runners: v.strictTuple([runner, runner]),
    next: v.picklist(SEATS),
    result: v.nullable(v.object({ winner: v.picklist(SEATS), reason: v.picklist(['exit', 'no-lives']) })),
  }),
  figures: { lives: v.optional(whole()), turns: v.optional(whole()) },
  settings: settings.entries,
};
