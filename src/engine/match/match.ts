import { otherSeat, type RaceSeat } from '../../games/race/rules';
import type { Access } from '../../storage/document';
import type { Checkpoint, GameName, GameRecord, Replay, Unranked } from '../../storage/formats/games';
import type { Player } from '../../storage/player';
import { Store } from '../../storage/store';
import { playerWithId } from '../../storage/visitors';
import type { Cancel } from '../clock';
import type { Score, Step } from '../definition';
import { MatchSaver, type Ending } from './saver';
import { UNRANKED_BECAUSE } from './unranked';
import { PacedGame, type Command, type PacingOptions } from './paced-game';
import { GameRunner } from './runner';

export interface MatchOptions<G extends GameName> extends PacingOptions {
  readonly from?: Checkpoint<G>;
  readonly unranked: Unranked | null;
  /** On the server: many players share the disk and the top 5 lists. */
  readonly hosted: boolean;
  scored(): void;
}

/** One terminal's place in a match. */
export interface Seat<G extends GameName = GameName> {
  readonly match: Match<G>;
  readonly index: RaceSeat;
  /** Set by the front end; called when the same player sits down here from another terminal. */
  onUnseated?(): void;
  /** Resolves when the game is saved. */
  leave(): Promise<void>;
}

export const TAKEN_OVER = 'This game went on in another terminal.';
export const PATIENCE_SECONDS = 20;
const CHECKPOINT_MS = { local: 2000, hosted: 5000 };

/** Whether each seat is at a terminal of its own. */
export function isDuel({ owners }: GameRecord): boolean {
  return owners.length > 1;
}

/** A live game: takes commands from its players, and saves as it goes. It closes when the last one leaves. */
export class Match<G extends GameName = GameName> extends PacedGame<G> {
  unranked: Unranked | null;
  /** The step at which a hint was last given. */
  hintedStep: number | undefined;
  /** Pending while a step is being stored before it is shown. */
  storing: Promise<void> | undefined;
  /** Whether it closed because another process has the save. */
  takenOver = false;

  private readonly seated = new Map<RaceSeat, Seat<G>>();
  private readonly savers = new Map<RaceSeat, MatchSaver>();
  private readonly notifiers = new Map<RaceSeat, (message: string) => void>();
  private readonly endings = new Map<RaceSeat, Ending>();
  private readonly automatic = new Set<RaceSeat>();
  private cancelCheckpoint: Cancel | undefined;
  private patienceEnds: { step: number; time: number } | undefined;

  constructor(
    record: GameRecord<G>,
    private readonly options: MatchOptions<G>,
  ) {
    super(record, new GameRunner(record, options.from), options);
    this.unranked = options.unranked;
  }

  get duel(): boolean {
    return isDuel(this.record);
  }

  get over(): boolean {
    return this.runner.over;
  }

  get unsaved(): boolean {
    return [...this.savers.values()].some((saver) => saver.failing);
  }

  /** The seat whose key the game is waiting for. */
  get awaited(): RaceSeat | undefined {
    const seat =
      this.runner.over || this.skipping
        ? undefined
        : this.definition.waitsFor(this.record.setup, this.step.position);
    return seat === undefined || this.isAutomatic(seat) || this.isAway(seat) ? undefined : seat;
  }

  isAutomatic(seat: RaceSeat): boolean {
    return this.automatic.has(this.duel ? seat : 0);
  }

  isAway(seat: RaceSeat): boolean {
    return this.duel && !this.seated.has(seat);
  }

  endingFor(seat: RaceSeat | undefined): Ending | undefined {
    return seat === undefined ? [...this.endings.values()][0] : this.endings.get(seat);
  }

  /** Seats a player, in place of any other terminal of theirs. */
  sit(seat: RaceSeat, store: Store): Seat<G> {
    const earlier = this.seated.get(seat);
    const ownSeat: Seat<G> = { match: this, index: seat, leave: () => this.leave(ownSeat) };
    this.seated.set(seat, ownSeat);
    this.notifiers.set(seat, store.access.notify);
    earlier?.onUnseated?.();
    this.keep(seat, store.access, store.player);
    // The other player's save moves on even while they are away, or they could play the same race again.
    const rival = this.record.owners[otherSeat(seat)];
    if (this.duel && rival) this.keep(otherSeat(seat), store.access, playerWithId(rival));
    this.refresh();
    return ownSeat;
  }

  /** Whether a place is still its terminal's. */
  seats(ownSeat: Seat<G>): boolean {
    return !this.closed && this.seated.get(ownSeat.index) === ownSeat;
  }

  /** Never rejects: a failure is told to the player. */
  async save(durable = true): Promise<void> {
    this.cancelCheckpoint?.();
    this.cancelCheckpoint = undefined;
    if (this.runner.over) return;
    const { game, setup } = this.record;
    const checkpoint = this.runner.checkpoint();
    const saving = {
      game,
      ...checkpoint,
      unranked: this.unranked,
      savedAt: new Date(this.clock.now()).toISOString(),
      title: this.title,
      standing: this.definition.standing(setup, checkpoint.position),
    };
    await Promise.all([...this.savers.values()].map((saver) => saver.save(saving, durable)));
  }

  override close(why: string): void {
    this.cancelCheckpoint?.();
    super.close(why);
  }

  protected needsPerson(): boolean {
    return this.awaited !== undefined;
  }

  protected playNext(): Step<G> | undefined {
    const best = this.runner.best(this.solution);
    if (best !== undefined) this.unranked ??= 'auto';
    return this.play(best, false);
  }

  protected override idle(): Cancel | undefined {
    // Alone, nothing should be ticking while the game waits, so a checkpoint that is due is written now.
    if (this.cancelCheckpoint && !this.options.hosted) void this.save(false);
    if (!this.duel) return undefined;
    if (this.patienceEnds?.step !== this.step.number) {
      this.patienceEnds = { step: this.step.number, time: this.clock.now() + PATIENCE_SECONDS * 1000 };
    }
    return this.clock.after(this.patienceEnds.time - this.clock.now(), () => this.act());
  }

  protected override obey(command: Command): void {
    if (this.storing) return;
    if (this.duel && !['throw', 'auto', 'settle'].includes(command.type)) return;
    super.obey(command);
    if (command.type === 'throw' && !this.isAutomatic(command.seat)) {
      // A key pressed early is not made to wait for the computer's turn, nor lost.
      this.hurry();
      if (this.awaited !== undefined && (!this.duel || this.awaited === command.seat)) this.act();
      else this.refresh();
    } else if (command.type === 'choose' && this.needsPerson() && command.choice < this.runner.options) {
      this.act(command.choice);
    } else if (command.type === 'auto') {
      if (!this.automatic.delete(command.seat)) this.automatic.add(command.seat);
      this.refresh();
    } else if (command.type === 'hint' && this.runner.options > 0) {
      this.unranked ??= 'hint';
      this.storeThen(this.save(), () => (this.hintedStep = this.step.number));
    }
  }

  private keep(seat: RaceSeat, access: Access, player: Player): void {
    if (this.savers.has(seat)) return;
    const notify = (message: string): void => this.notifiers.get(seat)?.(message);
    const takenOver = (): void => {
      this.takenOver = true;
      this.close(TAKEN_OVER);
    };
    const events = { cannotSave: notify, takenOver };
    this.savers.set(seat, new MatchSaver(new Store({ ...access, notify }, player), this.record, events));
  }

  private act(choice?: number): void {
    const step = this.play(choice, choice !== undefined);
    if (step) this.present(step);
  }

  /** A person's choice and the last step are stored before they are shown: neither can be taken back. */
  private play(choice: number | undefined, byPerson: boolean): Step<G> | undefined {
    const step = this.runner.step(choice);
    if (!byPerson && !this.runner.over) {
      const interval = CHECKPOINT_MS[this.options.hosted ? 'hosted' : 'local'];
      this.cancelCheckpoint ??= this.clock.after(interval, () => void this.save(false));
      return step;
    }
    this.storeThen(this.runner.over ? this.finish() : this.save(), () => this.present(step));
    return undefined;
  }

  private storeThen(stored: Promise<void>, show: () => void): void {
    this.hold(stored, true);
    this.storing = stored
      .then(() => {
        this.storing = undefined;
        if (this.closed) return;
        show();
        this.hold(stored, false);
        this.bus.emit('change');
      })
      .catch((error: unknown) => this.fail(error));
  }

  private async finish(): Promise<void> {
    this.cancelCheckpoint?.();
    const { choices, position, step } = this.runner.checkpoint();
    const finishedAt = new Date(this.clock.now()).toISOString();
    const replay: Replay<G> = {
      ...this.record,
      choices,
      unranked: this.unranked,
      finishedAt,
      steps: step,
      result: position,
    };
    const review = this.solution && this.definition.skill?.review(this.solution, this.record.seed, choices);
    const score = this.unranked
      ? UNRANKED_BECAUSE[this.unranked]
      : this.definition.score(this.record.setup, position, review);
    const filing = [...this.savers].map(async ([seat, saver]) => {
      this.endings.set(
        seat,
        await saver.finish(replay, review, this.claimOf(seat, score), this.options.hosted),
      );
    });
    await Promise.all(filing);
    if ([...this.endings.values()].some((ending) => ending.place)) this.options.scored();
  }

  private claimOf(seat: RaceSeat, score: Score | string): Score | string {
    if (typeof score === 'string' || !this.duel) return score;
    if (this.isAway(score.seat)) return `Unranked: ${score.entry.name} was away at the end.`;
    return score.seat === seat ? score : 'Only the winner can enter the top 5.';
  }

  private async leave(ownSeat: Seat<G>): Promise<void> {
    if (this.seated.get(ownSeat.index) !== ownSeat) return;
    this.seated.delete(ownSeat.index);
    const saved = this.closed ? undefined : this.save();
    if (this.seated.size === 0) this.close('The player has left the game.');
    else this.refresh();
    await Promise.all([saved, this.storing]);
  }
}
