import type { Checkpoint, GameRecord, GameTypes, Unranked } from '../../storage/formats/games';
import type { Player } from '../../storage/player';
import type { Store } from '../../storage/store';
import { playerWithId } from '../../storage/visitors';
import type { Backlog } from '../backlog';
import type { Cancel } from '../clock';
import { isAttemptId } from '../daily/attempts';
import type { Score } from '../definition';
import type { HistoryKeeper } from '../history/keeper';
import type { Participant } from '../new-game';
import { NOBODY } from '../rules';
import type { Move, Step } from '../step';
import { explainUnranked, PacedGame, type Command, type PacingOptions } from './paced-game';
import { GameRunner } from './runner';
import { MatchSaver, type Ending, type SaveOptions } from './saver';

export interface MatchOptions<T extends GameTypes> extends PacingOptions<T> {
  readonly from?: Checkpoint<T>;
  readonly unranked: Unranked | null;
  /** The solution, where a worker has yet to make it. */
  readonly solving?: Promise<T['solution']>;
  /** On the server: many players share the disk and the top 5 lists. */
  readonly hosted: boolean;
  readonly backlog: Backlog;
  readonly historyKeeper: HistoryKeeper;
  scored(): void;
}

/** The seat that one terminal has taken in a match. */
export interface Seat<T extends GameTypes = GameTypes> {
  readonly match: Match<T>;
  readonly index: number;
  /** Set by the front end; called when the same player sits down here from another terminal. */
  onUnseated?(): void;
  /** Resolves when the game is saved. */
  leave(): Promise<void>;
}

export const TAKEN_OVER = 'This game went on in another terminal.';
/** How long players at several terminals wait for one of them. */
export const TURN_SECONDS = 20;
const UNSOLVED = Symbol('an automatic choice waits for the solution');
const CHECKPOINT_MS = { local: 2000, hosted: 5000 };
// With others in the game, nobody may pause it, change its speed or unrank it with a hint.
const MULTI_TERMINAL_COMMANDS: readonly Command['type'][] = ['go', 'choose', 'auto', 'settle'];

/** Whether each player is at a terminal of their own. */
export function isMultiTerminal({ owners }: GameRecord): boolean {
  return owners.length > 1;
}

/** A live game: takes commands from its players, and saves as it goes. It closes when the last one leaves. */
export class Match<T extends GameTypes = GameTypes> extends PacedGame<T> {
  seats: readonly Participant[];
  unranked: Unranked | null;
  /** The step at which a hint was last given. */
  hintedStep: number | undefined = undefined;
  /** Pending during the first try to store a step before it is shown, and until the commands behind it are done. */
  storing: Promise<void> | undefined = undefined;
  /** Whether it closed because another process has the save. */
  takenOver = false;
  /** Pending until the solution is known, or the match has closed for want of it. */
  solving: Promise<void> | undefined;

  protected turnSeconds = TURN_SECONDS;

  private readonly seated = new Map<number, Seat<T>>();
  private readonly savers = new Map<number, MatchSaver>();
  private readonly notifiers = new Map<number, (message: string) => void>();
  private readonly automatic = new Set<number>();
  private readonly waitingCommands: Command[] = [];
  /** When each awaited seat will be played for. */
  private deadlines = new Map<number, number>();
  private cancelCheckpoint: Cancel | undefined = undefined;
  private times: readonly number[] | undefined = undefined;
  /** Shows the step that could not be stored. */
  private showWhenSaved: (() => void) | undefined = undefined;

  constructor(
    record: GameRecord<T>,
    private readonly options: MatchOptions<T>,
  ) {
    super(record, new GameRunner(options.definition, record, options.from), options);
    this.seats = options.definition.seats(record.setup);
    this.unranked = options.unranked;
    if (options.definition.ranking.timed) this.times = options.from?.times ?? [this.clock.now()];
    this.solving = options.solving
      ?.then((solution) => {
        [this.solution, this.solving] = [solution, undefined];
        this.hold(UNSOLVED, false);
        this.bus.emit('change');
      })
      .catch((error: unknown) => void (this.closed || this.fail(error)));
  }

  get multiTerminal(): boolean {
    return isMultiTerminal(this.record);
  }

  get over(): boolean {
    return this.runner.over;
  }

  get unsaved(): boolean {
    return [...this.savers.values()].some((saver) => saver.unsaved);
  }

  /** Whether the game stands still, because it is stored as ranked and its latest choice is not. */
  get waitsForDisk(): boolean {
    return this.showWhenSaved !== undefined;
  }

  /** The seats whose people the game waits for. None while the computer still has a seat to play for. */
  get awaited(): readonly number[] {
    const seats = this.seatsToAct();
    return seats.some((seat) => this.isPlayedFor(seat)) ? NOBODY : seats;
  }

  /** The seat that a terminal is to act for now: its own, or at one keyboard the first that is awaited. */
  awaitedAt({ index }: Pick<Seat, 'index'>): number | undefined {
    return this.awaited.find((seat) => !this.multiTerminal || seat === index);
  }

  /** Whether a person may make this move now. */
  allows(move: Move): boolean {
    return !this.isPlayedFor(move.seat) && this.runner.allows(move);
  }

  isAutomatic(seat: number): boolean {
    return this.automatic.has(this.multiTerminal ? seat : 0);
  }

  isAway(seat: number): boolean {
    return this.multiTerminal && seat < this.record.owners.length && !this.seated.has(seat);
  }

  /** A spectator is shown the first seat's. */
  endingFor(seat = 0): Ending | undefined {
    return this.savers.get(seat)?.ending;
  }

  /** Seats a player, in place of any other terminal of theirs. */
  sit(index: number, store: Store): Seat<T> {
    const earlier = this.seated.get(index);
    const ownSeat: Seat<T> = { match: this, index, leave: () => this.leave(ownSeat) };
    this.seated.set(index, ownSeat);
    this.notifiers.set(index, store.access.notify);
    earlier?.onUnseated?.();
    this.addSaver(index, store, store.player);
    // Absent players' saves are kept up to date too, or they could resume from an earlier step.
    this.record.owners.forEach((owner, seat) => this.addSaver(seat, store, playerWithId(owner)));
    this.explainWait();
    this.refresh();
    return ownSeat;
  }

  /** Whether a terminal still has this seat. */
  hasSeated(ownSeat: Seat<T>): boolean {
    return !this.closed && this.seated.get(ownSeat.index) === ownSeat;
  }

  /** Never rejects: a failure is told to the player, and tried again later. */
  async save(how: SaveOptions = { durable: true }): Promise<void> {
    this.cancelCheckpoint?.();
    this.cancelCheckpoint = undefined;
    if (this.runner.over) return;
    const { game, rules, setup } = this.record;
    const checkpoint = this.runner.checkpoint();
    const progress = {
      game,
      rules,
      ...checkpoint,
      times: this.times,
      unranked: this.unranked,
      savedAt: new Date(this.clock.now()).toISOString(),
      title: this.title,
      standing: this.definition.standing(setup, checkpoint.position),
    };
    const savers = [...this.savers.values()];
    await Promise.all(savers.map((saver) => saver.save(progress, how)));
    // Ranked, it would have to wait at its first choice. A daily attempt does not begin at all.
    if (this.unranked || isAttemptId(this.record.id) || !savers.some((saver) => saver.neverSaved)) return;
    this.unranked = 'outage';
    await this.save(how);
  }

  override close(why: string): void {
    this.cancelCheckpoint?.();
    super.close(why);
  }

  protected needsPerson(): boolean {
    return this.awaited.length > 0;
  }

  protected playNext(): Step<T> | undefined {
    return this.playFor(this.seatsToAct().find((seat) => this.isPlayedFor(seat)));
  }

  protected override idle(): Cancel | undefined {
    // A local game should leave no timer running while it waits, so a pending checkpoint is written now.
    if (this.cancelCheckpoint && !this.options.hosted) void this.save({});
    if (!this.multiTerminal) return undefined;
    const now = this.clock.now();
    const deadlines = this.awaited.map(
      (seat) => [seat, this.deadlines.get(seat) ?? now + this.turnSeconds * 1000] as const,
    );
    this.deadlines = new Map(deadlines);
    const [first] = deadlines.sort((a, b) => a[1] - b[1]);
    return first && this.clock.after(first[1] - now, () => this.present(this.playFor(first[0])));
  }

  protected override handle(command: Command): void {
    if (this.multiTerminal && !MULTI_TERMINAL_COMMANDS.includes(command.type)) return;
    if (this.storing) return void this.waitingCommands.push(command);
    if (this.waitsForDisk && command.type !== 'delay') return this.explainWait();
    super.handle(command);
    if (command.type === 'go' && !this.isAutomatic(command.seat)) {
      // A key pressed during the computer's turn finishes that turn at once, and then counts.
      this.hurry();
      const seat = this.awaitedAt({ index: command.seat });
      if (seat !== undefined && this.runner.due.length === 0) this.present(this.playFor(seat));
      else this.refresh();
    } else if (command.type === 'choose' && this.allows(command)) {
      this.deadlines.delete(command.seat);
      this.times &&= [...this.times, this.clock.now()];
      const step = this.runner.step(command);
      this.storeThen(this.storeDecision(), () => this.present(step));
    } else if (command.type === 'auto') {
      if (!this.automatic.delete(command.seat)) this.automatic.add(command.seat);
      this.refresh();
    } else if (command.type === 'hint' && this.runner.due.length > 0) {
      this.unranked ??= 'hint';
      this.storeThen(this.storeDecision(), () => (this.hintedStep = this.step.number));
    }
  }

  /** The seats that have a choice to make or a key to press, after the step that is shown. */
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

  protected addSaver(seat: number, store: Store, player: Player): void {
    if (this.savers.has(seat)) return;
    const notify = (message: string): void => this.notifiers.get(seat)?.(message);
    const takenOver = (): void => {
      this.takenOver = true;
      this.close(TAKEN_OVER);
    };
    const { from, unranked, backlog, scored } = this.options;
    const changed = (): void => {
      if (saver.ending?.place) scored();
      if (!this.isBlocked) this.showWhenSaved?.();
      this.bus.emit('change');
    };
    const { historyKeeper, hosted } = this.options;
    const options = {
      backlog,
      historyKeeper,
      hosted,
      saved: from && { step: from.step, unranked },
      takenOver,
      changed,
    };
    const saver = new MatchSaver(store.of(player, notify), this.definition, this.record, options);
    this.savers.set(seat, saver);
  }

  private get isBlocked(): boolean {
    return [...this.savers.values()].some((saver) => saver.blocks);
  }

  private explainWait(): void {
    for (const saver of this.savers.values()) saver.explainBlock();
  }

  /** Plays a step that needs no person's choice. The last step is returned later, once the result is stored. */
  private playFor(seat: number | undefined): Step<T> | undefined {
    if (this.solving && this.runner.due.length > 0) return void this.hold(UNSOLVED, true);
    const move = this.runner.automatic(this.solution, seat);
    const unranks = move !== undefined && !this.seats[move.seat]?.computer && !this.unranked;
    if (unranks) this.unranked = 'auto';
    if (seat !== undefined) this.deadlines.delete(seat);
    const step = this.runner.step(move);
    if (unranks) return void this.storeThen(this.storeDecision(), () => this.present(step));
    if (this.runner.over) return void this.storeThen(this.finish(false), () => this.present(step));
    const interval = CHECKPOINT_MS[this.options.hosted ? 'hosted' : 'local'];
    this.cancelCheckpoint ??= this.clock.after(interval, () => void this.save({}));
    return step;
  }

  /** A choice or a hint is stored before it is shown, so that quitting cannot take it back. */
  private storeDecision(): Promise<void> {
    return this.runner.over ? this.finish(true) : this.save({ durable: true, decisive: true });
  }

  private storeThen(stored: Promise<void>, show: () => void): void {
    this.hold(stored, true);
    this.storing = stored
      .then(() => {
        this.storing = undefined;
        if (this.closed) return;
        if (this.isBlocked) this.waitForDisk(stored, show);
        else {
          show();
          this.hold(stored, false);
        }
        // If one of these starts another save, the rest queue up again behind it, in the same order.
        for (const command of this.waitingCommands.splice(0)) this.handle(command);
        this.changed();
        return this.storing;
      })
      .catch((error: unknown) => this.fail(error));
  }

  /** Unlike `storing`, this does not hold back the keys, so the player can still leave. */
  private waitForDisk(hold: unknown, show: () => void): void {
    this.showWhenSaved = () => {
      this.showWhenSaved = undefined;
      // Nobody's time for a turn ran while the game stood still.
      this.deadlines.clear();
      this.storeThen(Promise.resolve(), show);
      this.hold(hold, false);
    };
  }

  private async finish(decisive: boolean): Promise<void> {
    this.cancelCheckpoint?.();
    const { definition, record, unranked, times } = this;
    const { choices, choosers, position, step } = this.runner.checkpoint();
    const finishedAt = new Date(this.clock.now()).toISOString();
    const replay = {
      ...record,
      choices,
      choosers,
      unranked,
      finishedAt,
      steps: step,
      result: position,
      times,
    };
    // Without a review there is no score. The save stays, and the game can be ended again.
    if (this.solving) await this.solving;
    if (this.solving) return;
    const review = definition.solver?.review?.(this.solution, record.seed, choices);
    const score = unranked
      ? explainUnranked(unranked)
      : definition.ranking.score(record.setup, position, review, times);
    const { hosted: onePlaceEach, scored } = this.options;
    const savers = [...this.savers];
    await Promise.all(
      savers.map(([seat, saver]) =>
        saver.finish(replay, review, this.scoreFor(seat, score), { onePlaceEach, decisive }),
      ),
    );
    if (savers.some(([, saver]) => saver.ending?.place)) scored();
  }

  private scoreFor(seat: number, score: Score | string): Score | string {
    if (typeof score === 'string' || !this.multiTerminal) return score;
    if (this.isAway(score.seat)) return `Unranked: ${score.entry.name} was away at the end.`;
    return score.seat === seat ? score : 'Only the winner can enter the top 5.';
  }

  private async leave(ownSeat: Seat<T>): Promise<void> {
    if (this.seated.get(ownSeat.index) !== ownSeat) return;
    this.seated.delete(ownSeat.index);
    const saved = this.closed ? undefined : this.save();
    if (this.seated.size === 0 && !this.inRound) this.close('The player has left the game.');
    else this.refresh();
    await Promise.all([saved, this.storing]);
  }
}
