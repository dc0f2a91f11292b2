import type { RaceSeat } from '../../games/race/rules';
import type { QuestSolution } from '../../games/quest/solver/solution';
import type { GameName, GameRecord, Unranked } from '../../storage/formats/games';
import { Bus } from '../bus';
import { guardedClock, type Cancel, type Clock } from '../clock';
import { definitionOf } from '../../games';
import type { AnimationFrame, GameDefinition, Line, Scene, Step } from '../definition';
import type { OddsService } from '../workers/service';
import { OddsTracker } from '../odds/tracker';
import { rankingNote } from './unranked';
import type { GameRunner } from './runner';

/** What a key can ask of a game. */
export type Command =
  | { type: 'throw'; seat: RaceSeat }
  | { type: 'choose'; choice: number }
  | { type: 'auto'; seat: RaceSeat }
  | { type: 'hint' }
  /** Finish the animation. */
  | { type: 'settle' }
  /** Go on at once to where a person is needed. */
  | { type: 'hurry' }
  | { type: 'skip' }
  | { type: 'pause' }
  | { type: 'next' }
  | { type: 'seek'; step: number }
  | { type: 'delay'; seconds: number };

export interface PacedGameEvents<G extends GameName> {
  command: Command;
  /** Something that a screen shows has changed. */
  change: void;
  /** A step is on show. Of the steps of a skip, only the last is sent. */
  step: Step<G>;
  /** The animation of a step has moved on. */
  beat: void;
  /** The last step has been on show for its time. */
  end: void;
  /** The show has stopped for good; the payload tells those still looking why. */
  closed: string;
  /** Spectators must leave; the payload tells them why. */
  private: string;
}

export interface PacingOptions {
  readonly clock: Clock;
  readonly odds: OddsService;
  readonly solution: QuestSolution | undefined;
  /** In seconds. */
  readonly delay: number;
  /** False where nobody would see an animation. */
  readonly animated: boolean;
  /** Reports an error that the show could not survive. */
  fail(error: unknown): void;
}

const STEPS_REMEMBERED = 80;
const STEPS_PER_SLICE = 1000;
const RUSH_FRAME_MS = 80;
const SHORTEST_BEAT_MS = 10;

/** Whether a step is only the position from which a show begins. */
function isStill({ before, position }: Scene): boolean {
  return before === position;
}

/** Paces a tape's steps for whoever is looking. A live match and a replay differ in who drives it. */
export abstract class PacedGame<G extends GameName = GameName> {
  readonly bus = new Bus<PacedGameEvents<G>>();
  readonly definition: GameDefinition<G>;
  readonly solution: QuestSolution | undefined;
  readonly odds: OddsTracker<G>;
  delay: number;
  paused = false;
  skipping = false;
  ended = false;
  closed = false;
  /** The latest step. */
  step: Step<G>;
  abstract readonly unranked: Unranked | null;

  protected readonly clock: Clock;
  /**
   * Earlier steps, each replaced by its lines when the log first shows it. On the server the steps themselves
   * would be most of what the collector has to walk.
   */
  protected history: (Step<G> | Line[])[] = [];
  private beats: AnimationFrame<G>[] = [];
  private animatedMs = 0;
  private cancelTimer: Cancel | undefined;
  private readonly holds = new Set<unknown>();
  private lastRushFrame = 0;

  constructor(
    readonly record: GameRecord<G>,
    protected runner: GameRunner<G>,
    private readonly pacing: PacingOptions,
  ) {
    this.definition = definitionOf(record);
    this.solution = pacing.solution;
    this.delay = pacing.delay;
    this.clock = guardedClock(pacing.clock, (error) => this.fail(error));
    this.step = runner.still();
    this.odds = new OddsTracker(record, pacing.odds, () => {
      // During an animation the next beat is drawn soon enough, and a step's chance is not shown yet.
      if (this.beats.length === 0) this.bus.emit('change');
    });
    this.bus.on('command', (command) => {
      if (!this.closed) this.obey(command);
    });
  }

  get title(): string {
    return this.definition.title(this.record.setup);
  }

  get scene(): Scene<G> {
    return this.beats[0] ?? this.step;
  }

  /** The latest lines of the story, oldest first, up to a scene of the latest step. */
  log(most: number, scene: Scene<G> = this.scene): Line[] {
    const lines = this.definition.narrate(this.record.setup, scene);
    for (let index = this.history.length - 1; index >= 0 && lines.length < most; index--)
      lines.unshift(...this.told(index));
    const first = this.history[0] ?? this.step;
    if (lines.length < most && !Array.isArray(first) && isStill(first)) lines.unshift(...this.opening(first));
    return lines.slice(-most);
  }

  /** What to tell someone who first sees the game at this step. */
  opening({ number, position }: Step<G>): Line[] {
    const { setup } = this.record;
    const soFar: Line = { text: `So far: ${this.definition.standing(setup, position)}.`, tone: 'plain' };
    const stakes = rankingNote(this.record, this.unranked);
    return [
      ...(number === 0 ? this.definition.welcome(setup, this.solution) : [soFar]),
      ...(stakes ? [{ text: stakes, tone: 'quiet' as const }] : []),
    ];
  }

  start(): void {
    this.odds.follow(this.step);
    this.schedule();
  }

  /** Stops time until the same `reason` is released. */
  hold(reason: unknown, held: boolean): void {
    if (held === this.holds.has(reason)) return;
    if (held) this.holds.add(reason);
    else this.holds.delete(reason);
    this.schedule();
  }

  close(why: string): void {
    if (this.closed) return;
    this.closed = true;
    this.cancelTimer?.();
    this.odds.stop();
    this.bus.emit('closed', why);
  }

  /** Whether the next step waits for a person. */
  protected abstract needsPerson(): boolean;

  /** Plays the next step without a person. Returns undefined when the step will be presented later. */
  protected abstract playNext(): Step<G> | undefined;

  /** Called whenever the show stands still until someone acts. Returns how to cancel what it set going. */
  protected idle(): Cancel | undefined {
    return undefined;
  }

  protected obey(command: Command): void {
    this.beats = [];
    if (command.type === 'delay') this.delay = command.seconds;
    if (command.type === 'pause') this.paused = !this.paused;
    if (command.type === 'pause' || command.type === 'next') this.skipping = false;
    if (command.type === 'skip') [this.skipping, this.paused] = [true, false];
    if (command.type === 'next') {
      this.paused = true;
      this.advance();
    }
    if (command.type === 'hurry') this.hurry();
    this.refresh();
  }

  protected refresh(): void {
    this.schedule();
    this.bus.emit('change');
  }

  protected fail(error: unknown): void {
    this.pacing.fail(error);
    this.close('The game stopped because of an error.');
  }

  protected present(step: Step<G>): void {
    this.remember(step);
    const beats =
      this.pacing.animated && !this.skipping
        ? this.definition.animate(this.record.setup, step, this.delay * 1000)
        : [];
    this.beats = beats.filter((beat) => beat.ms >= SHORTEST_BEAT_MS);
    this.animatedMs = this.beats.reduce((sum, beat) => sum + beat.ms, 0);
    this.odds.follow(step);
    this.bus.emit('step', step);
    this.refresh();
  }

  protected remember(step: Step<G>): void {
    if (this.history.length >= STEPS_REMEMBERED) this.history.shift();
    this.history.push(this.step);
    this.step = step;
  }

  protected hurry(): void {
    if (this.runner.over && !this.ended && this.holds.size === 0) this.end();
    for (let played = 0; played < STEPS_PER_SLICE && this.canGoOn(); played++) this.advance();
    this.beats = [];
  }

  protected canGoOn(): boolean {
    return !this.runner.over && this.holds.size === 0 && !this.closed && !this.needsPerson();
  }

  private told(index: number): Line[] {
    const entry = this.history[index] ?? [];
    if (Array.isArray(entry)) return entry;
    const lines = this.definition.narrate(this.record.setup, entry).map(({ text, tone }) => ({ text, tone }));
    // The first step stays, as its opening lines can still change.
    if (!isStill(entry)) this.history[index] = lines;
    return lines;
  }

  private advance(): void {
    const step = this.canGoOn() ? this.playNext() : undefined;
    if (step) this.present(step);
  }

  private schedule(): void {
    this.cancelTimer?.();
    this.cancelTimer = this.closed ? undefined : this.nextTimer();
  }

  private nextTimer(): Cancel | undefined {
    if (this.holds.size > 0) return undefined;
    const [beat] = this.beats;
    if (beat) {
      return this.clock.after(beat.ms, () => {
        this.beats.shift();
        this.bus.emit('beat');
        this.refresh();
      });
    }
    const restMs = this.skipping ? 0 : this.definition.rest(this.step, this.delay * 1000, this.animatedMs);
    if (this.runner.over) return this.ended ? undefined : this.wait(restMs, () => this.end());
    if (this.paused || this.needsPerson()) return this.idle();
    return this.wait(restMs, () => (this.skipping || this.delay === 0 ? this.rush() : this.advance()));
  }

  private wait(ms: number, work: () => void): Cancel {
    return ms > 0 ? this.clock.after(ms, work) : this.clock.soon(work);
  }

  /** Plays a slice of steps, then lets keys and other players have their turn. */
  private rush(): void {
    for (let played = 0; played < STEPS_PER_SLICE && this.canGoOn(); played++) {
      const step = this.playNext();
      if (!step) return;
      this.remember(step);
      if (!this.skipping || this.runner.over) this.bus.emit('step', step);
    }
    this.schedule();
    if (this.canGoOn() && this.clock.now() - this.lastRushFrame < RUSH_FRAME_MS) return;
    this.lastRushFrame = this.clock.now();
    this.odds.follow(this.step);
    this.bus.emit('change');
  }

  private end(): void {
    this.ended = true;
    this.skipping = false;
    this.bus.emit('end');
    this.bus.emit('change');
  }
}

export function isGame<G extends GameName>(
  show: { record: { game: GameName } },
  game: G,
): show is PacedGame<G> {
  return show.record.game === game;
}
