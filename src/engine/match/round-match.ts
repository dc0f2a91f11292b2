import type { ChoiceLog, GameRecord, GameTypes, Replay } from '../../storage/formats/games';
import type { Cancel } from '../clock';
import type { Move } from '../step';
import { Match, type MatchOptions } from './match';
import { explainUnranked, type Command } from './paced-game';
import type { Ending } from './saver';

const UNRANKED = 'room';
// These would make the best choice for the player, or tell it.
const HELPING: readonly Command['type'][] = ['hint', 'auto', 'skip'];
// In a crowd, who has yet to move changes many times a second, and each change redraws everyone's screen.
const CROWD = { seats: 10, batchMs: 250 };

interface RoundMatchOptions extends Omit<MatchOptions<GameTypes>, 'unranked' | 'hosted' | 'scored' | 'from'> {
  /** How long the others wait for one seat. */
  readonly turnSeconds: number;
  /** Called when a person has made a choice. */
  chosen(seat: number): void;
}

/** A game in a room's round. It has no save of its own, since the room stores its choices, and it stays open when left. */
export class RoundMatch extends Match {
  override inRound = true;
  /** The game as far as it went, once the round is over. */
  asPlayed: Replay | undefined = undefined;
  private cancelBatch: Cancel | undefined = undefined;
  private toldStep = 0;
  private revealed: Ending | undefined = undefined;

  constructor(
    record: GameRecord,
    private readonly round: RoundMatchOptions,
  ) {
    super(record, { unranked: UNRANKED, hosted: true, scored: () => undefined, ...round });
    this.turnSeconds = round.turnSeconds;
  }

  get choiceLog(): ChoiceLog {
    const { choices, choosers } = this.runner.checkpoint();
    return { choices, choosers };
  }

  get choices(): readonly unknown[] {
    return this.runner.choices;
  }

  /** Makes a move if it is possible, with no pacing, and goes on to the next choice or the end. */
  playAtOnce(move?: Move): boolean {
    const { runner } = this;
    const settle = (): void => {
      while (!runner.over && runner.due.length === 0) runner.stepQuietly();
    };
    settle();
    const allowed = move !== undefined && runner.allows(move);
    if (allowed) runner.stepQuietly(move);
    settle();
    this.frames = [];
    this.step = runner.still();
    this.ended = runner.over;
    return allowed;
  }

  /** Changes a seat's name wherever the game shows it, also once it is over. */
  rename(seat: number, name: string): void {
    const old = this.seats[seat]?.name;
    if (old === undefined || old === name) return;
    const setup = this.definition.renamed(this.record.setup, seat, name);
    this.record = { ...this.record, setup };
    this.seats = this.definition.seats(setup);
    this.asPlayed &&= { ...this.asPlayed, setup };
    this.revealed &&= { ...this.revealed, replay: { ...this.revealed.replay, setup } };
    // Lines that have been told cannot be told again with the new name.
    this.history = this.history.map((entry) =>
      Array.isArray(entry) ? entry.filter(({ text }) => !text.includes(old)) : entry,
    );
    // A screen keeps what it has drawn for a position, so it is given a new one.
    this.step = structuredClone(this.step);
    this.changed();
  }

  /** Once the round is over: gives a finished game its replay and review. */
  reveal(finishedAt: string): void {
    this.inRound = false;
    const { definition, record, runner, solution } = this;
    const replay: Replay = {
      ...record,
      ...this.choiceLog,
      unranked: UNRANKED,
      finishedAt,
      steps: runner.steps,
      result: runner.position(),
    };
    this.asPlayed = replay;
    if (!this.over) return;
    const review = definition.solver?.review?.(solution, record.seed, replay.choices);
    this.revealed = { replay, review, ranking: explainUnranked(UNRANKED) };
  }

  override endingFor(): Ending | undefined {
    return this.revealed;
  }

  override save(): Promise<void> {
    return Promise.resolve();
  }

  override close(why: string): void {
    this.cancelBatch?.();
    super.close(why);
  }

  /** A player's own key redraws their screen at once, without this. */
  protected override changed(): void {
    const { number, events } = this.step;
    const isNews = (events.length > 0 && number !== this.toldStep) || this.frames.length > 0;
    this.toldStep = number;
    if (isNews || this.seats.length <= CROWD.seats) return super.changed();
    this.cancelBatch ??= this.clock.after(CROWD.batchMs, () => {
      this.cancelBatch = undefined;
      super.changed();
    });
  }

  protected override addSaver(): void {}

  protected override handle(command: Command): void {
    // Where the choice is only when to throw, automatic play gives nobody an edge.
    const throws = command.type === 'auto' && this.definition.waitsFor !== undefined;
    if (HELPING.includes(command.type) && !throws) return;
    const made = this.runner.choices.length;
    super.handle(command);
    if (command.type === 'choose' && this.runner.choices.length > made) this.round.chosen(command.seat);
  }
}
