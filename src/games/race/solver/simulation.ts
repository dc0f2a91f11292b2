import { SeededDice, type DiceBox } from '../../../engine/dice';
import type { Board } from '../../common/board/board';
import { observedMean, type Observed } from '../../common/solver/margins';
import { Simulation } from '../../common/solver/simulation';
import { Race, type RacePosition } from '../rules';
import { randomRaceBoard } from '../rules/boards';
import type { Difficulty } from '../rules/difficulty';

export type ObservedRaces = Record<'firstPlayerWins' | 'endsAtExit' | 'expectedTurns', Observed>;

const STEPS_TO_MAKE_A_BOARD = 500;

export class RaceSimulation extends Simulation<RacePosition> {
  /** How many games had each length, in both players' turns. */
  readonly lengths = new Map<number, number>();
  protected readonly rules = Race;
  private readonly boardDice: SeededDice;
  private exits = 0;

  /** Given a difficulty, every game has a new random board. */
  constructor(
    private readonly board: Board | Difficulty,
    seed: string,
    private readonly from?: RacePosition,
  ) {
    super(seed, typeof board === 'string' ? STEPS_TO_MAKE_A_BOARD : 1);
    this.boardDice = new SeededDice(seed, 'boards');
  }

  observed(): ObservedRaces {
    const turns = observedMean(this.lengths);
    return {
      firstPlayerWins: this.win,
      endsAtExit: this.share(this.exits),
      expectedTurns: this.meanIsUnreliable ? { ...turns, margin: Infinity } : turns,
    };
  }

  protected newGame(): Race {
    const board = typeof this.board === 'string' ? randomRaceBoard(this.board, this.boardDice) : this.board;
    return new this.rules(board, this.from);
  }

  protected record({ runners, result }: RacePosition): void {
    if (result?.winner === 0) this.wins++;
    if (result?.reason === 'exit') this.exits++;
    const turns = runners[0].turns + runners[1].turns;
    this.lengths.set(turns, (this.lengths.get(turns) ?? 0) + 1);
  }
}

/** Races in which the other player never gets a turn, so that to win is to reach the exit. */
export class SoloSimulation extends RaceSimulation {
  protected override readonly rules = class extends Race {
    override step(dice: DiceBox): void {
      this.position.next = 0;
      super.step(dice);
    }
  };
}
