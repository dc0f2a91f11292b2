import * as v from 'valibot';
import type { Portrait } from '../../../input/portraits';
import type { Art } from '../../../input/sprites';
import { MAX_STARTING_STAT, type Cast, type Hero } from '../../../input/stats';
import { personName, whole } from '../../../storage/formats/format';

const stat = whole(0, MAX_STARTING_STAT);
export const ENEMY_FIELDS = { name: personName, hp: whole(1, MAX_STARTING_STAT), atk: stat, def: stat };

export const heroSchema = v.object({ ...ENEMY_FIELDS, med: stat });

/** A hero as the JSON `start` event has them. */
export function heroFields({ name, hp, atk, def, med }: Hero): object {
  return { name, hp, atk, def, med };
}

export const castSchema: v.GenericSchema<Cast> = v.object({
  hero: heroSchema,
  enemies: v.pipe(v.array(v.object(ENEMY_FIELDS)), v.minLength(1)),
});

const picture = { width: whole(1, 256), pixels: v.pipe(v.string(), v.maxLength(16_384)) };

export const artSchema: v.GenericSchema<Art> = v.object({
  sprites: v.array(v.object({ name: v.string(), ...picture })),
  backdrop: v.optional(v.object(picture)),
});

const artRow = v.pipe(v.string(), v.regex(/^[ -~]{0,80}$/));
const portrait: v.GenericSchema<Portrait> = v.object({ name: v.string(), art: v.array(artRow) });

export const portraitsSchema = v.pipe(v.array(portrait), v.readonly());

export const FIGHT_STATE_FIELDS = {
  hp: whole(),
  atk: whole(),
  def: whole(),
  med: whole(),
  enemyHp: whole(),
  heroTurn: v.boolean(),
};
