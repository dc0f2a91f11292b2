import * as v from 'valibot';
import { whole } from '../../../storage/formats/format';
import { REWARDS } from '../fight/rules';
import { ENEMY_FIELDS, FIGHT_STATE_FIELDS } from '../fight/schema';
import type { Foe, Guard } from './rules/puzzle';
import { SHOWING_RESULTS } from './rules/showing';
import { TRAIT_NAMES } from './rules/traits';

const FOE_FIELDS = { ...ENEMY_FIELDS, trait: v.optional(v.picklist(TRAIT_NAMES)) };

export const planSchema = v.pipe(v.array(whole(1)), v.readonly());
export const foeSchema: v.GenericSchema<Foe> = v.object(FOE_FIELDS);
export const guardSchema: v.GenericSchema<Guard> = v.object({ ...FOE_FIELDS, prize: v.picklist(REWARDS) });

/** All of a `Showing` but its `phase`, which each game lists. */
export const SHOWING_FIELDS = {
  ...FIGHT_STATE_FIELDS,
  blowsLeft: v.optional(whole()),
  idleTurns: v.optional(whole()),
  plan: planSchema,
  fight: whole(),
  result: v.nullable(v.picklist(SHOWING_RESULTS)),
};

/** A foe as the JSON `start` event has it. */
export function foeFields(foe: Foe | Guard): object {
  const { name, hp, atk, def, trait } = foe;
  return { name, hp, atk, def, ...('prize' in foe && { prize: foe.prize }), ...(trait && { trait }) };
}
