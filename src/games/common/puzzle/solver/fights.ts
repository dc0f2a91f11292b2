import type { Enemy, Hero } from '../../../../input/stats';
import { isTooWeak } from '../../fight/rules';
import { attackDamage } from '../../fight/solver/damage';
import { EnemySurvival } from '../../fight/solver/enemy-survival';
import { afterDamage, healthOf, ONE_MEDICINE } from '../../fight/solver/health';
import { HealthChances } from '../../fight/solver/health-chances';
import { solveFights } from '../../fight/solver/solve';
import type { SolverLimits } from '../../solver/budget';
import { withPrize, type Gear, type Guard } from '../rules/puzzle';

/** The heroes who have got this far along a plan. */
export interface Survivors extends Gear {
  readonly states: HealthChances;
}

/** States this unlikely can be left out of a chance that is compared with `best`. */
export function negligibleBeside(best: number): number {
  return best * 1e-15;
}

const onlyTheTotal = ({ total }: HealthChances): HealthChances => new HealthChances([0], [total], total);

/** Carries a hero's chances through fights. What it learns of a foe serves every plan. */
export class Fights {
  readonly start: Survivors;
  private readonly survivals = new Map<Enemy, Map<number, EnemySurvival>>();

  constructor(
    private readonly hero: Hero,
    private readonly limits: SolverLimits,
  ) {
    const { hp, atk, def, med } = hero;
    this.start = { atk, def, states: new HealthChances([healthOf(hp, med)], [1]) };
  }

  /** Those who beat the guard, with its prize. */
  pastGuard(before: Survivors, guard: Guard): Survivors {
    return this.withPrize({ ...before, states: this.winners(before, guard) }, guard);
  }

  withPrize(winners: Survivors, { prize }: Guard): Survivors {
    const { atk, def } = withPrize(winners, prize);
    return { atk, def, states: prize === 'medicine' ? this.withMedicine(winners.states) : winners.states };
  }

  chanceAgainst(before: Survivors, boss: Enemy): number {
    return this.winners(before, boss, onlyTheTotal).total;
  }

  winners({ atk, def, states }: Survivors, foe: Enemy, mergeWinners?: typeof onlyTheTotal): HealthChances {
    if (states.size === 0 || isTooWeak(atk, foe.def)) return new HealthChances();
    const hero = { states, fullHp: this.hero.hp, enemyAttack: attackDamage(foe.atk, def), mergeWinners };
    return solveFights(hero, [this.survivalOf(foe, atk)], this.limits)[0]!.won;
  }

  /** Whoever is low takes it before their next attack. */
  private withMedicine({ healths, chances }: HealthChances): HealthChances {
    const states = new HealthChances();
    const holding = healths.map((health) => health + ONE_MEDICINE);
    afterDamage(holding, 0, this.hero.hp).forEach((health, at) => states.append(health, chances[at]!));
    return states;
  }

  private survivalOf(foe: Enemy, atk: number): EnemySurvival {
    let byAtk = this.survivals.get(foe);
    if (!byAtk) this.survivals.set(foe, (byAtk = new Map()));
    let survival = byAtk.get(atk);
    if (!survival)
      byAtk.set(atk, (survival = new EnemySurvival(foe.hp, attackDamage(atk, foe.def), this.limits)));
    return survival;
  }
}
