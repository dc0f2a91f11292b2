import { MAX_STARTING_STAT } from '../../../../input/stats';
import { needsMedicine } from '../rules';

/** A fighter's medicines and HP in one number, which sorts by medicines and then by HP. */
export type Health = number;

/** Traits and charms can raise HP to a few times what a file may give. */
export const MAX_HP = 4 * MAX_STARTING_STAT;

// A shift gives an integer, where `**` would make every list of healths one of floats.
export const ONE_MEDICINE: Health = 1 << Math.ceil(Math.log2(MAX_HP + 1));
export const DEAD: Health = -1;

export function healthOf(hp: number, med: number): Health {
  return med * ONE_MEDICINE + hp;
}

export function medicinesOf(health: Health): number {
  return Math.floor(health / ONE_MEDICINE);
}

export function hpOf(health: Health): number {
  return health - medicinesOf(health) * ONE_MEDICINE;
}

/** The least HP that a medicine gives back. */
export function minHealing(fullHp: number): number {
  let low = 0;
  for (let high = fullHp; high - low > 1;) {
    const hp = (low + high) >> 1;
    if (needsMedicine(hp, fullHp)) low = hp;
    else high = hp;
  }
  return fullHp - low;
}

/**
 * Applies the damage to each of the ascending healths, then a medicine where one is due; survivors stay in
 * order. Once one health is safe, so are the higher ones with as many medicines, and they skip the checks.
 */
export function afterDamage(healths: readonly Health[], damage: number, fullHp: number): Health[] {
  const after = healths.slice();
  let safeBelow = 0;
  for (let at = 0; at < after.length; at++) {
    const health = healths[at]!;
    after[at] = health - damage;
    if (health < safeBelow) continue;
    const hp = health % ONE_MEDICINE;
    if (hp <= damage) after[at] = DEAD;
    else if (health > hp && needsMedicine(hp - damage, fullHp))
      after[at] = health - hp - ONE_MEDICINE + fullHp;
    else safeBelow = health - hp + ONE_MEDICINE;
  }
  return after;
}
