import type { SolverLimits } from '../../solver/budget';
import { chanceToHurt, type Damage } from './damage';
import { WORK_PER_ATTACK, type EnemySurvival } from './enemy-survival';
import { HealthChances } from './health-chances';

interface FightOdds {
  /** The hero's health after a win. */
  won: HealthChances;
  lost: number;
}

interface FightingHero {
  /** At the first attack, after taking any medicine that is due. */
  readonly states: HealthChances;
  readonly fullHp: number;
  readonly enemyAttack: Damage;
  /** The enemy's attacks in each turn. */
  readonly blows?: number;
  /** Merges the winning states that the caller need not tell apart, to save work. */
  readonly mergeWinners?: (winners: HealthChances) => HealthChances;
}

/**
 * Solves one fight for each of `survivals`, with the hero attacking first. Damage does not depend on HP, so
 * each side is computed separately, and the work is the sum of their states instead of the product.
 */
export function solveFights(
  { states, fullHp, enemyAttack, blows = 1, mergeWinners }: FightingHero,
  survivals: readonly EnemySurvival[],
  { negligible, budget }: SolverLimits,
): FightOdds[] {
  if (enemyAttack.critical === 0) return survivals.map(() => ({ won: states, lost: 0 }));
  // A turn of several blows is counted whether or not it hurts.
  const hurtChance = blows > 1 ? 1 : chanceToHurt(enemyAttack);
  const fights = survivals.map((survival) => ({
    won: new HealthChances(),
    lost: 0,
    counts: survival.counts(hurtChance),
  }));
  let survivors = states;
  let died = 0;
  for (let count = 0; ; count++) {
    let winners: HealthChances | undefined;
    let continues = 0;
    for (const fight of fights) {
      const { counts } = fight;
      if (counts.more.length === count) counts.extend();
      budget.spend(survivors.size + fight.won.size + WORK_PER_ATTACK);
      if (count > 0) fight.lost += counts.more[count - 1]! * died;
      const ends = counts.exactly[count]!;
      if (ends > 0) fight.won = fight.won.plus((winners ??= mergeWinners?.(survivors) ?? survivors), ends);
      continues = Math.max(continues, counts.more[count]!);
    }
    if (continues * survivors.total <= negligible) return fights;
    ({ survivors, died } =
      blows > 1
        ? survivors.pummelled(enemyAttack, blows, fullHp, negligible / continues)
        : survivors.attacked(enemyAttack, fullHp, negligible / continues, true));
  }
}
