import { OverBudget } from '../../common/solver/budget';
import { Spread } from '../../common/fight/solver/spread';

/** The heroes with one ATK and DEF. */
export interface Build {
  readonly atk: number;
  readonly def: number;
  spread: Spread;
}

// At 16 bytes a state, and with the garbage of merging, this stays far below 500 MiB.
const MAX_STATES = 3_000_000;

/** Every way the hero may stand between two fights. Equal states are merged. */
export class Builds {
  readonly all: Build[] = [];
  private readonly byStats = new Map<string, Build>();
  private states = 0;

  add(atk: number, def: number, spread: Spread, weight: number): void {
    const stats = `${atk} ${def}`;
    let build = this.byStats.get(stats);
    if (!build) {
      build = { atk, def, spread: new Spread() };
      this.byStats.set(stats, build);
      this.all.push(build);
    }
    this.states -= build.spread.size;
    build.spread = build.spread.plus(spread, weight);
    this.states += build.spread.size;
    if (this.states > MAX_STATES) throw new OverBudget();
  }
}
