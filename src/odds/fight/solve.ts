import type { Budget } from '../budget';
import type { Blows } from './blows';
import { healthOf } from './health';
import { Spread } from './spread';

/** How hard a solver tries: chances up to `negligible` are dropped. */
export interface Effort {
  readonly negligible: number;
  readonly budget: Budget;
}

/** So small that all the states a solver has time for lose less than 1e-9 together. */
export const NEGLIGIBLE_WHEN_EXACT = 1e-17;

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
  won: Spread;
  lost: number;
}

export interface FightingHero {
  /** At the first blow, any medicine due having been taken. */
  readonly spread: Spread;
  readonly fullHp: number;
  readonly enemyBlows: Blows;
  /** Merges winners whose differences will not matter afterwards. */
  readonly kept?: (winners: Spread) => Spread;
}

/**
 * A fight in which the hero strikes first, for each of the downfalls. Neither side's wounds change its blows,
 * so the two are followed apart: the work is the sum of their states, not the product.
 */
export function solveFights(
  { spread, fullHp, enemyBlows, kept }: FightingHero,
  downfalls: readonly Downfall[],
  { negligible, budget }: Effort,
): FightOdds[] {
  if (enemyBlows.critical === 0) return downfalls.map(() => ({ won: spread, lost: 0 }));
  const fights = downfalls.map(() => ({ won: new Spread(), lost: 0 }));
  let standing = spread;
  let fallen = 0;
  for (let round = 0; ; round++) {
    let winners: Spread | undefined;
    let goesOn = 0;
    for (let index = 0; index < fights.length; index++) {
      const fight = fights[index]!;
      const downfall = downfalls[index]!;
      budget.spend(standing.size + fight.won.size + WORK_PER_ATTACK);
      if (round > 0) fight.lost += downfall.standsAfter(round - 1) * fallen;
      const falls = downfall.fallsTo(round);
      if (falls > 0) fight.won = fight.won.plus((winners ??= kept?.(standing) ?? standing), falls);
      goesOn = Math.max(goesOn, downfall.standsAfter(round));
    }
    if (goesOn * standing.total <= negligible) return fights;
    ({ standing, fallen } = standing.attacked(enemyBlows, fullHp, negligible / goesOn));
  }
}
