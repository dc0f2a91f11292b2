import { OverBudget } from '../../common/solver/budget';
import { HealthChances } from '../../common/fight/solver/health-chances';

/** The hero's possible states that share one ATK and DEF. */
export interface HeroGroup {
  readonly atk: number;
  readonly def: number;
  states: HealthChances;
}

// At 16 bytes a state, and with the garbage of merging, this stays far below 500 MiB.
const MAX_STATES = 3_000_000;

/** Every state that the hero may be in between two fights, with its chance. Equal states are merged. */
export class HeroStates {
  readonly all: HeroGroup[] = [];
  private readonly byStats = new Map<string, HeroGroup>();
  private size = 0;

  add(atk: number, def: number, states: HealthChances, weight: number): void {
    const stats = `${atk} ${def}`;
    let group = this.byStats.get(stats);
    if (!group) {
      group = { atk, def, states: new HealthChances() };
      this.byStats.set(stats, group);
      this.all.push(group);
    }
    this.size -= group.states.size;
    group.states = group.states.plus(states, weight);
    this.size += group.states.size;
    if (this.size > MAX_STATES) throw new OverBudget();
  }
}
