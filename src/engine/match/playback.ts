import type { Checkpoint, GameTypes, Replay, Unranked } from '../../storage/formats/games';
import type { Move, Step } from '../step';
import { PacedGame, type Command, type PacingOptions } from './paced-game';
import { GameRunner } from './runner';

const STEPS_PER_BOOKMARK = 4096;
// A seek starts this far back, so that the log has its latest lines.
const LEAD_IN = 80;

/** A replay being watched. */
export class Playback<T extends GameTypes = GameTypes> extends PacedGame<T> {
  declare solution: T['solution'];
  readonly unranked: Unranked | null;
  private readonly bookmarks: Checkpoint<T>[];

  constructor(
    readonly replay: Replay<T>,
    pacing: Required<PacingOptions<T>>,
  ) {
    super(replay, new GameRunner(pacing.definition, replay), pacing);
    this.unranked = replay.unranked;
    this.bookmarks = [this.runner.checkpoint()];
  }

  /** The move that was made next. */
  get nextMove(): Move<T> | undefined {
    return this.runner.recorded(this.replay);
  }

  review(): T['review'] {
    return this.definition.solver?.review?.(this.solution, this.replay.seed, this.replay.choices);
  }

  protected override get atLastStep(): boolean {
    return this.runner.isAtEndOf(this.replay);
  }

  protected needsPerson(): boolean {
    return false;
  }

  protected playNext(): Step<T> {
    const step = this.runner.step(this.nextMove);
    if (step.number === this.bookmarks.length * STEPS_PER_BOOKMARK)
      this.bookmarks.push(this.runner.checkpoint());
    return step;
  }

  protected override handle(command: Command): void {
    if (command.type === 'seek') this.seek(Math.max(0, command.step));
    super.handle(command);
  }

  private seek(target: number): void {
    const bookmark = Math.floor(Math.max(0, target - LEAD_IN) / STEPS_PER_BOOKMARK);
    const from = this.bookmarks[bookmark] ?? this.bookmarks.at(-1);
    this.runner = new GameRunner(this.definition, this.replay, from);
    this.step = this.runner.still();
    this.history = [];
    while (this.runner.steps < target && !this.atLastStep) this.remember(this.playNext());
    this.paused = true;
    this.skipping = false;
    this.ended = false;
    this.odds.follow(this.step);
    this.bus.emit('step', this.step);
  }
}
