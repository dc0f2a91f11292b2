import { enemyOfFight, type Cast } from '../rules';
import { isTooWeak, needsMedicine } from '../../common/fight/rules';
import { attacksSurelyDealing, blowsOf, mostDamageOf, type Blows } from '../../common/fight/solver/blows';
import { hpOf, leastHealed, medicinesOf, type Health } from '../../common/fight/solver/health';

/** The worst of the enemies from each fight to the last, which tells what can no longer matter. */
export class Threats {
  private readonly fights: number;
  private readonly fullHp: number;
  private readonly leastHealed: number;
  private readonly totalHp: Float64Array;
  private readonly topAtk: Int32Array;
  private readonly topDef: Int32Array;
  private readonly oneHitAtk: Int32Array;

  constructor(cast: Cast) {
    this.fights = cast.enemies.length;
    this.fullHp = cast.hero.hp;
    this.leastHealed = leastHealed(this.fullHp);
    this.totalHp = new Float64Array(this.fights + 1);
    this.topAtk = new Int32Array(this.fights + 1);
    this.topDef = new Int32Array(this.fights + 1);
    this.oneHitAtk = new Int32Array(this.fights + 1);
    for (let fight = this.fights - 1; fight >= 0; fight--) {
      const { hp, atk, def } = enemyOfFight(cast, fight)!;
      this.totalHp[fight] = hp + this.totalHp[fight + 1]!;
      this.topAtk[fight] = Math.max(atk, this.topAtk[fight + 1]!);
      this.topDef[fight] = Math.max(def, this.topDef[fight + 1]!);
      this.oneHitAtk[fight] = Math.max(hp + def, this.oneHitAtk[fight + 1]!);
    }
  }

  /** ATK beyond what fells every enemy in one hit is as good as that. */
  usefulAtk(atk: number, fight: number): number {
    return Math.min(atk, this.oneHitAtk[fight]!);
  }

  /** DEF beyond what stops every critical hit is as good as that. */
  usefulDef(def: number, fight: number): number {
    return Math.min(def, blowsOf(this.topAtk[fight]!, 0).critical);
  }

  /** A test for the healths with which a hero surely wins this fight and all after it, even unrewarded. */
  sureToWin(atk: number, def: number, fight: number): (health: Health) => boolean {
    if (isTooWeak(atk, this.topDef[fight]!)) return () => false;
    const dealt = blowsOf(atk, this.topDef[fight]!);
    const taken = blowsOf(this.topAtk[fight]!, def);
    const overkill = (this.fights - fight) * dealt.critical;
    const damage = mostDamageOf(attacksSurelyDealing(this.totalHp[fight]! + overkill, dealt), taken);
    return (health) => this.endurance(health, taken) > damage;
  }

  /** The least damage that fells a hero. */
  endurance(health: Health, taken: Blows): number {
    // Medicines count only if no blow can kill a hero who is too well to take one.
    const perMedicine = needsMedicine(taken.critical, this.fullHp) ? this.leastHealed : 0;
    return hpOf(health) + medicinesOf(health) * perMedicine;
  }
}
