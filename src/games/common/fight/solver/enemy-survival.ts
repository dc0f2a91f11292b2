import type { SolverLimits } from '../../solver/budget';
import type { Damage } from './damage';
import { healthOf } from './health';
import { HealthChances } from './health-chances';

/** Small enough that all the states dropped in one solve add up to less than 1e-9. */
export const NEGLIGIBLE_WHEN_EXACT = 1e-17;

// The fixed cost of an attack in budget units, on top of one unit for each state.
export const WORK_PER_ATTACK = 8;

/** How many of the hero's attacks an enemy survives. Computed on demand, and shared between fights. */
export class EnemySurvival {
  /** By the enemy's attacks so far: the chance that it dies before its next, and the chance that it lives to make it. */
  readonly diesAt: number[] = [];
  readonly aliveAfter: number[] = [];
  private survivors: HealthChances;
  private readonly byHurtChance = new Map<number, DamagingAttacks>();

  constructor(
    readonly hp: number,
    readonly attack: Damage,
    private readonly limits: SolverLimits,
    private readonly idleTurns = 0,
  ) {
    this.survivors = new HealthChances([healthOf(hp, 0)], [1]);
  }

  /** Counts this enemy's own attacks, each of which does damage with `hurtChance`. */
  counts(hurtChance: number): DamagingAttacks {
    const counts = this.byHurtChance.get(hurtChance) ?? new DamagingAttacks(this, hurtChance, this.limits);
    this.byHurtChance.set(hurtChance, counts);
    return counts;
  }

  /** Computes the hero's attacks up to the enemy's next. */
  extend(): void {
    let dies = 0;
    for (let left = this.diesAt.length === 0 ? this.idleTurns : 0; left >= 0; left--) {
      this.limits.budget.spend(this.survivors.size + WORK_PER_ATTACK);
      const { survivors, died } = this.survivors.attacked(this.attack, this.hp, this.limits.negligible);
      this.survivors = survivors;
      dies += died;
    }
    this.diesAt.push(dies);
    this.aliveAfter.push(this.survivors.total);
  }
}

/**
 * How many damaging attacks an enemy makes before it dies, if the hero lives that long. Counting these
 * instead of rounds skips the rounds in which the hero is not hurt, which are most of a very long fight.
 */
class DamagingAttacks {
  /** By count: the chance of exactly that many damaging attacks, and the chance of more. */
  readonly exactly: number[] = [];
  readonly more: number[] = [];
  /** `row[i]` is the chance that the enemy's first `first + i` attacks give exactly the latest count. */
  private row: number[] = [];
  private first = -1;

  constructor(
    private readonly survival: EnemySurvival,
    private readonly hurtChance: number,
    private readonly limits: SolverLimits,
  ) {}

  /** Computes the next count. */
  extend(): void {
    const { survival, hurtChance, row: earlier } = this;
    const { negligible, budget } = this.limits;
    const row: number[] = [];
    const first = ++this.first;
    let chance = 0;
    let exactly = 0;
    let more = 0;
    for (let at = 0; ; at++) {
      const arriving = at < earlier.length ? hurtChance * earlier[at]! : 0;
      chance = first + at === 0 ? 1 : (1 - hurtChance) * chance + arriving;
      while (survival.aliveAfter.length <= first + at) survival.extend();
      const aliveAfter = survival.aliveAfter[first + at]!;
      exactly += chance * survival.diesAt[first + at]!;
      more += chance * aliveAfter * hurtChance;
      if (row.length === 0 && chance <= negligible) this.first++;
      else row.push(chance);
      if (at >= earlier.length - 1 && chance * aliveAfter <= negligible) break;
    }
    budget.spend(row.length);
    this.row = row;
    this.exactly.push(exactly);
    this.more.push(more);
  }
}
