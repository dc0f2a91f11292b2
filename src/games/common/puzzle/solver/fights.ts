import { isTooWeak } from '../../fight/rules';
import { attackBy, attackOn } from '../../fight/solver/damage';
import { EnemySurvival } from '../../fight/solver/enemy-survival';
import { healthOf, hpOf, medicinesOf, type Health } from '../../fight/solver/health';
import { HealthChances } from '../../fight/solver/health-chances';
import { solveFights } from '../../fight/solver/solve';
import { Budget, type SolverLimits } from '../../solver/budget';
import {
  afterOpening,
  hasOpening,
  meet,
  spoilsOf,
  startOf,
  type MetFoe,
  type Progress,
} from '../rules/encounter';
import { BOSS, guardOf, type Foe, type Gear, type Puzzle } from '../rules/puzzle';

/** The heroes who have got this far along a plan. A medicine that is due waits for the next fight's opening. */
export interface Survivors extends Progress {
  readonly states: HealthChances;
}

/** States this unlikely can be left out of a chance that is compared with `best`. */
export function negligibleBeside(best: number): number {
  return best * 1e-15;
}

const onlyTheTotal = ({ total }: HealthChances): HealthChances => new HealthChances([0], [total], total);

/** Carries a hero's chances through a puzzle's fights, and keeps what it learns of each foe for other plans. */
export class Fights {
  readonly start: Survivors;
  private readonly survivals = new Map<string, EnemySurvival>();

  constructor(
    private readonly puzzle: Puzzle,
    private readonly limits: SolverLimits = { negligible: negligibleBeside(1), budget: new Budget() },
  ) {
    const { hp, med } = puzzle.hero;
    this.start = { ...startOf(puzzle), states: new HealthChances([healthOf(hp, med)], [1]) };
  }

  /** Those who beat the guard, with its prize. */
  pastGuard(before: Survivors, number: number): Survivors {
    return this.withPrize(before, number, this.winners(before, meet(this.puzzle, before, number)));
  }

  withPrize(before: Progress, number: number, winners: HealthChances): Survivors {
    const { atk, def, hp, med } = spoilsOf(this.puzzle, before, guardOf(this.puzzle, number).prize);
    const restocked = (health: Health): Health =>
      healthOf(Math.min(this.puzzle.hero.hp, hpOf(health) + hp), medicinesOf(health) + med);
    const states = hp > 0 || med > 0 ? winners.changed(restocked) : winners;
    return { atk, def, fought: [...before.fought, number], states };
  }

  /** The chance to beat the boss, or another that a dealer tries in its place. */
  chanceAgainstBoss(before: Survivors, boss?: Foe): number {
    const puzzle = boss ? { ...this.puzzle, boss } : this.puzzle;
    return this.winners(before, meet(puzzle, before, BOSS), onlyTheTotal).total;
  }

  private winners(before: Survivors, foe: MetFoe, mergeWinners?: typeof onlyTheTotal): HealthChances {
    const opened = (health: Health): Health => {
      const { hp, med } = afterOpening(foe, { hp: hpOf(health), med: medicinesOf(health) });
      return healthOf(hp, med);
    };
    const states = hasOpening(foe) ? before.states.changed(opened) : before.states;
    return this.winnersOnceOpened(before, states, foe, mergeWinners);
  }

  /** The rest of a fight, from the start of a turn of the hero's. `foe` has the HP and the idle turns that it has left. */
  winnersOnceOpened(
    { atk, def }: Gear,
    states: HealthChances,
    foe: MetFoe,
    mergeWinners?: typeof onlyTheTotal,
  ): HealthChances {
    if (states.size === 0 || isTooWeak(atk, foe.def)) return new HealthChances();
    const fullHp = this.puzzle.hero.hp;
    const enemyAttack = attackBy(foe, def);
    const hero = { states: states.medicated(fullHp), fullHp, enemyAttack, blows: foe.blows, mergeWinners };
    return solveFights(hero, [this.survivalOf(foe, atk)], this.limits)[0]!.won;
  }

  private survivalOf(foe: MetFoe, atk: number): EnemySurvival {
    const attack = attackOn(foe, atk);
    const key = `${foe.hp} ${attack.hit} ${attack.critical} ${foe.idleTurns}`;
    let survival = this.survivals.get(key);
    if (!survival)
      this.survivals.set(key, (survival = new EnemySurvival(foe.hp, attack, this.limits, foe.idleTurns)));
    return survival;
  }
}
