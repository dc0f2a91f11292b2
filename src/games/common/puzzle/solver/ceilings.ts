import { MAX_STARTING_STAT } from '../../../../input/stats';
import { hpOf, medicinesOf } from '../../fight/solver/health';
import { HealthChances } from '../../fight/solver/health-chances';
import { withPrize, type Gear, type Guard, type Puzzle } from '../rules/puzzle';
import type { Fights, Survivors } from './fights';

/**
 * The most that a plan can still reach: as if the guards to come cost nothing, and each medicine were a whole further
 * life. Counted so, more HP, ATK or DEF is never worse, which is not true of a medicine that waits for 30%.
 */
export class Ceilings {
  private readonly mostHp: number;
  private readonly byGear = new Map<string, HealthChances>();

  constructor(
    private readonly puzzle: Puzzle,
    private readonly fights: Fights,
  ) {
    const { hero, guards, limit } = puzzle;
    const medicines = Math.min(limit, guards.filter(({ prize }) => prize === 'medicine').length);
    this.mostHp = hero.hp * (1 + hero.med + medicines);
  }

  /** For heroes who may still fight `picks` of the guards that are `left`. */
  of(survivors: Survivors, left: readonly Guard[], picks: number): number {
    if (this.mostHp > MAX_STARTING_STAT) return survivors.states.total;
    const kept = (wanted: string): number => left.filter(({ prize }) => prize === wanted).length;
    const [swords, shields, medicines] = [kept('sword'), kept('shield'), kept('medicine')];
    let most = 0;
    let armed: Gear = survivors;
    for (let sword = 0; sword <= Math.min(swords, picks); sword++, armed = withPrize(armed, 'sword')) {
      let gear = armed;
      for (
        let shield = 0;
        shield <= Math.min(shields, picks - sword);
        shield++, gear = withPrize(gear, 'shield')
      )
        most = Math.max(
          most,
          this.against(survivors.states, gear, Math.min(medicines, picks - sword - shield)),
        );
    }
    return most;
  }

  private against({ healths, chances }: HealthChances, gear: Gear, moreMedicines: number): number {
    const winners = this.winnersWith(gear);
    let chance = 0;
    let affordable = 0;
    // Both lists are in order, so each stronger hero adds the next dearer wins.
    for (let at = 0, win = winners.size - 1; at < healths.length; at++) {
      const hp = hpOf(healths[at]!) + (medicinesOf(healths[at]!) + moreMedicines) * this.puzzle.hero.hp;
      while (win >= 0 && this.mostHp - winners.healths[win]! < hp) affordable += winners.chances[win--]!;
      chance += chances[at]! * affordable;
    }
    return chance;
  }

  /** What the boss leaves of a hero with the most HP there can be. */
  private winnersWith({ atk, def }: Gear): HealthChances {
    const key = `${atk} ${def}`;
    const winners =
      this.byGear.get(key) ??
      this.fights.winners({ atk, def, states: new HealthChances([this.mostHp], [1]) }, this.puzzle.boss);
    this.byGear.set(key, winners);
    return winners;
  }
}
