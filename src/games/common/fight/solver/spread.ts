import { CRITICAL_CHANCE, HIT_CHANCE, landingChance, MISS_CHANCE, type Blows } from './blows';
import { FALLEN, wounded, type Health } from './health';

/** The healths that a fighter may have, rising, each with its chance. Sparse, as HP runs to a million. */
export class Spread {
  readonly healths: Health[] = [];
  readonly chances: number[] = [];
  total = 0;

  static certain(health: Health): Spread {
    const spread = new Spread();
    spread.append(health, 1);
    return spread;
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
  map(change: (health: Health) => Health): Spread {
    const changed = new Spread();
    for (let at = 0; at < this.size; at++) changed.append(change(this.healths[at]!), this.chances[at]!);
    return changed;
  }

  /** This spread and `weight` times the other. */
  plus(other: Spread, weight: number): Spread {
    const sum = new Spread();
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

  /** One attack on the fighter, or one that `lands` for certain: merges the three outcomes, each of which is already in order. */
  attacked(
    blows: Blows,
    fullHp: number,
    negligible: number,
    lands = false,
  ): { standing: Spread; fallen: number } {
    const { healths, chances, size } = this;
    const afterHit = wounded(healths, blows.hit, fullHp);
    const afterCritical = wounded(healths, blows.critical, fullHp);
    const standing = new Spread();
    let fallen = 0;
    let total = 0;
    const scale = lands ? 1 / landingChance(blows) : 1;
    let miss = lands ? size : 0;
    let hit = lands && blows.hit === 0 ? size : 0;
    for (let critical = 0; miss < size || hit < size || critical < size;) {
      let health = miss < size ? healths[miss]! : healths[size - 1]!;
      if (hit < size && afterHit[hit]! < health) health = afterHit[hit]!;
      if (critical < size && afterCritical[critical]! < health) health = afterCritical[critical]!;
      let chance = miss < size && healths[miss] === health ? MISS_CHANCE * chances[miss++]! : 0;
      while (hit < size && afterHit[hit] === health) chance += HIT_CHANCE * chances[hit++]!;
      while (critical < size && afterCritical[critical] === health)
        chance += CRITICAL_CHANCE * chances[critical++]!;
      chance *= scale;
      if (health === FALLEN) {
        fallen += chance;
      } else if (chance > negligible) {
        standing.healths.push(health);
        standing.chances.push(chance);
        total += chance;
      }
    }
    standing.total = total;
    return { standing, fallen };
  }
}
