import type { Budget } from '../budget';
import type { Blows } from './blows';
import { healthOf } from './health';
import { Spread } from './spread';

/** How hard a solver tries: chances up to `negligible` are dropped. */
export interface Effort {
  readonly negligible: number;
  readonly budget: Budget;
}

/** So small that all the states a solver has time for lose less than 1e-10 together. */
export const NEGLIGIBLE_WHEN_EXACT = 1e-18;

// What an attack costs besides its states.
const WORK_PER_ATTACK = 8;

/** When an enemy falls to the hero's attacks. Worked out only as far as asked, and shared between fights. */
export class Downfall {
  private standing: Spread;
  private readonly falls: number[] = [];
  private readonly stands: number[] = [];

  constructor(
    readonly hp: number,
    readonly blows: Blows,
    private readonly effort: Effort,
  ) {
    this.standing = Spread.certain(healthOf(hp, 0));
  }

  /** The chance to fall to this attack, counting from 0. */
  fallsTo(attack: number): number {
    while (this.falls.length <= attack) this.extend();
    return this.falls[attack]!;
  }

  standsAfter(attack: number): number {
    while (this.stands.length <= attack) this.extend();
    return this.stands[attack]!;
  }

  private extend(): void {
    this.effort.budget.spend(this.standing.size + WORK_PER_ATTACK);
    const { standing, fallen } = this.standing.attacked(this.blows, this.hp, this.effort.negligible);
    this.standing = standing;
    this.falls.push(fallen);
    this.stands.push(standing.total);
  }
}

export interface FightOdds {
  /** The hero's health after a win. */
  readonly won: Spread;
  readonly lost: number;
}

/**
 * A fight from the moment the hero strikes, any medicine due having been taken. Neither side's wounds change
 * its blows, so the two are followed apart: the work is the sum of their states, not the product.
 */
export function solveFight(
  hero: Spread,
  fullHp: number,
  enemyBlows: Blows,
  downfall: Downfall,
  { negligible, budget }: Effort,
): FightOdds {
  if (enemyBlows.critical === 0) return { won: hero, lost: 0 };
  let standing = hero;
  let won = new Spread();
  let lost = 0;
  for (let round = 0; ; round++) {
    budget.spend(standing.size + won.size + WORK_PER_ATTACK);
    const falls = downfall.fallsTo(round);
    if (falls > 0) won = won.plus(standing, falls);
    const goesOn = downfall.standsAfter(round);
    if (goesOn * standing.total <= negligible) return { won, lost };
    const after = standing.attacked(enemyBlows, fullHp, negligible / goesOn);
    standing = after.standing;
    lost += goesOn * after.fallen;
  }
}
