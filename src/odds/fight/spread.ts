import { CRITICAL_CHANCE, HIT_CHANCE, MISS_CHANCE, type Blows } from './blows';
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
    const { healths, chances } = this;
    let mine = 0;
    for (let theirs = 0; theirs < other.healths.length; theirs++) {
      const health = other.healths[theirs]!;
      for (; mine < healths.length && healths[mine]! < health; mine++)
        sum.append(healths[mine]!, chances[mine]!);
      const own = mine < healths.length && healths[mine] === health ? chances[mine++]! : 0;
      sum.append(health, own + weight * other.chances[theirs]!);
    }
    for (; mine < healths.length; mine++) sum.append(healths[mine]!, chances[mine]!);
    return sum;
  }

  /** One attack on the fighter: merges the three outcomes, each of which is already in order. */
  attacked(
    { hit, critical }: Blows,
    fullHp: number,
    negligible: number,
  ): { standing: Spread; fallen: number } {
    const { healths, chances, size } = this;
    const standing = new Spread();
    let fallen = 0;
    if (size === 0) return { standing, fallen };
    let missAt = 0;
    let hitAt = 0;
    let criticalAt = 0;
    let afterHit = wounded(healths[0]!, hit, fullHp);
    let afterCritical = wounded(healths[0]!, critical, fullHp);
    while (missAt < size || hitAt < size || criticalAt < size) {
      let health = missAt < size ? healths[missAt]! : Infinity;
      if (afterHit < health) health = afterHit;
      if (afterCritical < health) health = afterCritical;
      let chance = missAt < size && healths[missAt] === health ? MISS_CHANCE * chances[missAt++]! : 0;
      while (afterHit === health) {
        chance += HIT_CHANCE * chances[hitAt++]!;
        afterHit = hitAt < size ? wounded(healths[hitAt]!, hit, fullHp) : Infinity;
      }
      while (afterCritical === health) {
        chance += CRITICAL_CHANCE * chances[criticalAt++]!;
        afterCritical = criticalAt < size ? wounded(healths[criticalAt]!, critical, fullHp) : Infinity;
      }
      if (health === FALLEN) fallen += chance;
      else if (chance > negligible) standing.append(health, chance);
    }
    return { standing, fallen };
  }
}
