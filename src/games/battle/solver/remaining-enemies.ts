import type { Cast } from '../../../input/stats';
import { isTooWeak, needsMedicine } from '../../common/fight/rules';
import { attackDamage, maxAttacksToDeal, maxDamageOf, type Damage } from '../../common/fight/solver/damage';
import { hpOf, medicinesOf, minHealing, type Health } from '../../common/fight/solver/health';
import { enemyOfFight } from '../rules';

/** The highest stats among the enemies from each fight on. The solver uses them to merge and skip states. */
export class RemainingEnemies {
  private readonly fights: number;
  private readonly fullHp: number;
  private readonly minHealing: number;
  private readonly totalHp: Float64Array;
  private readonly maxAtk: Int32Array;
  private readonly maxDef: Int32Array;
  private readonly oneHitAtk: Int32Array;

  constructor(cast: Cast) {
    this.fights = cast.enemies.length;
    this.fullHp = cast.hero.hp;
    this.minHealing = minHealing(this.fullHp);
    this.totalHp = new Float64Array(this.fights + 1);
    this.maxAtk = new Int32Array(this.fights + 1);
    this.maxDef = new Int32Array(this.fights + 1);
    this.oneHitAtk = new Int32Array(this.fights + 1);
    for (let fight = this.fights - 1; fight >= 0; fight--) {
      const { hp, atk, def } = enemyOfFight(cast, fight)!;
      this.totalHp[fight] = hp + this.totalHp[fight + 1]!;
      this.maxAtk[fight] = Math.max(atk, this.maxAtk[fight + 1]!);
      this.maxDef[fight] = Math.max(def, this.maxDef[fight + 1]!);
      this.oneHitAtk[fight] = Math.max(hp + def, this.oneHitAtk[fight + 1]!);
    }
  }

  /** Caps ATK at the value that kills every remaining enemy in one hit. */
  usefulAtk(atk: number, fight: number): number {
    return Math.min(atk, this.oneHitAtk[fight]!);
  }

  /** Caps DEF at the value that blocks every remaining enemy's critical hit. */
  usefulDef(def: number, fight: number): number {
    return Math.min(def, attackDamage(this.maxAtk[fight]!, 0).critical);
  }

  /** Returns a test of whether a health is enough to win every remaining fight, even with no rewards. */
  sureToWin(atk: number, def: number, fight: number): (health: Health) => boolean {
    if (isTooWeak(atk, this.maxDef[fight]!)) return () => false;
    const dealt = attackDamage(atk, this.maxDef[fight]!);
    const taken = attackDamage(this.maxAtk[fight]!, def);
    const overkill = (this.fights - fight) * dealt.critical;
    const damage = maxDamageOf(maxAttacksToDeal(this.totalHp[fight]! + overkill, dealt), taken);
    return (health) => this.minDamageToKill(health, taken) > damage;
  }

  /** A lower bound on the total damage that kills the hero. */
  minDamageToKill(health: Health, taken: Damage): number {
    // Medicines count only if no single attack can kill a hero whose HP is too high to take one.
    const perMedicine = needsMedicine(taken.critical, this.fullHp) ? this.minHealing : 0;
    return hpOf(health) + medicinesOf(health) * perMedicine;
  }
}
