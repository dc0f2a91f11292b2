import { hpOf, MAX_HP, medicinesOf } from '../../fight/solver/health';
import { HealthChances } from '../../fight/solver/health-chances';
import { meet, rallyFor, rallyOf, spoilsOf, type MetFoe } from '../rules/encounter';
import { BOSS, guardOf, guardsLeft, type Gear, type Puzzle } from '../rules/puzzle';
import type { Fights, Survivors } from './fights';

/**
 * The most that a plan can still reach: as if the guards to come cost nothing, each medicine were a whole further
 * life, and the boss got no worse than it is now and had no opening. Counted so, more HP, ATK or DEF is never worse,
 * which is not true of a medicine that waits for 30%, nor against a mirror.
 */
export class Ceilings {
  private readonly mostHp: number;
  /** What a medicine prize is worth in HP, and what any prize heals. */
  private readonly medicineHp: number;
  private readonly healing: number;
  private readonly byBoss = new Map<string, HealthChances>();

  constructor(
    private readonly puzzle: Puzzle,
    private readonly fights: Fights,
  ) {
    const { hero, guards, limit } = puzzle;
    const medicines = Math.min(limit, guards.filter(({ prize }) => prize === 'medicine').length);
    const { med, hp } = spoilsOf(puzzle, hero, 'medicine');
    [this.medicineHp, this.healing] = [med * hero.hp, hp];
    this.mostHp = hero.hp * (1 + hero.med) + medicines * this.medicineHp + limit * this.healing;
  }

  /** For heroes who may still fight `picks` more guards. */
  of(survivors: Survivors, picks: number): number {
    if (this.mostHp > MAX_HP) return survivors.states.total;
    const { puzzle } = this;
    const kept = { sword: 0, shield: 0, medicine: 0 };
    let rally = rallyFor(puzzle, survivors.fought, BOSS);
    for (const number of picks > 0 ? guardsLeft(puzzle, survivors.fought) : []) {
      kept[guardOf(puzzle, number).prize]++;
      rally -= rallyOf(guardOf(puzzle, number));
    }
    const boss = meet(puzzle, survivors, BOSS, rally);
    let most = 0;
    for (let swords = 0; swords <= Math.min(kept.sword, picks); swords++) {
      for (let shields = 0; shields <= Math.min(kept.shield, picks - swords); shields++) {
        const medicines = Math.min(kept.medicine, picks - swords - shields);
        // The swords come last, where they multiply the ATK that a charm adds after each guard.
        let gear: Gear = survivors;
        for (let at = 0; at < medicines + shields + swords; at++)
          gear = spoilsOf(
            puzzle,
            gear,
            at < medicines ? 'medicine' : at < medicines + shields ? 'shield' : 'sword',
          );
        const moreHp = medicines * this.medicineHp + picks * this.healing;
        most = Math.max(most, this.against(survivors.states, this.winnersWith(gear, boss), moreHp));
      }
    }
    return most;
  }

  private against({ healths, chances }: HealthChances, winners: HealthChances, moreHp: number): number {
    let chance = 0;
    let affordable = 0;
    // Both lists are in order, so each stronger hero adds the next dearer wins.
    for (let at = 0, win = winners.size - 1; at < healths.length; at++) {
      const hp = hpOf(healths[at]!) + medicinesOf(healths[at]!) * this.puzzle.hero.hp + moreHp;
      while (win >= 0 && this.mostHp - winners.healths[win]! < hp) affordable += winners.chances[win--]!;
      chance += chances[at]! * affordable;
    }
    return chance;
  }

  /** What the boss leaves of a hero with the most HP there can be. */
  private winnersWith(gear: Gear, boss: MetFoe): HealthChances {
    const key = `${gear.atk} ${gear.def} ${boss.hp} ${boss.atk}`;
    let winners = this.byBoss.get(key);
    if (!winners) {
      winners = this.fights.winnersOnceOpened(gear, new HealthChances([this.mostHp], [1]), boss);
      this.byBoss.set(key, winners);
    }
    return winners;
  }
}
