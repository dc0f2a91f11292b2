import { damageOf, OUTCOME_TENTHS } from '../rules';

export const HIT_CHANCE = OUTCOME_TENTHS.hit / 10;
export const CRITICAL_CHANCE = OUTCOME_TENTHS.critical / 10;
export const MISS_CHANCE = OUTCOME_TENTHS.miss / 10;

/** The damage that one fighter's attacks do to another. */
export interface Damage {
  readonly hit: number;
  readonly critical: number;
}

export function attackDamage(atk: number, def: number): Damage {
  return { hit: damageOf('hit', atk, def), critical: damageOf('critical', atk, def) };
}

/** The chance that an attack does any damage. Assumes that a critical hit does. */
export function chanceToHurt({ hit }: Damage): number {
  return hit > 0 ? HIT_CHANCE + CRITICAL_CHANCE : CRITICAL_CHANCE;
}

export function meanDamage({ hit, critical }: Damage): number {
  return HIT_CHANCE * hit + CRITICAL_CHANCE * critical;
}

// The bounds below fail with a chance of at most e^-40, which is lost in rounding when added to 1.
const TAIL_EXPONENT = 40;

/** How far the total damage of many attacks can be from a mean of about `damage` (Chernoff's bounds). */
function maxDeviation(damage: number, { critical }: Damage): number {
  const tail = TAIL_EXPONENT * critical;
  return tail + Math.sqrt(tail * tail + 2 * tail * damage);
}

/** An upper bound on the attacks needed to deal `damage`. Infinite if they do none. */
export function maxAttacksToDeal(damage: number, attack: Damage): number {
  if (attack.critical === 0) return Infinity;
  return Math.ceil((damage + maxDeviation(damage, attack)) / meanDamage(attack));
}

/** An upper bound on the total damage of this many attacks. */
export function maxDamageOf(attacks: number, attack: Damage): number {
  const mean = attacks * meanDamage(attack);
  return mean + maxDeviation(mean, attack);
}
