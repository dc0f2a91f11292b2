import { Battle, type BattlePosition, type BattleResult, type Cast } from '../rules';
import type { Observed } from '../../common/solver/margins';
import { Simulation } from '../../common/solver/simulation';

export interface ObservedBattles {
  readonly win: Observed;
  readonly slain: Observed;
  readonly tooWeak: Observed;
  readonly beats: readonly Observed[];
}

export class BattleSimulation extends Simulation<BattlePosition> {
  private readonly results: Record<BattleResult, number> = { win: 0, slain: 0, 'too-weak': 0 };
  /** How many games ended with so many enemies defeated. */
  private readonly endedAfter: Float64Array;

  constructor(
    private readonly cast: Cast,
    seed: string,
    private readonly from?: BattlePosition,
  ) {
    super(seed, cast.enemies.length);
    this.endedAfter = new Float64Array(cast.enemies.length + 1);
  }

  get win(): Observed {
    return this.share(this.results.win);
  }

  observed(): ObservedBattles {
    let past = this.games;
    const tooWeak = this.share(this.results['too-weak']);
    return {
      win: this.win,
      slain: this.share(this.results.slain),
      // With nothing seen, winning and being slain have half each already.
      tooWeak: this.games === 0 ? { ...tooWeak, value: 0 } : tooWeak,
      beats: this.cast.enemies.map((_, fight) => this.share((past -= this.endedAfter[fight]!))),
    };
  }

  protected newGame(): Battle {
    return new Battle(this.cast, this.from);
  }

  protected record({ result, defeated }: BattlePosition): void {
    if (result) this.results[result]++;
    this.endedAfter[defeated]!++;
  }
}
