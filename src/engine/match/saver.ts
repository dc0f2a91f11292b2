import type { GameRecord, GameTypes, Progress, Replay } from '../../storage/formats/games';
import type { Store } from '../../storage/store';
import { causeOf } from '../../text/errors';
import { Attempts, dayOf, isAttemptId } from '../daily/attempts';
import type { GameDefinition, Score } from '../definition';
import { storeResult } from './results';

export type ProgressToSave = Omit<Progress, 'id' | 'holder'>;
type Reached = Pick<Progress, 'step' | 'unranked'>;

/** What became of a finished game, for one player. */
export interface Ending<T extends GameTypes = GameTypes> {
  readonly replay: Replay<T>;
  readonly review: T['review'];
  /** The place in the top 5, or why there is none. */
  readonly ranking: string;
  readonly place?: number;
  /** Days in a row, after the daily attempt that counts. */
  readonly streak?: number;
}

export interface SaverEvents {
  cannotSave(message: string): void;
  /** Another terminal has resumed or finished the game. */
  takenOver(): void;
}

/** Writes one player's save of one game, and its result when it ends. A failing disk never stops play. */
export class MatchSaver {
  /** Whether the latest attempt to save failed. */
  failing = false;
  /** The day of which this game is the attempt that counts, if it is one. */
  private readonly attemptDay: string | null;
  private readonly holder = crypto.randomUUID();
  private claimed = false;
  private gone = false;
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly definition: GameDefinition,
    private readonly record: GameRecord,
    private readonly events: SaverEvents,
  ) {
    this.attemptDay = isAttemptId(record.id) ? dayOf(definition, record) : null;
  }

  /** A `durable` save also refreshes the backup, and puts the record back if it has gone. */
  save(progress: ProgressToSave, durable: boolean): Promise<void> {
    if (this.store.player.guest) return Promise.resolve();
    const { saves } = this.store;
    const { id } = this.record;
    const work = async (): Promise<void> => {
      const thorough = durable || !this.claimed || this.failing;
      let recorded = true;
      const change = async (stored: Progress | undefined): Promise<Progress | undefined> => {
        if (thorough || !stored) recorded = await saves.has(id);
        const allowed = await this.mayWrite(stored, recorded, progress);
        return allowed ? { ...progress, id, holder: this.holder } : undefined;
      };
      await (thorough ? saves.progress(id).update(change) : saves.progress(id).touch(change));
      if (this.gone) return;
      // The record comes second: it is what makes a game appear, and it must not appear without its progress.
      if (!recorded) await saves.record(id).create(this.record);
      if (this.attemptDay && !this.claimed) await this.attempts.markBegun(this.attemptDay);
      this.claimed = true;
    };
    // A daily attempt that cannot be recorded does not go on.
    return this.inOrder(work, this.attemptDay && progress.step === 0 ? '' : ' The game goes on.');
  }

  /**
   * Stores the replay, then the score, and only then removes the save. After a crash in between, the game is
   * continued and finished again, and each part finds what is already there.
   */
  async finish(
    replay: Replay,
    review: unknown,
    claim: Score | string,
    onePlaceEach: boolean,
  ): Promise<Ending> {
    const { saves, replays, scores, player } = this.store;
    const now = Date.parse(replay.finishedAt);
    const lost =
      typeof claim === 'string'
        ? `${claim} The replay could not be stored.`
        : 'The score could not be stored.';
    let ending: Ending = { replay, review, ranking: lost };
    const store = async (): Promise<void> => {
      ending = {
        ...ending,
        ...(await storeResult(this.store, replay, claim, {
          order: this.definition.ranking.order,
          onePlaceEach,
        })),
      };
      if (this.attemptDay) ending = { ...ending, streak: await this.attempts.markFinished(this.attemptDay) };
    };
    const storeIfOurs = async (stored: Progress | undefined): Promise<boolean> => {
      const reached = { step: replay.steps, unranked: replay.unranked };
      if (await this.mayWrite(stored, await saves.has(replay.id), reached)) await store();
      return !this.gone;
    };
    await this.inOrder(async () => {
      await (player.guest ? store() : saves.remove(replay.id, now, storeIfOurs));
      this.gone = true;
      // The game is stored by now. What cannot be tidied away is tried again after the next.
      await scores
        .replays()
        .then((pinned) => replays.prune(pinned, now))
        .catch(() => undefined);
    });
    return ending;
  }

  private get attempts(): Attempts {
    return new Attempts(this.store, this.definition);
  }

  private async mayWrite(
    stored: Progress | undefined,
    recorded: boolean,
    reached: Reached,
  ): Promise<boolean> {
    const taken =
      (stored !== undefined && this.isOvertakenBy(stored, reached)) ||
      (!recorded && (await this.endedElsewhere(reached)));
    if (taken) {
      this.gone = true;
      this.events.takenOver();
    }
    return !taken;
  }

  /** Before the first save, the other terminal counts only if it got further, or took a hint, since we read. */
  private isOvertakenBy(stored: Progress, { step, unranked }: Reached): boolean {
    if (stored.holder === this.holder) return false;
    return this.claimed || stored.step > step || (stored.unranked !== null && unranked === null);
  }

  /** A save that has vanished is written again, unless the game was finished or the daily attempt given up. */
  private async endedElsewhere({ step }: Reached): Promise<boolean> {
    if (!this.claimed && step === 0) return false;
    // Giving up opens practice, so the dice may be known by now.
    if (this.attemptDay) return true;
    return (await this.store.replays.find(this.record.id)) !== undefined;
  }

  private inOrder(work: () => Promise<void>, note = ''): Promise<void> {
    const attempt = async (): Promise<void> => {
      if (this.gone) return;
      try {
        await work();
        this.failing = false;
      } catch (error) {
        if (!this.failing)
          this.events.cannotSave(`Cannot save: ${causeOf(error).replace(/\.$/, '')}.${note}`);
        this.failing = true;
      }
    };
    const result = this.writing.then(attempt);
    this.writing = result;
    return this.store.access.disk.track(result);
  }
}
