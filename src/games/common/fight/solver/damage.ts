import { damageFrom, damageOf, damageTo, LANDING_TENTHS, OUTCOME_TENTHS, type Opponent } from '../rules';

export const MISS_CHANCE = OUTCOME_TENTHS.miss / 10;

/** The damage that one fighter's attacks do to another, and how likely each kind of attack is. */
export interface Damage {
  readonly hit: number;
  readonly critical: number;
  readonly hitChance: number;
  readonly criticalChance: number;
}

function withChances(hit: number, critical: number, tenths: number = OUTCOME_TENTHS.critical): Damage {
  return { hit, critical, hitChance: (LANDING_TENTHS - tenths) / 10, criticalChance: tenths / 10 };
}

export function attackDamage(atk: number, def: number): Damage {
  return withChances(damageOf('hit', atk, def), damageOf('critical', atk, def));
}

export function attackOn(enemy: Opponent, atk: number): Damage {
  return withChances(damageTo(enemy, 'hit', atk), damageTo(enemy, 'critical', atk), enemy.heroCriticalTenths);
}

export function attackBy(enemy: Opponent, def: number): Damage {
  return withChances(damageFrom(enemy, 'hit', def), damageFrom(enemy, 'critical', def), enemy.criticalTenths);
}

/** The chance that an attack does any damage. Assumes that a critical hit does. */
export function chanceToHurt({ hit, hitChance, criticalChance }: Damage): number {
  return hit > 0 ? hitChance + criticalChance : criticalChance;
}

export function meanDamage({ hit, critical, hitChance, criticalChance }: Damage): number {
  return hitChance * hit + criticalChance * critical;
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
