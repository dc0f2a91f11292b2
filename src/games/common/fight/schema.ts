import * as v from 'valibot';
import { MAX_STARTING_STAT, type Cast } from '../../../input/stats';
import { personName, whole } from '../../../storage/formats/format';

const stat = whole(0, MAX_STARTING_STAT);
const fighter = { name: personName, hp: whole(1, MAX_STARTING_STAT), atk: stat, def: stat };

export const castSchema: v.GenericSchema<Cast> = v.object({
  hero: v.object({ ...fighter, med: stat }),
  enemies: v.pipe(v.array(v.object(fighter)), v.minLength(1)),
});

export const FIGHT_STATE_FIELDS = {
  hp: whole(),
  atk: whole(),
  def: whole(),
  med: whole(),
  enemyHp: whole(),
  heroTurn: v.boolean(),
};
