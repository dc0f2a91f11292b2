import { chanceToHurt, MISS_CHANCE, type Damage } from './damage';
import { DEAD, afterDamage, ONE_MEDICINE, type Health } from './health';

interface Attacked {
  readonly survivors: HealthChances;
  readonly died: number;
}

/** A full HP at which no living fighter needs a medicine. */
const NEVER_LOW = 0;

/** The chance of each health that a fighter may have, in ascending order. Sparse, as HP can be a million. */
export class HealthChances {
  constructor(
    readonly healths: Health[] = [],
    readonly chances: number[] = [],
    public total = chances.reduce((sum, chance) => sum + chance, 0),
  ) {}

  get size(): number {
    return this.healths.length;
  }

  /** The health must be no lower than any before it. */
  append(health: Health, chance: number): void {
    const last = this.healths.length - 1;
    this.total += chance;
    if (last >= 0 && this.healths[last] === health) {
      this.chances[last]! += chance;
    } else {
      this.healths.push(health);
      this.chances.push(chance);
    }
  }

  /** These chances plus `weight` times the other's. */
  plus(other: HealthChances, weight: number): HealthChances {
    const sum = new HealthChances([], [], this.total + weight * other.total);
    writeSum(this, other, weight, sum.healths, sum.chances);
    return sum;
  }

  /** With a medicine taken wherever one is due. */
  medicated(fullHp: number): HealthChances {
    if (this.size === 0 || this.healths.at(-1)! < ONE_MEDICINE) return this;
    const after = new HealthChances();
    afterDamage(this.healths, 0, fullHp).forEach((health, at) => after.append(health, this.chances[at]!));
    return after;
  }

  /** With each health changed, in any way. */
  changed(change: (health: Health) => Health): HealthChances {
    const healths = this.healths.map(change);
    const after = new HealthChances();
    for (const at of [...healths.keys()].sort((a, b) => healths[a]! - healths[b]!))
      after.append(healths[at]!, this.chances[at]!);
    return after;
  }

  /** The fighter after several attacks, with no medicine until the last is over. */
  pummelled(attack: Damage, blows: number, fullHp: number, negligible: number): Attacked {
    let after: Attacked = { survivors: this, died: 0 };
    for (let blow = 0; blow < blows; blow++) {
      const { survivors, died } = after.survivors.attacked(attack, NEVER_LOW, negligible);
      after = { survivors, died: after.died + died };
    }
    return { survivors: after.survivors.medicated(fullHp), died: after.died };
  }

  /** The fighter after one attack, or with `hurts` after one that does damage. Merges three sorted lists. */
  attacked(attack: Damage, fullHp: number, negligible: number, hurts = false): Attacked {
    const { healths, chances, size } = this;
    const { hitChance, criticalChance } = attack;
    const afterHit = afterDamage(healths, attack.hit, fullHp);
    const afterCritical = afterDamage(healths, attack.critical, fullHp);
    const keptHealths: Health[] = [];
    const keptChances: number[] = [];
    let died = 0;
    let total = 0;
    const scale = hurts ? 1 / chanceToHurt(attack) : 1;
    let miss = hurts ? size : 0;
    let hit = hurts && attack.hit === 0 ? size : 0;
    for (let critical = 0; miss < size || hit < size || critical < size;) {
      let health = miss < size ? healths[miss]! : healths[size - 1]!;
      if (hit < size && afterHit[hit]! < health) health = afterHit[hit]!;
      if (critical < size && afterCritical[critical]! < health) health = afterCritical[critical]!;
      let chance = miss < size && healths[miss] === health ? MISS_CHANCE * chances[miss++]! : 0;
      while (hit < size && afterHit[hit] === health) chance += hitChance * chances[hit++]!;
      while (critical < size && afterCritical[critical] === health)
        chance += criticalChance * chances[critical++]!;
      chance *= scale;
      if (health === DEAD) {
        died += chance;
      } else if (chance > negligible) {
        keptHealths.push(health);
        keptChances.push(chance);
        total += chance;
      }
    }
    return { survivors: new HealthChances(keptHealths, keptChances, total), died };
  }
}

/** Merges two sorted lists. The loop stands alone because V8 then takes half as long to compile it. */
function writeSum(
  { healths, chances, size }: HealthChances,
  { healths: otherHealths, chances: otherChances, size: otherSize }: HealthChances,
  weight: number,
  sumHealths: Health[],
  sumChances: number[],
): void {
  for (let at = 0, mine = 0, theirs = 0; mine < size || theirs < otherSize; at++) {
    const order = theirs === otherSize ? -1 : mine === size ? 1 : healths[mine]! - otherHealths[theirs]!;
    sumHealths[at] = order < 0 ? healths[mine]! : otherHealths[theirs]!;
    sumChances[at] =
      (order <= 0 ? chances[mine++]! : 0) + (order >= 0 ? weight * otherChances[theirs++]! : 0);
  }
}
