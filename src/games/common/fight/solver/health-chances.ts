import { CRITICAL_CHANCE, HIT_CHANCE, chanceToHurt, MISS_CHANCE, type Damage } from './damage';
import { DEAD, afterDamage, type Health } from './health';

/** The chance of each health that a fighter may have, in ascending order. Sparse, as HP can be a million. */
export class HealthChances {
  readonly healths: Health[] = [];
  readonly chances: number[] = [];
  total = 0;

  static of(health: Health, chance = 1): HealthChances {
    const result = new HealthChances();
    result.append(health, chance);
    return result;
  }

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

  /** `change` must keep the healths in order. */
  map(change: (health: Health) => Health): HealthChances {
    const changed = new HealthChances();
    for (let at = 0; at < this.size; at++) changed.append(change(this.healths[at]!), this.chances[at]!);
    return changed;
  }

  /** These chances plus `weight` times the other's. */
  plus(other: HealthChances, weight: number): HealthChances {
    const sum = new HealthChances();
    const { healths, chances, size } = this;
    const { healths: otherHealths, chances: otherChances, size: otherSize } = other;
    for (let mine = 0, theirs = 0; mine < size || theirs < otherSize;) {
      if (theirs === otherSize || (mine < size && healths[mine]! < otherHealths[theirs]!)) {
        sum.healths.push(healths[mine]!);
        sum.chances.push(chances[mine++]!);
      } else {
        const own = mine < size && healths[mine] === otherHealths[theirs] ? chances[mine++]! : 0;
        sum.healths.push(otherHealths[theirs]!);
        sum.chances.push(own + weight * otherChances[theirs++]!);
      }
    }
    sum.total = this.total + weight * other.total;
    return sum;
  }

  /** The fighter after one attack, or with `hurts` after one that does damage. Merges three sorted lists. */
  attacked(
    attack: Damage,
    fullHp: number,
    negligible: number,
    hurts = false,
  ): { survivors: HealthChances; died: number } {
    const { healths, chances, size } = this;
    const afterHit = afterDamage(healths, attack.hit, fullHp);
    const afterCritical = afterDamage(healths, attack.critical, fullHp);
    const survivors = new HealthChances();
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
      while (hit < size && afterHit[hit] === health) chance += HIT_CHANCE * chances[hit++]!;
      while (critical < size && afterCritical[critical] === health)
        chance += CRITICAL_CHANCE * chances[critical++]!;
      chance *= scale;
      if (health === DEAD) {
        died += chance;
      } else if (chance > negligible) {
        survivors.healths.push(health);
        survivors.chances.push(chance);
        total += chance;
      }
    }
    survivors.total = total;
    return { survivors, died };
  }
}
