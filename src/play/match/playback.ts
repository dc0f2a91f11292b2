import type { Checkpoint, GameName, Replay, Unranked } from '../../storage/formats/games';
import type { Step } from '../kinds/kind';
import { Show, type Command, type Staging } from './show';
import { Tape } from './tape';

const STEPS_PER_BOOKMARK = 4096;
// A seek starts this far back, so that the log has its latest lines.
const LEAD_IN = 80;

/** A replay being watched. */
export class Playback<G extends GameName = GameName> extends Show<G> {
  readonly unranked: Unranked | null;
  private readonly bookmarks: Checkpoint<G>[];

  constructor(
    readonly replay: Replay<G>,
    staging: Staging,
  ) {
    super(replay, new Tape(replay), staging);
    this.unranked = replay.unranked;
    this.bookmarks = [this.tape.checkpoint()];
  }

  /** The option that the recorded player took next. */
  get nextChoice(): number | undefined {
    return this.tape.recorded(this.replay.choices);
  }

  protected needsPerson(): boolean {
    return false;
  }

  protected playNext(): Step<G> {
    const step = this.tape.step(this.nextChoice);
    if (step.number === this.bookmarks.length * STEPS_PER_BOOKMARK)
      this.bookmarks.push(this.tape.checkpoint());
    return step;
  }

  protected override obey(command: Command): void {
    if (command.type === 'seek') this.seek(Math.max(0, command.step));
    super.obey(command);
  }

  private seek(target: number): void {
    const bookmark = Math.floor(Math.max(0, target - LEAD_IN) / STEPS_PER_BOOKMARK);
    this.tape = new Tape(this.replay, this.bookmarks[bookmark] ?? this.bookmarks.at(-1));
    this.step = this.tape.still();
    this.history = [];
    while (this.tape.steps < target && !this.tape.over) this.remember(this.playNext());
    this.paused = true;
    this.skipping = false;
    this.ended = false;
    this.odds.follow(this.step);
    this.bus.emit('step', this.step);
  }
}
