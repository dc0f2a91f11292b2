import type { Checkpoint, GameRecord, GameTypes, Replay, Unranked } from '../../storage/formats/games';
import { Batch } from '../batch';
import type { Cancel } from '../clock';
import { solutionOf } from '../definition';
import type { Participant } from '../new-game';
import { NOBODY } from '../rules';
import { explainFailure, isFailing, type Saving } from '../saving/state';
import type { Move, Step } from '../step';
import { PacedGame, type Command, type PacingOptions } from './paced-game';
import type { MatchPolicy } from './policy';
import { GameRunner } from './runner';
import type { Ending, MatchStore, Occasion } from './store';

export interface MatchOptions<T extends GameTypes> extends PacingOptions<T> {
  readonly from?: Checkpoint<T>;
  readonly unranked: Unranked | null;
  /** The solution, where a worker has yet to make it. */
  readonly solving?: Promise<T['solution']>;
  readonly policy: MatchPolicy;
  store(match: Match<T>): MatchStore;
}

/** The seat that one terminal has taken in a match. */
export interface Seat<T extends GameTypes = GameTypes> {
  readonly match: Match<T>;
  readonly index: number;
  /** Set by the front end; called when the same player sits down here from another terminal. */
  onUnseated?(): void;
  /** Resolves when the game is saved. With `quit`, a game in which nobody has moved is not worth saving. */
  leave(quit: boolean): Promise<void>;
}

export const TAKEN_OVER = 'This game went on in another terminal.';
const UNSOLVED = Symbol('the next step waits for the solution');
// In a crowd, who has yet to move changes many times a second, and each change redraws everyone's screen.
const CROWD = { seats: 10, batchMs: 250 };

/** A live game: it takes its players' commands and plays them. Its store saves it, and its policy limits them. */
export class Match<T extends GameTypes = GameTypes> extends PacedGame<T> {
  readonly policy: MatchPolicy;
  seats: readonly Participant[];
  unranked: Unranked | null;
  /** The step at which a hint was last given. */
  hintedStep: number | undefined = undefined;
  /** Set while the store first tries to write an unshown step. Commands queue meanwhile, and this promise covers them too. */
  storing: Promise<void> | undefined = undefined;
  /** Pending until the solution is known. Stays set if the solver fails, which closes the match. */
  solving: Promise<void> | undefined = undefined;

  private readonly store: MatchStore;
  private readonly seated = new Map<number, Seat<T>>();
  /** By seat. Kept after a player leaves, who still wants to hear that the game was saved. */
  private readonly notifiers = new Map<number, (message: string) => void>();
  private readonly automatic = new Set<number>();
  private readonly queuedCommands: Command[] = [];
  /** When the computer will move for each awaited seat. */
  private deadlines = new Map<number, number>();
  private times: readonly number[] | undefined = undefined;
  /** Shows the step or hint that has been played and waits for the store. */
  private pendingShow: (() => void) | undefined = undefined;
  private readonly crowdChange = new Batch(this.clock, () => super.changed());
  private announcedStep = 0;
  /** The stage for which a solution was last asked. */
  private stage: number | undefined;
  /** How far the game had gone when this match began. */
  private readonly opened = { steps: this.runner.steps, choices: this.runner.choices.length };

  constructor(record: GameRecord<T>, options: MatchOptions<T>) {
    super(record, new GameRunner(options.definition, record, options.from), options);
    this.policy = options.policy;
    this.seats = options.definition.seats(record.setup);
    this.unranked = options.unranked;
    if (options.definition.ranking.timed) this.times = options.from?.times ?? [this.clock.now()];
    this.stage = options.definition.solver?.stageOf?.(this.step.position);
    if (options.solving) this.awaitSolution(options.solving);
    this.store = options.store(this);
  }

  get over(): boolean {
    return this.runner.over;
  }

  get choices(): readonly T['choice'][] {
    return this.runner.choices;
  }

  get saving(): Saving {
    return this.store.saving;
  }

  get unsaved(): boolean {
    return isFailing(this.saving);
  }

  /** Whether play has stopped because saving is `blocked`. */
  get waitsForDisk(): boolean {
    return this.pendingShow !== undefined && !this.storing;
  }

  /** The seats whose people the game waits for. None while the computer still has a seat to play for. */
  get awaited(): readonly number[] {
    const seats = this.seatsToAct();
    return seats.some((seat) => this.isPlayedFor(seat)) ? NOBODY : seats;
  }

  /** The awaited seat that a terminal is to act for now. */
  awaitedAt({ index }: Pick<Seat, 'index'>): number | undefined {
    return this.awaited.find((seat) => this.terminalOf(seat) === index);
  }

  /** Whether a person may make this move now. */
  allows(move: Move): boolean {
    return !this.isPlayedFor(move.seat) && this.runner.allows(move);
  }

  isAutomatic(seat: number): boolean {
    return this.automatic.has(this.terminalOf(seat));
  }

  /** Whether others would wait for a seat that has no terminal. */
  isAway(seat: number): boolean {
    return (
      this.policy.turnSeconds !== undefined && seat < this.record.owners.length && !this.seated.has(seat)
    );
  }

  /** A spectator is shown the first seat's. */
  endingFor(seat = 0): Ending | undefined {
    return this.store.endingFor(seat);
  }

  checkpoint(): Checkpoint<T> {
    return { times: this.times, ...this.runner.checkpoint() };
  }

  /** The game as far as it has gone. */
  replay(finishedAt: string): Replay<T> {
    const { record, unranked, times } = this;
    const { choices, choosers, position, step } = this.runner.checkpoint();
    return { ...record, choices, choosers, unranked, finishedAt, steps: step, result: position, times };
  }

  /** Needs the solution, so `solving` must be done. */
  review(): T['review'] {
    return this.definition.solver?.review?.(this.solution, this.record.seed, this.choices);
  }

  /** Seats a player, in place of any other terminal of theirs. */
  sit(index: number, notify: (message: string) => void): Seat<T> {
    const earlier = this.seated.get(index);
    const seat: Seat<T> = { match: this, index, leave: (quit) => this.leave(seat, quit) };
    this.seated.set(index, seat);
    this.notifiers.set(index, notify);
    earlier?.onUnseated?.();
    this.explainWait();
    this.refresh();
    return seat;
  }

  /** Whether a terminal still has this seat. */
  hasSeated(seat: Seat<T>): boolean {
    return !this.closed && this.seated.get(seat.index) === seat;
  }

  notify(seat: number, message: string): void {
    this.notifiers.get(seat)?.(message);
  }

  /** Never rejects. */
  save(occasion: Occasion = 'request'): Promise<void> {
    return this.store.save(occasion);
  }

  /** The store calls this when a failure begins or ends, and when another terminal has taken the game. */
  savingChanged(): void {
    const { is } = this.saving;
    if (is === 'takenOver') return this.close(TAKEN_OVER);
    if (this.pendingShow && this.waitsForDisk && is !== 'blocked') {
      // The turn timers start afresh after the outage.
      this.deadlines.clear();
      this.showOnceStored(Promise.resolve(), this.pendingShow);
    }
    this.bus.emit('change');
  }

  /**
   * Makes a move if it is legal, and plays on to the next choice or the end, with no pacing and no call to the
   * store. Returns whether the move was made.
   */
  playAtOnce(move?: Move<T>): boolean {
    const { runner } = this;
    runner.stepToChoice();
    const allowed = move !== undefined && runner.allows(move);
    if (allowed) runner.stepQuietly(move);
    runner.stepToChoice();
    this.frames = [];
    this.step = runner.still();
    this.ended = runner.over;
    return allowed;
  }

  /** Plays and shows a choice that is no player's own, such as a room's taking a seat out of play. */
  intervene(choice: T['choice']): void {
    if (this.storing) return void this.storing.then(() => this.intervene(choice));
    const move = { seat: this.runner.due[0] ?? 0, choice };
    if (this.closed || !this.runner.allows(move)) return;
    const step = this.playStep(move);
    this.showOnceStored(this.storeDecision(), () => this.present(step));
  }

  /** Gives each awaited seat its whole time for a turn again, once the game's clock runs. */
  restartTurn(): void {
    this.deadlines.clear();
  }

  /** Changes a seat's name wherever the game shows it. */
  rename(seat: number, name: string): void {
    if (this.seats[seat]?.name === name) return;
    this.record = { ...this.record, setup: this.definition.renamed(this.record.setup, seat, name) };
    this.seats = this.definition.seats(this.record.setup);
    this.retell();
    this.changed();
  }

  override close(why: string): void {
    this.crowdChange.cancel();
    super.close(why);
  }

  protected needsPerson(): boolean {
    return this.awaited.length > 0;
  }

  protected playNext(): Step<T> | undefined {
    return this.playFor(this.seatsToAct().find((seat) => this.isPlayedFor(seat)));
  }

  protected override idle(): Cancel | undefined {
    void this.save('idle');
    const { turnSeconds } = this.policy;
    if (turnSeconds === undefined) return undefined;
    const now = this.clock.now();
    const deadlines = this.awaited.map(
      (seat) => [seat, this.deadlines.get(seat) ?? now + turnSeconds * 1000] as const,
    );
    this.deadlines = new Map(deadlines);
    const [first] = deadlines.sort((a, b) => a[1] - b[1]);
    return first && this.clock.after(first[1] - now, () => this.present(this.playFor(first[0])));
  }

  /** Batches a crowd's redraws. A player's own keystroke still redraws their screen at once. */
  protected override changed(): void {
    const { number, events } = this.step;
    const isNews = (events.length > 0 && number !== this.announcedStep) || this.frames.length > 0;
    this.announcedStep = number;
    if (isNews || this.seats.length <= CROWD.seats) super.changed();
    else this.crowdChange.request(CROWD.batchMs);
  }

  protected override handle(command: Command): void {
    if (!this.permits(command)) return;
    if (this.storing) return void this.queuedCommands.push(command);
    if (this.waitsForDisk && command.type !== 'delay') return this.explainWait();
    super.handle(command);
    if (command.type === 'go' && !this.isAutomatic(command.seat)) {
      // A keystroke during the computer's turn finishes that turn at once, and then counts.
      this.hurry();
      const seat = this.awaitedAt({ index: command.seat });
      if (seat !== undefined && this.runner.due.length === 0) this.present(this.playFor(seat));
      else this.refresh();
    } else if (command.type === 'choose' && this.allows(command)) {
      this.deadlines.delete(command.seat);
      this.times &&= [...this.times, this.clock.now()];
      const step = this.playStep(command);
      this.bus.emit('chosen', command);
      this.showOnceStored(this.storeDecision(), () => this.present(step));
    } else if (command.type === 'auto') {
      if (!this.automatic.delete(command.seat)) this.automatic.add(command.seat);
      this.refresh();
    } else if (command.type === 'hint' && this.runner.due.length > 0) {
      this.unranked ??= 'hint';
      this.showOnceStored(this.storeDecision(), () => (this.hintedStep = this.step.number));
    }
  }

  private permits({ type }: Command): boolean {
    const { mayPause, mayHint, mayAutoplay } = this.policy;
    if (type === 'go' || type === 'choose' || type === 'settle') return true;
    if (type === 'hint') return mayHint;
    if (type === 'auto') return mayAutoplay;
    // Skipping has the computer make every choice that is left.
    return mayPause && (type !== 'skip' || mayAutoplay);
  }

  /** The index of the terminal that holds a seat. A game with one owner has every seat at that owner's keyboard. */
  private terminalOf(seat: number): number {
    return this.record.owners.length > 1 ? seat : 0;
  }

  /** The seats that have a choice to make or a throw to ask for, after the step that is shown. */
  private seatsToAct(): readonly number[] {
    const { due, position } = this.step;
    if (this.runner.over || this.waitsForDisk) return NOBODY;
    const seat = due.length === 0 ? this.definition.waitsFor?.(position) : undefined;
    return seat === undefined ? due : [seat];
  }

  private isPlayedFor(seat: number): boolean {
    return (
      this.skipping || this.seats[seat]?.computer === true || this.isAutomatic(seat) || this.isAway(seat)
    );
  }

  /** In a game of choices, the dice that roll by themselves before the first choice are no move. */
  private get hasMoves(): boolean {
    const { runner, opened } = this;
    const { autoChoice, waitsFor } = this.definition;
    if (!autoChoice || waitsFor) return runner.steps > opened.steps;
    const choosers = runner.choosers.slice(opened.choices);
    return this.hintedStep !== undefined || choosers.some((seat) => !this.seats[seat]?.computer);
  }

  private explainWait(): void {
    const { saving } = this;
    if (saving.is === 'blocked')
      for (const seat of this.seated.keys()) this.notify(seat, explainFailure(saving));
  }

  /** Plays a step that needs no person's choice. Returns undefined for a step that must be stored before it is shown. */
  private playFor(seat: number | undefined): Step<T> | undefined {
    const needsSolution = this.runner.due.length > 0 || this.stage !== undefined;
    if (this.solving && needsSolution) return void this.hold(UNSOLVED, true);
    const move = this.runner.automatic(this.solution, seat);
    const keepsReason = this.definition.rewardsUnranked ? this.unranked === 'auto' : this.unranked;
    const unranks = move !== undefined && !this.seats[move.seat]?.computer && !keepsReason;
    if (unranks) this.unranked = 'auto';
    if (seat !== undefined) this.deadlines.delete(seat);
    const step = this.playStep(move);
    if (unranks) return void this.showOnceStored(this.storeDecision(), () => this.present(step));
    if (this.over) return void this.showOnceStored(this.store.finish('step'), () => this.present(step));
    void this.save('step');
    return step;
  }

  /** Plays a step, and has the game solved again if that step begins a new stage. */
  private playStep(move: Move<T> | undefined): Step<T> {
    const step = this.runner.step(move);
    const stage = this.definition.solver?.stageOf?.(step.position);
    if (stage !== this.stage)
      this.awaitSolution(solutionOf(this.pacing.workers, this.definition, this.record, step.position));
    this.stage = stage;
    return step;
  }

  private awaitSolution(solved: Promise<T['solution']>): void {
    const solving: Promise<void> = solved
      .then((solution) => {
        // A choice has begun a later stage meanwhile, whose solution is the one to wait for.
        if (this.solving !== solving) return this.solving;
        [this.solution, this.solving] = [solution, undefined];
        this.hold(UNSOLVED, false);
        return void this.bus.emit('change');
      })
      .catch((error: unknown) => void (this.closed || this.fail(error)));
    this.solving = solving;
  }

  private storeDecision(): Promise<void> {
    return this.over ? this.store.finish('decision') : this.save('decision');
  }

  /**
   * Stops the game's clock, and calls `show` once the store has had its first try, so that quitting cannot take a
   * decision back. If saving is then `blocked`, the clock stays stopped and `savingChanged` comes back here.
   */
  private showOnceStored(stored: Promise<void>, show: () => void): void {
    this.pendingShow = show;
    this.hold(show, true);
    this.storing = stored
      .then(() => {
        this.storing = undefined;
        if (this.saving.is !== 'blocked') this.pendingShow = undefined;
        if (this.closed) return;
        if (!this.pendingShow) {
          show();
          this.hold(show, false);
        }
        // If a queued command starts another save, the rest queue up again behind that save, in the same order.
        for (const command of this.queuedCommands.splice(0)) this.handle(command);
        this.changed();
        return this.storing;
      })
      .catch((error: unknown) => this.fail(error));
  }

  private async leave(seat: Seat<T>, quit: boolean): Promise<void> {
    if (this.seated.get(seat.index) !== seat) return;
    this.seated.delete(seat.index);
    const closes = this.seated.size === 0 && !this.policy.staysOpen;
    const occasion = closes && quit && !this.hasMoves && !this.pendingShow ? 'abandoned' : 'request';
    const saved = this.closed ? undefined : this.save(occasion);
    if (closes) this.close('The player has left the game.');
    else this.refresh();
    await Promise.all([saved, this.storing]);
  }
}
