import { MAX_STARTING_STAT } from '../../../battle/rules';
import { needsMedicine } from '../rules';

/** A fighter's medicines and HP in one number, which sorts by medicines and then by HP. */
export type Health = number;

export const ONE_MEDICINE: Health = 2 ** Math.ceil(Math.log2(MAX_STARTING_STAT + 1));
export const FALLEN: Health = -1;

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
export function leastHealed(fullHp: number): number {
  let taken = 0;
  for (let spared = fullHp; spared - taken > 1;) {
    const hp = (taken + spared) >> 1;
    if (needsMedicine(hp, fullHp)) taken = hp;
    else spared = hp;
  }
  return fullHp - taken;
}

/**
 * Rising healths after the damage and after any medicine that it calls for. The survivors stay in order.
 * Most healths are far from danger, and once one is, so are the higher ones with as many medicines.
 */
export function wounded(healths: readonly Health[], damage: number, fullHp: number): Health[] {
  const after = healths.slice();
  let safeBelow = 0;
  for (let at = 0; at < after.length; at++) {
    const health = healths[at]!;
    after[at] = health - damage;
    if (health < safeBelow) continue;
    const hp = health % ONE_MEDICINE;
    if (hp <= damage) after[at] = FALLEN;
    else if (health > hp && needsMedicine(hp - damage, fullHp))
      after[at] = health - hp - ONE_MEDICINE + fullHp;
    else safeBelow = health - hp + ONE_MEDICINE;
  }
  return after;
}
