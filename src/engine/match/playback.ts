import type { Checkpoint, GameName, Replay, Unranked } from '../../storage/formats/games';
import type { Step } from '../definition';
import { PacedGame, type Command, type PacingOptions } from './paced-game';
import { GameRunner } from './runner';

const STEPS_PER_BOOKMARK = 4096;
// A seek starts this far back, so that the log has its latest lines.
const LEAD_IN = 80;

/** A replay being watched. */
export class Playback<G extends GameName = GameName> extends PacedGame<G> {
  readonly unranked: Unranked | null;
  private readonly bookmarks: Checkpoint<G>[];

  constructor(
    readonly replay: Replay<G>,
    pacing: PacingOptions,
  ) {
    super(replay, new GameRunner(replay), pacing);
    this.unranked = replay.unranked;
    this.bookmarks = [this.runner.checkpoint()];
  }

  /** The option that the recorded player took next. */
  get nextChoice(): number | undefined {
    return this.runner.recorded(this.replay.choices);
  }

  protected needsPerson(): boolean {
    return false;
  }

  protected playNext(): Step<G> {
    const step = this.runner.step(this.nextChoice);
    if (step.number === this.bookmarks.length * STEPS_PER_BOOKMARK)
      this.bookmarks.push(this.runner.checkpoint());
    return step;
  }

  protected override obey(command: Command): void {
    if (command.type === 'seek') this.seek(Math.max(0, command.step));
    super.obey(command);
  }

  private seek(target: number): void {
    const bookmark = Math.floor(Math.max(0, target - LEAD_IN) / STEPS_PER_BOOKMARK);
    this.runner = new GameRunner(this.replay, this.bookmarks[bookmark] ?? this.bookmarks.at(-1));
    this.step = this.runner.still();
    this.history = [];
    while (this.runner.steps < target && !this.runner.over) this.remember(this.playNext());
    this.paused = true;
    this.skipping = false;
    this.ended = false;
    this.odds.follow(this.step);
    this.bus.emit('step', this.step);
  }
}
