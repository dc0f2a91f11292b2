import { SeededDiceBox, type DiceBox } from '../../../engine/dice';
import type { Game } from '../../../engine/rules';
import { OverBudget, unlessOverBudget } from './budget';
import { observedShare, type Observed } from './margins';

const STEPS_PER_SLICE = 20_000;
// Traps and ladders can loop for a very long time within one step, where only the dice can interrupt them.
const MAX_CARRIES_IN_A_STEP = 500_000;
// Some valid setups make games too long to wait for.
const MAX_STEPS_IN_A_GAME = 300_000_000;

/** Plays games by the real rules, a slice at a time, so that even an endless game can be interrupted. */
export abstract class Simulation<Position> {
  /** How many games have been finished. */
  games = 0;
  /** Set when a turn or a game would not end; nothing more is played after it. */
  stuck = false;

  protected wins = 0;
  private readonly dice: DiceBox;
  private game: Game<Position, unknown> | undefined;
  /** A carry counts as a step too. */
  private steps = 0;
  private carriesInStep = 0;
  private stepsOfFinished = 0;

  /** `setupSteps` is what starting a game costs, in steps. */
  protected constructor(
    seed: string,
    private readonly setupSteps: number,
  ) {
    const { moves, carries, fights } = new SeededDiceBox(seed);
    const roll = (sides: number): number => {
      this.steps++;
      if (++this.carriesInStep > MAX_CARRIES_IN_A_STEP) throw new OverBudget();
      return carries.roll(sides);
    };
    this.dice = { moves, carries: { roll }, fights };
  }

  protected abstract newGame(): Game<Position, unknown>;
  protected abstract record(end: Readonly<Position>): void;

  /** The share of games won by the hero, or by the first player. */
  get win(): Observed {
    return this.share(this.wins);
  }

  /** True when the unfinished game is so long that the mean length of the finished ones is misleading. */
  get meanIsUnreliable(): boolean {
    return this.stuck || this.steps > 2 * this.stepsOfFinished;
  }

  /** Plays for about a millisecond, or until `games` are finished in all. */
  playSlice(games = Infinity): void {
    this.stuck ||= !unlessOverBudget(() => this.play(games));
    this.stuck ||= this.steps - this.stepsOfFinished > MAX_STEPS_IN_A_GAME;
  }

  /**
   * Stopping by time does not bias the mean of the finished games, as every order of them is equally likely.
   * The unfinished game tends to be a long one, so `share` widens its margin for it.
   */
  playUntil(outOfTime: () => boolean, games = Infinity): void {
    do this.playSlice(games);
    while (this.games < games && !this.stuck && !outOfTime());
  }

  protected share(times: number): Observed {
    return observedShare(times, this.games, this.game ? 1 : 0);
  }

  private play(games: number): true {
    const end = this.steps + STEPS_PER_SLICE;
    while (this.games < games && this.steps < end) {
      if (!this.game) this.steps += this.setupSteps;
      const game = (this.game ??= this.newGame());
      for (; !game.over && this.steps < end; this.steps++) {
        this.carriesInStep = 0;
        game.step(this.dice);
      }
      if (!game.over) break;
      this.record(game.position);
      this.games++;
      this.game = undefined;
      this.stepsOfFinished = this.steps;
    }
    return true;
  }
}
