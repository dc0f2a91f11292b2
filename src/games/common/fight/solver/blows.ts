import { damageOf, OUTCOME_TENTHS } from '../rules';

export const HIT_CHANCE = OUTCOME_TENTHS.hit / 10;
export const CRITICAL_CHANCE = OUTCOME_TENTHS.critical / 10;
export const MISS_CHANCE = OUTCOME_TENTHS.miss / 10;

/** The damage that one fighter's attacks do to another. */
export interface Blows {
  readonly hit: number;
  readonly critical: number;
}

export function blowsOf(atk: number, def: number): Blows {
  return { hit: damageOf('hit', atk, def), critical: damageOf('critical', atk, def) };
}

/** The chance that an attack does any damage, given that a critical hit does. */
export function landingChance({ hit }: Blows): number {
  return hit > 0 ? HIT_CHANCE + CRITICAL_CHANCE : CRITICAL_CHANCE;
}

function meanDamage({ hit, critical }: Blows): number {
  return HIT_CHANCE * hit + CRITICAL_CHANCE * critical;
}

// "Surely" below means: but for a chance of e^-40, which a double cannot tell from none beside 1.
const SURENESS = 40;

/** By Chernoff's bounds, a total of blows surely stays this close to a mean of about `damage`. */
function leeway(damage: number, { critical }: Blows): number {
  const slack = SURENESS * critical;
  return slack + Math.sqrt(slack * slack + 2 * slack * damage);
}

/** A number of attacks that surely deals the damage; infinite for harmless blows. */
export function attacksSurelyDealing(damage: number, blows: Blows): number {
  return blows.critical === 0 ? Infinity : Math.ceil((damage + leeway(damage, blows)) / meanDamage(blows));
}

/** Damage that so many attacks surely do not exceed. */
export function mostDamageOf(attacks: number, blows: Blows): number {
  const mean = attacks * meanDamage(blows);
  return mean + leeway(mean, blows);
}
