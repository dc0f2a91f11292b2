import * as v from 'valibot';
import { personName, whole } from '../../../storage/formats/format';
import type { GameSchema, GameTypes } from '../../../storage/formats/games';
import { DIE_SIDES } from '../../common/board/moves';
import { cellSchema } from '../../common/board/schema';
import { courseFields, playerSchema, runnerSchema } from '../schema';
import { MOST_RUNNERS, type CaucusChoice, type CaucusEvent, type CaucusPosition } from './rules';

export type CaucusSetup = Readonly<v.InferOutput<typeof setup>>;

export interface CaucusTypes extends GameTypes {
  setup: CaucusSetup;
  position: CaucusPosition;
  event: CaucusEvent;
  choice: CaucusChoice;
}

const setup = v.object({
  ...courseFields,
  players: v.pipe(v.array(playerSchema), v.minLength(2), v.maxLength(MOST_RUNNERS), v.readonly()),
  oneKeyboard: v.boolean(),
});
const seats = v.array(whole(0, MOST_RUNNERS - 1));
const runner = v.object({
  ...runnerSchema.entries,
  die: whole(0, DIE_SIDES),
  from: cellSchema,
  sitsOut: v.optional(v.literal(true)),
});
/** Of the third player and those after, at one keyboard. */
const settings = v.object({ moreNames: v.optional(v.array(personName), []) });

export const caucusSettings = v.parser(settings);

export const schema: GameSchema<CaucusTypes> = {
  setup,
  position: v.object({
    runners: v.pipe(v.array(runner), v.minLength(2), v.maxLength(MOST_RUNNERS)),
    turns: whole(),
    waiting: seats,
  }),
  choice: v.union([v.literal('throw'), v.object({ sitOut: seats })]),
  settings: settings.entries,
};
