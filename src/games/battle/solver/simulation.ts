import type { Cast } from '../../../input/stats';
import type { Observed } from '../../common/solver/margins';
import { Simulation } from '../../common/solver/simulation';
import { Battle, type BattlePosition } from '../rules';

export type ObservedBattles = Record<'win' | 'slain' | 'tooWeak', Observed> & { beats: Observed[] };

export class BattleSimulation extends Simulation<BattlePosition> {
  private slain = 0;
  /** The number of games that ended with each number of enemies defeated. */
  private readonly endedAfter: Float64Array;

  constructor(
    private readonly cast: Cast,
    seed: string,
    private readonly from?: BattlePosition,
  ) {
    super(seed, cast.enemies.length);
    this.endedAfter = new Float64Array(cast.enemies.length + 1);
  }

  observed(): ObservedBattles {
    let remaining = this.games;
    const tooWeak = this.share(this.games - this.wins - this.slain);
    return {
      win: this.win,
      slain: this.share(this.slain),
      // With no games, `win` and `slain` are 0.5 each, and the three must add up to 1.
      tooWeak: this.games === 0 ? { ...tooWeak, value: 0 } : tooWeak,
      beats: this.cast.enemies.map((_, fight) => this.share((remaining -= this.endedAfter[fight]!))),
    };
  }

  protected newGame(): Battle {
    return new Battle(this.cast, this.from);
  }

  protected record({ result, defeated }: BattlePosition): void {
    if (result === 'win') this.wins++;
    if (result === 'slain') this.slain++;
    this.endedAfter[defeated]!++;
  }
}
