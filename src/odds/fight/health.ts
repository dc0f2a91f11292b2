import { MAX_STARTING_STAT } from '../../games/battle/rules';
import { needsMedicine } from '../../games/fight';

/** A fighter's medicines and HP in one number, which sorts by medicines and then by HP. */
export type Health = number;

export const ONE_MEDICINE: Health = 2 ** Math.ceil(Math.log2(MAX_STARTING_STAT + 1));
export const FALLEN: Health = -1;

const PER_MEDICINE = 1 / ONE_MEDICINE;

export function healthOf(hp: number, med: number): Health {
  return med * ONE_MEDICINE + hp;
}

export function medicinesOf(health: Health): number {
  return Math.floor(health * PER_MEDICINE);
}

export function hpOf(health: Health): number {
  return health - medicinesOf(health) * ONE_MEDICINE;
}

/** The health after the damage and after the medicine that it calls for. It keeps survivors in order. */
export function wounded(health: Health, damage: number, fullHp: number): Health {
  const med = medicinesOf(health);
  const hp = health - med * ONE_MEDICINE - damage;
  if (hp <= 0) return FALLEN;
  return med > 0 && needsMedicine(hp, fullHp) ? healthOf(fullHp, med - 1) : health - damage;
}
