import type { GameRecord, GameTypes, Unranked } from '../../storage/formats/games';
import { Bus } from '../bus';
import { guardedClock, type Cancel, type Clock } from '../clock';
import { dayOf, type GameDefinition } from '../definition';
import { OddsTracker } from '../odds/tracker';
import type { AnimationFrame, Line, Move, Scene, Step } from '../step';
import type { Workers } from '../workers/service';
import { GameRunner } from './runner';

/** What a keystroke can ask of a game. */
export type Command =
  /** Play the step that waits for this seat's keystroke. */
  | { type: 'go'; seat: number }
  /** An `unprompted` choice was made by the view, where the player had no real choice and pressed nothing. */
  | ({ type: 'choose'; unprompted?: boolean } & Move)
  | { type: 'auto'; seat: number }
  | { type: 'hint' }
  /** Finish the animation. */
  | { type: 'settle' }
  /** Play on at once until a person is needed, or only as far as the game's `climax`. */
  | { type: 'hurry'; toClimax?: boolean }
  | { type: 'skip' }
  | { type: 'pause' }
  | { type: 'next' }
  | { type: 'seek'; step: number }
  | { type: 'delay'; seconds: number };

interface PacedGameEvents<T extends GameTypes> {
  command: [Command];
  /** A person's choice has been played, and is about to be stored. */
  chosen: [Extract<Command, { type: 'choose' }>];
  /** Something that a screen shows has changed. */
  change: [];
  /** A step is shown. Of the steps of a skip, only the last is sent. */
  step: [Step<T>];
  /** The animation of a step has moved on. */
  frame: [];
  /** The last step has been shown for its time. */
  end: [];
  /** The game has stopped for good, for this reason. */
  closed: [string];
  /** Spectators must leave, for this reason. */
  private: [string];
}

export interface PacingOptions<T extends GameTypes = GameTypes> {
  readonly definition: GameDefinition<T>;
  readonly clock: Clock;
  readonly workers: Workers;
  /** Left out while a worker is solving the game. */
  readonly solution?: T['solution'];
  /** In seconds. */
  readonly delay: number;
  /** False where nobody would see an animation. */
  readonly animated: boolean;
  /** Reports an error that the game could not survive. */
  fail(error: unknown): void;
}

const STEPS_REMEMBERED = 80;
const STEPS_PER_SLICE = 1000;
const FAST_FORWARD_FRAME_MS = 80;
const SHORTEST_FRAME_MS = 10;

/** Why a round's game enters no top 5. A round is scored all the same, so its players are not told so at the start. */
export const IN_A_ROOM: Unranked = 'room';

const UNRANKED_REASONS = new Map([
  ['hint', 'Unranked: a hint was taken.'],
  ['auto', 'Unranked: the choices were automatic.'],
  ['code', 'Unranked: it was played from a code.'],
  ['practice', 'Unranked practice: only the first attempt of the day counts.'],
  ['past', 'Unranked: that day is over.'],
  ['crowd', 'Unranked: a game for a crowd has no top 5.'],
  ['outage', 'Unranked: the game could not be saved when it began.'],
  ['position', 'Unranked: played on from the middle of a finished game.'],
  ['file', 'Unranked: only a newly dealt puzzle enters a top 5.'],
  ['trial', 'Unranked: a trial in the workshop.'],
  [IN_A_ROOM, 'A game in a room enters no top 5.'],
  ['restarted', 'Unranked: the progress was lost, and the game began again.'],
]);

/** Any other reason names what the player chose, such as the seed or the board. */
export function explainUnranked(reason: Unranked): string {
  return UNRANKED_REASONS.get(reason) ?? `Unranked: the ${reason} was chosen.`;
}

/** Whether this is the position at which a game was first shown, and not a step that was played. */
function isStill({ before, position }: Scene): boolean {
  return before === position;
}

/** Paces a game's steps for whoever is looking. `Match` takes the steps from its players, and `Playback` from a replay. */
export abstract class PacedGame<T extends GameTypes = GameTypes> {
  readonly bus = new Bus<PacedGameEvents<T>>();
  readonly definition: GameDefinition<T>;
  /** Undefined until a worker has first solved the game. */
  solution: T['solution'] | undefined;
  readonly odds: OddsTracker<T>;
  delay: number;
  paused = false;
  skipping = false;
  ended = false;
  closed = false;
  /** The latest step. */
  step: Step<T>;
  abstract readonly unranked: Unranked | null;

  protected readonly clock: Clock;
  /**
   * Earlier steps, each replaced by its lines when the log first shows it. Lines are much smaller, which
   * saves the server most of its garbage collection.
   */
  protected history: (Step<T> | Line[])[] = [];
  protected frames: AnimationFrame<T>[] = [];
  private animatedMs = 0;
  private cancelTimer: Cancel | undefined = undefined;
  private readonly holds = new Set<unknown>();
  private lastFastFrame = 0;

  constructor(
    public record: GameRecord<T>,
    protected runner: GameRunner<T>,
    protected readonly pacing: PacingOptions<T>,
  ) {
    this.definition = pacing.definition;
    this.solution = pacing.solution;
    this.delay = pacing.delay;
    this.clock = guardedClock(pacing.clock, (error) => this.fail(error));
    this.step = runner.still();
    this.odds = new OddsTracker(this.definition, record, pacing.workers, () => {
      // An animation does not show the new step's chance yet, so it needs no redraw.
      if (this.frames.length === 0) this.bus.emit('change');
    });
    this.bus.listen('command', (command) => {
      if (!this.closed) this.handle(command);
    });
  }

  get title(): string {
    return this.definition.title(this.record.setup);
  }

  get scene(): Scene<T> {
    return this.frames[0] ?? this.step;
  }

  /** The latest lines of the story, oldest first, up to a scene of the latest step. */
  log(most: number, scene: Scene<T> = this.scene): Line[] {
    const lines = this.definition.narrate(this.record.setup, scene, this.solution);
    for (let index = this.history.length - 1; index >= 0 && lines.length < most; index--)
      lines.unshift(...this.linesOf(index));
    const first = this.history[0] ?? this.step;
    if (lines.length < most && !Array.isArray(first) && isStill(first)) lines.unshift(...this.opening(first));
    return lines.slice(-most);
  }

  /** What to tell someone who first sees the game at this step. */
  opening({ number, position }: Step<T>): Line[] {
    const { setup } = this.record;
    const soFar: Line = { text: `So far: ${this.definition.standing(setup, position)}.`, tone: 'plain' };
    const counts = dayOf(this.definition, this.record) && "This is the day's one attempt that counts.";
    const note = this.unranked ? this.unranked !== IN_A_ROOM && explainUnranked(this.unranked) : counts;
    return [
      ...(number === 0 ? this.definition.welcome(setup, this.solution) : [soFar]),
      ...(note ? [{ text: note, tone: 'quiet' as const }] : []),
    ];
  }

  start(): void {
    this.odds.follow(this.step);
    this.schedule();
  }

  /** Stops or restarts the game's clock for one `reason`. The clock runs when no reason holds it. */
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

  protected get atLastStep(): boolean {
    return this.runner.over;
  }

  /** Whether the next step waits for a person. */
  protected abstract needsPerson(): boolean;

  /** Plays the next step without a person. Returns undefined when the step will be presented later. */
  protected abstract playNext(): Step<T> | undefined;

  /** Called whenever the game stops to wait for someone. Returns how to cancel the turn's timer, if there is one. */
  protected idle?(): Cancel | undefined;

  protected handle(command: Command): void {
    this.frames = [];
    if (command.type === 'delay') this.delay = command.seconds;
    if (command.type === 'pause') this.paused = !this.paused;
    if (command.type === 'pause' || command.type === 'next') this.skipping = false;
    if (command.type === 'skip') [this.skipping, this.paused] = [true, false];
    if (command.type === 'next') {
      this.paused = true;
      this.advance();
    }
    if (command.type === 'hurry' && command.toClimax) this.hurryToClimax();
    else if (command.type === 'hurry') this.hurry();
    this.refresh();
  }

  protected refresh(): void {
    this.schedule();
    this.changed();
  }

  protected changed(): void {
    this.bus.emit('change');
  }

  protected fail(error: unknown): void {
    this.pacing.fail(error);
    this.close('The game stopped because of an error.');
  }

  protected present(step: Step<T> | undefined): void {
    if (!step) return;
    this.remember(step);
    const frames =
      this.pacing.animated && !this.skipping
        ? this.definition.animate?.(step, this.delay * 1000, this.record.setup)
        : undefined;
    this.frames = frames?.filter((frame) => frame.ms >= SHORTEST_FRAME_MS) ?? [];
    this.animatedMs = this.frames.reduce((sum, frame) => sum + frame.ms, 0);
    this.odds.follow(step);
    this.bus.emit('step', step);
    this.refresh();
  }

  protected remember(step: Step<T>): void {
    if (this.history.length >= STEPS_REMEMBERED) this.history.shift();
    this.history.push(this.step);
    this.step = step;
  }

  /** Plays the remembered steps again, so that the log and the screen follow a change to the setup. */
  protected retell(): void {
    const shown = this.step.number;
    const recording = this.runner.checkpoint();
    const runner = new GameRunner(this.definition, this.record);
    const first = Math.max(0, shown - this.history.length);
    while (runner.steps < first) runner.stepQuietly(runner.recorded(recording));
    [this.history, this.step] = [[], runner.still()];
    while (runner.steps < shown) this.remember(runner.step(runner.recorded(recording)));
  }

  protected hurry(): void {
    if (this.atLastStep && !this.ended && this.holds.size === 0) this.end();
    for (let played = 0; played < STEPS_PER_SLICE && this.canGoOn(); played++) this.advance();
    this.frames = [];
  }

  protected canGoOn(): boolean {
    return !this.atLastStep && this.holds.size === 0 && !this.closed && !this.needsPerson();
  }

  private hurryToClimax(): void {
    const isAhead = (): boolean => this.definition.climax?.isAhead(this.step.position) === true;
    for (let played = 0; played < STEPS_PER_SLICE && this.canGoOn() && isAhead(); played++) this.advance();
    this.frames = [];
    this.paused = false;
  }

  private linesOf(index: number): Line[] {
    const entry = this.history[index] ?? [];
    if (Array.isArray(entry)) return entry;
    const lines = this.definition
      .narrate(this.record.setup, entry, this.solution)
      .map(({ text, tone }) => ({ text, tone }));
    // The first step is kept whole, because its opening lines can still change.
    if (!isStill(entry)) this.history[index] = lines;
    return lines;
  }

  private advance(): void {
    if (this.canGoOn()) this.present(this.playNext());
  }

  private schedule(): void {
    this.cancelTimer?.();
    this.cancelTimer = this.closed ? undefined : this.nextTimer();
  }

  private nextTimer(): Cancel | undefined {
    if (this.holds.size > 0) return undefined;
    const [frame] = this.frames;
    if (frame) {
      return this.clock.after(frame.ms, () => {
        this.frames.shift();
        this.bus.emit('frame');
        this.refresh();
      });
    }
    const delayMs = this.delay * 1000;
    const restMs = this.skipping
      ? 0
      : (this.definition.rest?.(this.step, delayMs, this.animatedMs, this.record.setup) ?? delayMs);
    if (this.atLastStep) return this.ended ? undefined : this.wait(restMs, () => this.end());
    if (this.paused || this.needsPerson()) return this.idle?.();
    return this.wait(restMs, () => (this.skipping || this.delay === 0 ? this.fastForward() : this.advance()));
  }

  private wait(ms: number, work: () => void): Cancel {
    return ms > 0 ? this.clock.after(ms, work) : this.clock.soon(work);
  }

  /** Plays a slice of steps, then yields, so that input is read and other games run. */
  private fastForward(): void {
    for (let played = 0; played < STEPS_PER_SLICE && this.canGoOn(); played++) {
      const step = this.playNext();
      if (!step) return;
      this.remember(step);
      if (!this.skipping || this.atLastStep) this.bus.emit('step', step);
    }
    this.schedule();
    if (this.canGoOn() && this.clock.now() - this.lastFastFrame < FAST_FORWARD_FRAME_MS) return;
    this.lastFastFrame = this.clock.now();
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
