import type { GameRecord, Replay } from '../../storage/formats/games';
import type { Store } from '../../storage/store';
import { shortCause, UserError } from '../../text/errors';
import type { Arcade } from '../arcade';
import { Attempts, isAttemptId } from '../daily/attempts';
import { addToTally } from '../daily/tally';
import { dayOf, type GameDefinition, type Score } from '../definition';
import type { Ending } from '../match/store';
import { RetryingWriter, type Listing } from './retrying-writer';
import { storeResult } from './result';
import { SaveFile, type Snapshot } from './save-file';
import { afterFailure, explainFailure, isFailing, storedSave, type SavePoint, type Saving } from './state';

export type SavingServices = Pick<Arcade, 'backlog' | 'historyKeeper' | 'hosted'>;

/** A finished game. A `score` in words says why there is none. */
export interface Result {
  readonly replay: Replay;
  readonly review: unknown;
  readonly score: Score | string;
}

/** One write, which the backlog may repeat. */
interface Write {
  readonly reached: SavePoint;
  readonly decision: boolean;
  /** Set by `run` once it has stored the replay. */
  replayStored: boolean;
  /** Resolves to the state that follows. */
  run(): Promise<Saving>;
}

const TAKEN_OVER: Saving = { is: 'takenOver' };

/** Saves one game for one player, stores its result when it ends, and tells the player of failures. */
export class Saver {
  state: Saving;
  ending: Ending | undefined = undefined;
  /** The date, if this game is the daily attempt that counts. */
  private readonly attemptDay: string | null;
  private readonly file: SaveFile;
  private readonly writer: RetryingWriter;

  /** `continued` is what the save holds already. `changed` is called when a failure begins, repeats or ends. */
  constructor(
    private readonly services: SavingServices,
    private readonly store: Store,
    private readonly game: { readonly definition: GameDefinition; readonly record: GameRecord },
    continued?: SavePoint,
    private readonly changed?: () => void,
  ) {
    const { definition, record } = game;
    this.state = continued ? { is: 'saved', save: { ...continued, claimed: false } } : { is: 'unwritten' };
    this.attemptDay = isAttemptId(record.id) ? dayOf(definition, record) : null;
    this.file = new SaveFile(store, record);
    this.writer = new RetryingWriter(services.backlog, { failed: () => this.listing() });
  }

  /** An `autosave` holds only steps that the dice would repeat, so it is written without a backup. */
  save(snapshot: Snapshot, kind: 'autosave' | 'decision' | 'full'): Promise<void> {
    if (this.store.player.guest) return Promise.resolve();
    const { hosted } = this.services;
    const reached = { step: snapshot.step, unranked: snapshot.unranked };
    const run = async (): Promise<Saving> => {
      const known = storedSave(this.state);
      const routine = this.state.is === 'saved' && this.state.save.claimed;
      const written = await this.file.write(snapshot, known, {
        backup: !routine || kind !== 'autosave',
        // To keep a choice quick, a server checks that the record exists only on a full save.
        checkRecord: !routine || kind === 'full' || (kind === 'decision' && !hosted),
        early: hosted,
      });
      if (!written) return TAKEN_OVER;
      if (this.attemptDay && !known?.claimed) await this.attempts.markBegun(this.attemptDay);
      return { is: 'saved', save: { claimed: true, ...reached } };
    };
    return this.write({ reached, decision: kind === 'decision', replayStored: false, run });
  }

  /**
   * Stores the replay, the score and the history's entry, and only then removes the save. After a crash in between,
   * the game is continued and finished again, and nothing is stored twice.
   */
  finish(result: Result, decision: boolean): Promise<void> {
    const { replay, review, score } = result;
    const now = Date.parse(replay.finishedAt);
    const subject = typeof score === 'string' ? `${score} The replay` : 'The score';
    let endingSoFar: Partial<Ending> = {};
    const writeResult = (): Promise<void> =>
      this.writeResult(result, write, (part) => (endingSoFar = { ...endingSoFar, ...part }));
    const run = async (): Promise<Saving> => {
      // Once our replay is stored, the takeover check would mistake that replay for another terminal's.
      const reached = write.replayStored ? undefined : write.reached;
      try {
        if (this.store.player.guest) await writeResult();
        else if (!(await this.file.remove(now, storedSave(this.state), reached, writeResult)))
          return TAKEN_OVER;
      } catch (error) {
        const fate = isRetryable(error)
          ? `is waiting to be saved: ${shortCause(error)}`
          : 'could not be stored';
        this.ending = { replay, review, ranking: `${subject} ${fate}.`, ...endingSoFar };
        throw error;
      }
      this.ending = { replay, review, ranking: '', ...endingSoFar };
      await this.pruneReplays(now);
      return { is: 'finished' };
    };
    const reached = { step: replay.steps, unranked: replay.unranked };
    const write: Write = { reached, decision, replayStored: false, run };
    return this.write(write);
  }

  /** Removes the save of a game in which nothing has happened. If that fails, the game merely stays under Continue. */
  discard(now: number): Promise<void> {
    return this.writer.write(async () => {
      const known = storedSave(this.state);
      if (known) await this.file.remove(now, known, known).catch(() => undefined);
      this.state = { is: 'unwritten' };
    });
  }

  private get attempts(): Attempts {
    return new Attempts(this.store, this.game.definition);
  }

  /** `learn` is given each part of the ending as soon as that part is stored. */
  private async writeResult(
    { replay, review, score }: Result,
    write: Write,
    learn: (part: Partial<Ending>) => void,
  ): Promise<void> {
    const { definition } = this.game;
    // The streak comes first, so that it counts even where the top 5 cannot be written.
    if (this.attemptDay && definition.hasResult?.(replay.result) !== false) {
      const { streak, isFirst } = await this.attempts.markFinished(this.attemptDay);
      learn({ streak });
      if (isFirst && this.services.hosted) await addToTally(this.store.access, definition, replay);
    }
    const ordering = { order: definition.ranking.order, onePlaceEach: this.services.hosted };
    learn(await storeResult(this.store, replay, score, ordering, () => (write.replayStored = true)));
    await this.services.historyKeeper.add(this.store, replay, review);
  }

  /** Never rejects: the next game's end prunes again. */
  private async pruneReplays(now: number): Promise<void> {
    const { replays, scores } = this.store;
    await scores
      .replays()
      .then((pinned) =>
        replays.prune(pinned, now, (old) => this.services.historyKeeper.keep(this.store, old)),
      )
      .catch(() => undefined);
  }

  private write(write: Write): Promise<void> {
    return this.writer.write(async () => {
      if (this.state.is === 'finished' || this.state.is === 'takenOver') return;
      const endingShown = this.ending !== undefined && this.state.is !== 'blocked';
      let next: Saving;
      try {
        next = await write.run();
      } catch (error) {
        if (this.isSavedAt(write.reached)) return;
        await this.fail(write, error);
        throw error;
      }
      this.succeed(next, endingShown);
    });
  }

  private succeed(next: Saving, endingShown: boolean): void {
    const wasFailing = isFailing(this.state);
    this.state = next;
    if (wasFailing && next.is !== 'takenOver') {
      const title = this.game.definition.title(this.game.record.setup);
      this.store.access.notify(`${title} is saved now.${endingShown ? ` ${this.ending?.ranking}` : ''}`);
    }
    if (wasFailing || next.is === 'takenOver') this.changed?.();
  }

  /** A failed write costs nothing if the save holds that very step, as it does when a game has just been continued. */
  private isSavedAt({ step, unranked }: SavePoint): boolean {
    const { state } = this;
    return (
      state.is === 'saved' && !this.ending && state.save.step === step && state.save.unranked === unranked
    );
  }

  private async fail({ reached, decision, replayStored }: Write, error: unknown): Promise<void> {
    const before = this.state;
    const isFirst = !storedSave(before) && !replayStored;
    // A daily attempt whose first save fails does not begin, so there is nothing to retry.
    const neverBegins = isFirst && this.attemptDay !== null;
    const mayExist = isFirst && !neverBegins && (await this.file.mayExist());
    const next = (this.state = afterFailure(before, {
      cause: shortCause(error),
      retryable: isRetryable(error) && !neverBegins,
      leftBehind: mayExist ? { claimed: false, ...reached } : undefined,
      decision,
      replayStored,
    }));
    // The end screen itself says that a result waits to be saved.
    const isNews =
      next.is === 'blocked'
        ? before.is !== 'blocked'
        : !isFailing(before) && (next.is === 'refused' || !this.ending);
    if (isNews) this.store.access.notify(explainFailure(next));
    this.changed?.();
  }

  private listing(): Listing | undefined {
    if (this.state.is === 'refused') return undefined;
    const over = this.ending !== undefined && this.state.is !== 'blocked';
    return { player: this.store.player.id, game: { id: this.game.record.id, over } };
  }
}

/** A UserError here is a file that only a later release may change. */
function isRetryable(error: unknown): boolean {
  return !(error instanceof UserError);
}
