import * as v from 'valibot';
import { identifier, personName, whole } from '../../storage/formats/format';
import type { GameSchema, GameTypes } from '../../storage/formats/games';
import { artSchema, castSchema, FIGHT_STATE_FIELDS, portraitsSchema } from '../common/fight/schema';
import {
  BATTLE_PHASES,
  BATTLE_RESULTS,
  type BattleEvent,
  type BattlePosition,
  type BattleResult,
} from './rules';

export interface BattleTypes extends GameTypes {
  setup: Readonly<v.InferOutput<typeof setup>>;
  position: BattlePosition;
  event: BattleEvent;
  choice: never;
  figures: { result?: BattleResult; attacks?: number; damage?: number };
}

const setup = v.object({
  campaign: identifier,
  title: personName,
  /** Whose name goes in the top 5. */
  player: personName,
  cast: castSchema,
  portraits: portraitsSchema,
  art: v.optional(artSchema),
});
const damage = whole(0, Number.MAX_VALUE);

export const schema: GameSchema<BattleTypes> = {
  setup,
  position: v.object({
    ...FIGHT_STATE_FIELDS,
    phase: v.picklist(BATTLE_PHASES),
    defeated: whole(),
    turns: whole(),
    heroAttacks: whole(),
    damageDealt: damage,
    result: v.nullable(v.picklist(BATTLE_RESULTS)),
  }),
  figures: {
    result: v.optional(v.picklist(BATTLE_RESULTS)),
    attacks: v.optional(whole()),
    damage: v.optional(damage),
  },
};
