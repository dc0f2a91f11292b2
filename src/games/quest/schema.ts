import * as v from 'valibot';
import { day, personName, whole } from '../../storage/formats/format';
import type { GameSchema, GameTypes } from '../../storage/formats/games';
import { DIE_SIDES } from '../common/board/moves';
import { boardSchema, cellSchema } from '../common/board/schema';
import { REWARDS } from '../common/fight/rules';
import { FIGHT_STATE_FIELDS } from '../common/fight/schema';
import { QUEST_PHASES, type QuestEvent, type QuestPosition } from './rules';
import { MAX_CARRIED, QUEST_BOARD } from './rules/world';
import type { Review } from './solver/review';
import type { QuestSolution } from './solver/solution';

export type QuestSetup = Readonly<v.InferOutput<typeof setup>>;

export interface QuestTypes extends GameTypes {
  setup: QuestSetup;
  position: QuestPosition;
  event: QuestEvent;
  /** The index of a die or of a reward. */
  choice: number;
  figures: { turns?: number };
  solution: QuestSolution;
  review: Review;
}

/** `day` is the date of a daily quest. */
const setup = v.object({ board: boardSchema(QUEST_BOARD), name: personName, day: v.nullable(day) });
const carriedItems = whole(0, MAX_CARRIED);
const settings = v.object({ knowsQuest: v.optional(v.boolean(), false) });

export const questSettings = v.parser(settings);

export const schema: GameSchema<QuestTypes> = {
  setup,
  position: v.object({
    ...FIGHT_STATE_FIELDS,
    med: carriedItems,
    phase: v.picklist(QUEST_PHASES),
    cell: cellSchema,
    swords: carriedItems,
    shields: carriedItems,
    turns: whole(),
    dice: v.strictTuple([whole(1, DIE_SIDES), whole(1, DIE_SIDES)]),
  }),
  choice: whole(0, REWARDS.length - 1),
  figures: { turns: v.optional(whole()) },
  settings: settings.entries,
};
