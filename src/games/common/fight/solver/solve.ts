import { landingChance, type Blows } from './blows';
import { WORK_PER_ATTACK, type Downfall, type Effort } from './downfall';
import { Spread } from './spread';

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
  const landing = landingChance(enemyBlows);
  const fights = downfalls.map((downfall) => ({
    won: new Spread(),
    lost: 0,
    exposure: downfall.exposure(landing),
  }));
  let standing = spread;
  let fallen = 0;
  for (let landed = 0; ; landed++) {
    let winners: Spread | undefined;
    let goesOn = 0;
    for (const fight of fights) {
      const { exposure } = fight;
      if (exposure.more.length === landed) exposure.extend();
      budget.spend(standing.size + fight.won.size + WORK_PER_ATTACK);
      if (landed > 0) fight.lost += exposure.more[landed - 1]! * fallen;
      const ends = exposure.exactly[landed]!;
      if (ends > 0) fight.won = fight.won.plus((winners ??= kept?.(standing) ?? standing), ends);
      goesOn = Math.max(goesOn, exposure.more[landed]!);
    }
    if (goesOn * standing.total <= negligible) return fights;
    ({ standing, fallen } = standing.attacked(enemyBlows, fullHp, negligible / goesOn, true));
  }
}
