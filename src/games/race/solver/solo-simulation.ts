import type { Board } from '../../common/board/board';
import type { DiceBox } from '../../../engine/dice';
import { Race, type RacePosition } from '../rules';
import type { Observed } from '../../common/solver/margins';
import { Simulation } from '../../common/solver/simulation';

/** A race in which the other player never gets a turn. */
class SoloRace extends Race {
  override step(dice: DiceBox): void {
    this.position.next = 0;
    super.step(dice);
  }
}

export class SoloSimulation extends Simulation<RacePosition> {
  private exits = 0;

  constructor(
    private readonly board: Board,
    seed: string,
  ) {
    super(seed, 1);
  }

  get soloExit(): Observed {
    return this.share(this.exits);
  }

  protected newGame(): Race {
    return new SoloRace(this.board);
  }

  protected record({ result }: RacePosition): void {
    if (result?.reason === 'exit') this.exits++;
  }
}
