import type { GameRecord, GameTypes, Progress, Replay } from '../../storage/formats/games';
import type { Ordering } from '../../storage/scores';
import type { Store } from '../../storage/store';
import { causeOf } from '../../text/errors';
import { Attempts, isAttemptId } from '../daily/attempts';
import { dayOf, type GameDefinition, type Score } from '../definition';
import { isSameJson } from './verify';

type Reached = Pick<Progress, 'step' | 'unranked'>;

/** What became of a finished game, for one player. */
export interface Ending<T extends GameTypes = GameTypes> {
  readonly replay: Replay<T>;
  readonly review: T['review'];
  /** The place in the top 5, or why there is none. */
  readonly ranking: string;
  readonly place?: number;
  /** After the daily attempt that counts: days in a row, and the line to paste into a chat. */
  readonly streak?: number;
  readonly share?: string;
}

/** Stores a finished game's replay and offers its score. Doing so twice changes nothing. */
export async function storeResult(
  { replays, scores, player }: Store,
  replay: Replay,
  score: Score | string,
  ordering: Ordering,
): Promise<{ ranking: string; place?: number }> {
  const first = await replays.add(replay);
  if (typeof score === 'string') return { ranking: score };
  // Only a save that was copied back can end in a second way.
  const moves = ({ choices, choosers }: Replay): unknown => ({ choices, choosers });
  if (first.replay.unranked || !isSameJson(moves(first.replay), moves(replay)))
    return { ranking: 'Unranked: this game was finished before.' };
  const entry = {
    ...score.entry,
    date: first.replay.finishedAt,
    guest: player.guest,
    player: player.id,
    id: replay.id,
    replay: first.name,
    rules: replay.rules > 1 ? replay.rules : undefined,
  };
  const place = await scores.offer(score.list, entry, ordering);
  if (place) return { place, ranking: `${entry.name} is number ${place} in the top 5!` };
  return {
    ranking: ordering.onePlaceEach ? 'No new place in the top 5 this time.' : 'Not in the top 5 this time.',
  };
}

/** Writes one player's save of one game, and its result when it ends. A failing disk never stops play. */
export class MatchSaver {
  /** Whether the latest attempt to save failed. */
  failing = false;
  ending: Ending | undefined;
  /** The date, if this game is a daily attempt that counts. */
  private readonly attemptDay: string | null;
  private readonly holder = crypto.randomUUID();
  private claimed = false;
  private gone = false;
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly definition: GameDefinition,
    private readonly record: GameRecord,
    /** Called when another terminal has resumed or finished the game. */
    private readonly takenOver: () => void,
  ) {
    this.attemptDay = isAttemptId(record.id) ? dayOf(definition, record) : null;
  }

  /** A `durable` save also refreshes the backup, and puts the record back if it has gone. */
  save(progress: Omit<Progress, 'id' | 'holder'>, durable: boolean): Promise<void> {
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
      // The record makes a game appear under Continue, so it is written after the progress.
      if (!recorded) await saves.record(id).create(this.record);
      if (this.attemptDay && !this.claimed) await this.attempts.markBegun(this.attemptDay);
      this.claimed = true;
    };
    // A daily attempt that cannot be recorded does not go on.
    return this.inOrder(work, this.attemptDay && progress.step === 0 ? '' : ' The game goes on.');
  }

  /**
   * Stores the replay, then the score, and only then removes the save. After a crash in between, the game is
   * continued and finished again, and nothing is stored twice.
   */
  async finish(replay: Replay, review: unknown, score: Score | string, onePlaceEach: boolean): Promise<void> {
    const { saves, replays, scores, player } = this.store;
    const { order } = this.definition.ranking;
    const now = Date.parse(replay.finishedAt);
    const lost = typeof score === 'string' ? `${score} The replay` : 'The score';
    let ending: Ending = { replay, review, ranking: `${lost} could not be stored.` };
    const store = async (): Promise<void> => {
      // First, so that the streak counts even where the top 5 cannot be written.
      if (this.attemptDay && this.definition.hasResult?.(replay.result) !== false) {
        const streak = await this.attempts.markFinished(this.attemptDay);
        const share = this.attempts.daily.shareLine(this.attemptDay, replay, review, streak);
        ending = { ...ending, streak, share };
      }
      ending = { ...ending, ...(await storeResult(this.store, replay, score, { order, onePlaceEach })) };
    };
    const storeIfOurs = async (stored: Progress | undefined): Promise<boolean> => {
      const reached = { step: replay.steps, unranked: replay.unranked };
      if (await this.mayWrite(stored, await saves.has(replay.id), reached)) await store();
      return !this.gone;
    };
    await this.inOrder(async () => {
      await (player.guest ? store() : saves.remove(replay.id, now, storeIfOurs));
      this.gone = true;
      // The game is stored, so a failure here can wait until the next game ends.
      await scores
        .replays()
        .then((pinned) => replays.prune(pinned, now))
        .catch(() => undefined);
    });
    this.ending = ending;
  }

  private get attempts(): Attempts {
    return new Attempts(this.store, this.definition);
  }

  private async mayWrite(
    stored: Progress | undefined,
    recorded: boolean,
    reached: Reached,
  ): Promise<boolean> {
    const overtaken = stored !== undefined && this.isOvertakenBy(stored, reached);
    const taken = overtaken || (!recorded && (await this.endedElsewhere(reached)));
    if (taken) {
      this.gone = true;
      this.takenOver();
    }
    return !taken;
  }

  /** Until our first save, another terminal keeps the game only if it has played further or taken a hint. */
  private isOvertakenBy(stored: Progress, { step, unranked }: Reached): boolean {
    if (stored.holder === this.holder) return false;
    return this.claimed || stored.step > step || (stored.unranked !== null && unranked === null);
  }

  /** A save that has vanished is written again, unless the game was finished or the daily attempt given up. */
  private async endedElsewhere({ step }: Reached): Promise<boolean> {
    if (!this.claimed && step === 0) return false;
    // A daily attempt that was given up allows practice, so the player may know the dice by now.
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
          this.store.access.notify(`Cannot save: ${causeOf(error).replace(/\.$/, '')}.${note}`);
        this.failing = true;
      }
    };
    const result = this.writing.then(attempt);
    this.writing = result;
    return this.store.access.disk.track(result);
  }
}
