import { otherSeat, type Seat } from '../../games/race/rules';
import type { Access } from '../../storage/document';
import type { Checkpoint, GameName, GameRecord, Replay, Unranked } from '../../storage/formats/games';
import type { Player } from '../../storage/player';
import { Store } from '../../storage/store';
import { playerWithId } from '../../storage/visitors';
import type { Cancel } from '../clock';
import type { Score, Step } from '../kinds/kind';
import { Keeper, type Ending } from './keeper';
import { UNRANKED_BECAUSE } from './ranking';
import { Show, type Command, type Staging } from './show';
import { Tape } from './tape';

export interface MatchOptions<G extends GameName> extends Staging {
  readonly from?: Checkpoint<G>;
  readonly unranked: Unranked | null;
  /** On the server: many players share the disk and the top 5 lists. */
  readonly hosted: boolean;
  scored(): void;
}

/** One terminal's place in a match. */
export interface Place<G extends GameName = GameName> {
  readonly match: Match<G>;
  readonly seat: Seat;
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
export class Match<G extends GameName = GameName> extends Show<G> {
  unranked: Unranked | null;
  /** The step at which a hint was last given. */
  hintedStep: number | undefined;
  /** Pending while a step is being stored before it is shown. */
  storing: Promise<void> | undefined;
  /** Whether it closed because another process has the save. */
  takenOver = false;

  private readonly places = new Map<Seat, Place<G>>();
  private readonly keepers = new Map<Seat, Keeper>();
  private readonly notifiers = new Map<Seat, (message: string) => void>();
  private readonly endings = new Map<Seat, Ending>();
  private readonly automatic = new Set<Seat>();
  private cancelCheckpoint: Cancel | undefined;
  private patienceEnds: { step: number; time: number } | undefined;

  constructor(
    record: GameRecord<G>,
    private readonly options: MatchOptions<G>,
  ) {
    super(record, new Tape(record, options.from), options);
    this.unranked = options.unranked;
  }

  get duel(): boolean {
    return isDuel(this.record);
  }

  get over(): boolean {
    return this.tape.over;
  }

  get unsaved(): boolean {
    return [...this.keepers.values()].some((keeper) => keeper.failing);
  }

  /** The seat whose key the game is waiting for. */
  get awaited(): Seat | undefined {
    const seat =
      this.tape.over || this.skipping ? undefined : this.kind.waitsFor(this.record.setup, this.step.position);
    return seat === undefined || this.isAutomatic(seat) || this.isAway(seat) ? undefined : seat;
  }

  isAutomatic(seat: Seat): boolean {
    return this.automatic.has(this.duel ? seat : 0);
  }

  isAway(seat: Seat): boolean {
    return this.duel && !this.places.has(seat);
  }

  endingFor(seat: Seat | undefined): Ending | undefined {
    return seat === undefined ? [...this.endings.values()][0] : this.endings.get(seat);
  }

  /** Seats a player, in place of any other terminal of theirs. */
  sit(seat: Seat, store: Store): Place<G> {
    const earlier = this.places.get(seat);
    const place: Place<G> = { match: this, seat, leave: () => this.leave(place) };
    this.places.set(seat, place);
    this.notifiers.set(seat, store.access.notify);
    earlier?.onUnseated?.();
    this.keep(seat, store.access, store.player);
    // The other player's save moves on even while they are away, or they could play the same race again.
    const rival = this.record.owners[otherSeat(seat)];
    if (this.duel && rival) this.keep(otherSeat(seat), store.access, playerWithId(rival));
    this.refresh();
    return place;
  }

  /** Whether a place is still its terminal's. */
  seats(place: Place<G>): boolean {
    return !this.closed && this.places.get(place.seat) === place;
  }

  /** Never rejects: a failure is told to the player. */
  async save(durable = true): Promise<void> {
    this.cancelCheckpoint?.();
    this.cancelCheckpoint = undefined;
    if (this.tape.over) return;
    const { game, setup } = this.record;
    const checkpoint = this.tape.checkpoint();
    const saving = {
      game,
      ...checkpoint,
      unranked: this.unranked,
      savedAt: new Date(this.clock.now()).toISOString(),
      title: this.title,
      standing: this.kind.standing(setup, checkpoint.position),
    };
    await Promise.all([...this.keepers.values()].map((keeper) => keeper.save(saving, durable)));
  }

  override close(why: string): void {
    this.cancelCheckpoint?.();
    super.close(why);
  }

  protected needsPerson(): boolean {
    return this.awaited !== undefined;
  }

  protected playNext(): Step<G> | undefined {
    const best = this.tape.best(this.solution);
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
    } else if (command.type === 'choose' && this.needsPerson() && command.choice < this.tape.options) {
      this.act(command.choice);
    } else if (command.type === 'auto') {
      if (!this.automatic.delete(command.seat)) this.automatic.add(command.seat);
      this.refresh();
    } else if (command.type === 'hint' && this.tape.options > 0) {
      this.unranked ??= 'hint';
      this.storeThen(this.save(), () => (this.hintedStep = this.step.number));
    }
  }

  private keep(seat: Seat, access: Access, player: Player): void {
    if (this.keepers.has(seat)) return;
    const notify = (message: string): void => this.notifiers.get(seat)?.(message);
    const takenOver = (): void => {
      this.takenOver = true;
      this.close(TAKEN_OVER);
    };
    const events = { cannotSave: notify, takenOver };
    this.keepers.set(seat, new Keeper(new Store({ ...access, notify }, player), this.record, events));
  }

  private act(choice?: number): void {
    const step = this.play(choice, choice !== undefined);
    if (step) this.present(step);
  }

  /** A person's choice and the last step are stored before they are shown: neither can be taken back. */
  private play(choice: number | undefined, byPerson: boolean): Step<G> | undefined {
    const step = this.tape.step(choice);
    if (!byPerson && !this.tape.over) {
      const interval = CHECKPOINT_MS[this.options.hosted ? 'hosted' : 'local'];
      this.cancelCheckpoint ??= this.clock.after(interval, () => void this.save(false));
      return step;
    }
    this.storeThen(this.tape.over ? this.finish() : this.save(), () => this.present(step));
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
    const { choices, position, step } = this.tape.checkpoint();
    const finishedAt = new Date(this.clock.now()).toISOString();
    const replay: Replay<G> = {
      ...this.record,
      choices,
      unranked: this.unranked,
      finishedAt,
      steps: step,
      result: position,
    };
    const review = this.solution && this.kind.skill?.review(this.solution, this.record.seed, choices);
    const score = this.unranked
      ? UNRANKED_BECAUSE[this.unranked]
      : this.kind.score(this.record.setup, position, review);
    const filing = [...this.keepers].map(async ([seat, keeper]) => {
      this.endings.set(
        seat,
        await keeper.finish(replay, review, this.claimOf(seat, score), this.options.hosted),
      );
    });
    await Promise.all(filing);
    if ([...this.endings.values()].some((ending) => ending.place)) this.options.scored();
  }

  private claimOf(seat: Seat, score: Score | string): Score | string {
    if (typeof score === 'string' || !this.duel) return score;
    if (this.isAway(score.seat)) return `Unranked: ${score.entry.name} was away at the end.`;
    return score.seat === seat ? score : 'Only the winner can enter the top 5.';
  }

  private async leave(place: Place<G>): Promise<void> {
    if (this.places.get(place.seat) !== place) return;
    this.places.delete(place.seat);
    const saved = this.closed ? undefined : this.save();
    if (this.places.size === 0) this.close('The player has left the game.');
    else this.refresh();
    await Promise.all([saved, this.storing]);
  }
}
