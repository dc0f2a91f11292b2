import type { Document } from '../../storage/document';
import type { GameRecord, GameTypes, Progress, Replay } from '../../storage/formats/games';
import type { Ordering } from '../../storage/scores';
import type { Store } from '../../storage/store';
import { causeOf, UserError } from '../../text/errors';
import type { Backlog } from '../backlog';
import { Attempts, isAttemptId } from '../daily/attempts';
import { dayOf, type GameDefinition, type Score } from '../definition';
import type { HistoryKeeper } from '../history/keeper';
import { isSameJson } from './verify';

type Reached = Pick<Progress, 'step' | 'unranked'>;

export interface SaveOptions {
  /** Also refreshes the backup, and puts the record back if it has gone. */
  readonly durable?: boolean;
  /** Holds a choice or a hint that the player has yet to be shown. */
  readonly decisive?: boolean;
}

interface SaverOptions {
  readonly backlog: Backlog;
  readonly hosted: boolean;
  readonly historyKeeper: HistoryKeeper;
  /** What the save holds already, if the game is being continued. */
  readonly saved: Reached | undefined;
  /** Called when another terminal has resumed or finished the game. */
  takenOver(): void;
  /** Called after a write that failed, and after the one that made up for it. */
  changed(): void;
}

/** A state of the game, and the work that stores it. The work can be repeated. */
interface Write {
  readonly reached: Reached;
  work(): Promise<void>;
}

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

function shortCause(error: unknown): string {
  return causeOf(error).replace(/\.$/, '');
}

/** Whether trying again can help. It cannot with a file that only a later release may change. */
function mayPass(error: unknown): boolean {
  return !(error instanceof UserError);
}

/** Stores a finished game's replay and offers its score. Doing so twice changes nothing. */
export async function storeResult(
  { replays, scores, player }: Store,
  replay: Replay,
  score: Score | string,
  ordering: Ordering,
  replayStored?: () => void,
): Promise<{ ranking: string; place?: number }> {
  const first = await replays.add(replay);
  replayStored?.();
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

/** Writes one player's save of one game, and its result when it ends. What fails is kept in the backlog. */
export class MatchSaver {
  ending: Ending | undefined = undefined;
  /** The date, if this game is a daily attempt that counts. */
  private readonly attemptDay: string | null;
  private readonly progress: Document<Progress>;
  private readonly holder = crypto.randomUUID();
  /** What the disk is known to hold. */
  private saved: Reached | undefined;
  /** The latest write, if it failed and the disk holds less. */
  private failure: { write: Write; cause: string; decisive: boolean } | undefined = undefined;
  private claimed = false;
  /** Once it is, the game can end in no other way. */
  private replayStored = false;
  private resultStored = false;
  private gone = false;
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly definition: GameDefinition,
    private readonly record: GameRecord,
    private readonly options: SaverOptions,
  ) {
    this.attemptDay = isAttemptId(record.id) ? dayOf(definition, record) : null;
    this.saved = options.saved;
    this.progress = store.saves.progress(record.id);
  }

  get unsaved(): boolean {
    return this.failure !== undefined;
  }

  /** Whether the game's first save has failed, and none has succeeded since. */
  get neverSaved(): boolean {
    return this.unsaved && !this.saved && !this.ending;
  }

  /** Whether the player could take a choice back, by stopping the program and continuing the ranked save. */
  get blocks(): boolean {
    return this.failure?.decisive === true && this.saved?.unranked === null && !this.replayStored;
  }

  /** Never rejects. */
  save(progress: Omit<Progress, 'id' | 'holder'>, { durable, decisive }: SaveOptions): Promise<void> {
    if (this.store.player.guest) return Promise.resolve();
    const { saves } = this.store;
    const { id } = this.record;
    const reached = { step: progress.step, unranked: progress.unranked };
    const work = async (): Promise<void> => {
      const thorough = durable || !this.claimed || this.unsaved;
      // On a server a choice does not wait for this: the save on leaving looks.
      const looksForRecord = !this.claimed || this.unsaved || (durable && !(decisive && this.options.hosted));
      let recorded = true;
      const change = async (stored: Progress | undefined): Promise<Progress | undefined> => {
        if (looksForRecord || !stored) recorded = await saves.has(id);
        const allowed = await this.mayWrite(stored, recorded, reached);
        return allowed ? Object.assign({}, progress, { id, holder: this.holder }) : undefined;
      };
      await this.untilSafe((stored) =>
        thorough ? this.progress.update(change, stored) : this.progress.touch(change),
      );
      if (this.gone) return;
      // The record makes a game appear under Continue, so it is written after the progress.
      if (!recorded) await this.untilSafe((stored) => saves.record(id).create(this.record, stored));
      if (this.attemptDay && !this.claimed) await this.attempts.markBegun(this.attemptDay);
      this.claimed = true;
      this.saved = reached;
    };
    return this.inOrder(() => this.attempt({ reached, work }, decisive));
  }

  /**
   * Stores the replay, the score and the history's entry, and only then removes the save. After a crash in between,
   * the game is continued and finished again, and nothing is stored twice. Never rejects.
   */
  finish(
    replay: Replay,
    review: unknown,
    score: Score | string,
    { onePlaceEach, decisive }: { onePlaceEach: boolean; decisive: boolean },
  ): Promise<void> {
    const { saves, replays, scores, player } = this.store;
    const { order } = this.definition.ranking;
    const { historyKeeper } = this.options;
    const now = Date.parse(replay.finishedAt);
    const reached = { step: replay.steps, unranked: replay.unranked };
    const subject = typeof score === 'string' ? `${score} The replay` : 'The score';
    let ending: Ending = { replay, review, ranking: `${subject} could not be stored.` };
    const store = async (): Promise<void> => {
      // First, so that the streak counts even where the top 5 cannot be written.
      if (this.attemptDay && this.definition.hasResult?.(replay.result) !== false) {
        const streak = await this.attempts.markFinished(this.attemptDay);
        const share = this.attempts.daily.shareLine(this.attemptDay, replay, review, streak);
        ending = { ...ending, streak, share };
      }
      const stored = (): void => void (this.replayStored = true);
      const result = await storeResult(this.store, replay, score, { order, onePlaceEach }, stored);
      ending = { ...ending, ...result };
      this.resultStored = true;
      await historyKeeper.add(this.store, replay, review);
    };
    const storeIfOurs = async (stored: Progress | undefined): Promise<boolean> => {
      // On a later try our own replay would look like an ending at another terminal.
      if (this.replayStored || (await this.mayWrite(stored, await saves.has(replay.id), reached)))
        await store();
      return !this.gone;
    };
    const work = async (): Promise<void> => {
      try {
        await (player.guest ? store() : saves.remove(replay.id, now, storeIfOurs));
      } catch (error) {
        const ranking = `${subject} is waiting to be saved: ${shortCause(error)}.`;
        this.ending = this.resultStored || !mayPass(error) ? ending : { ...ending, ranking };
        throw error;
      }
      this.ending = ending;
      this.gone = true;
      // The game is stored, so a failure here can wait until the next game ends.
      await scores
        .replays()
        .then((pinned) => replays.prune(pinned, now, (old) => historyKeeper.keep(this.store, old)))
        .catch(() => undefined);
    };
    return this.inOrder(() => this.attempt({ reached, work }, decisive));
  }

  /** Tells the player again why the game waits, if it does. */
  explainBlock(): void {
    if (this.blocks) this.tell('This game is ranked, so it waits until your choice is saved.');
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
      this.options.takenOver();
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

  /** On a server the second copy is written while the player goes on, which halves the wait for each choice. */
  private untilSafe(write: (stored?: () => void) => Promise<unknown>): Promise<unknown> {
    if (!this.options.hosted) return write();
    return new Promise((resolve, reject) => void write(() => resolve(undefined)).then(resolve, reject));
  }

  private inOrder(work: () => Promise<void>): Promise<void> {
    const result = this.writing.then(work);
    this.writing = result;
    return this.store.access.disk.track(result);
  }

  private async attempt(write: Write, decisive = false): Promise<void> {
    if (this.gone) return;
    const endShown = this.ending !== undefined && !this.blocks;
    try {
      await write.work();
    } catch (error) {
      return this.failed(write, error, decisive);
    }
    if (!this.failure) return;
    this.failure = undefined;
    this.options.backlog.drop(this);
    const ranking = endShown ? ` ${this.ending?.ranking}` : '';
    if (this.resultStored || !this.gone) this.store.access.notify(`${this.title} is saved now.${ranking}`);
    this.options.changed();
  }

  private failed(write: Write, error: unknown, decisive: boolean): void {
    const { failure, blocks, saved, ending, options } = this;
    // Nothing is at stake while the disk holds this very state, as it does when a game is continued.
    if (!ending && saved?.step === write.reached.step && saved.unranked === write.reached.unranked) return;
    const cause = shortCause(error);
    this.failure = { write, cause, decisive: decisive || failure?.decisive === true };
    // A daily attempt that cannot be recorded does not begin.
    const kept = (mayPass(error) || this.blocks) && !(this.attemptDay && !saved);
    const game = { id: this.record.id, over: ending !== undefined && !this.blocks };
    const retry = (): Promise<void> =>
      this.inOrder(async () => this.failure && this.attempt(this.failure.write));
    if (kept) options.backlog.keep(this, { player: this.store.player.id, game, cause, retry });
    else options.backlog.drop(this);

    if (this.blocks && !blocks) this.explainBlock();
    else if (!failure && !kept) this.tell();
    else if (!failure && !ending)
      this.tell(`The game goes on${saved ? '' : ', unranked'}, and is saved as soon as it can be.`);
    options.changed();
  }

  private get title(): string {
    return this.definition.title(this.record.setup);
  }

  private tell(consequence = ''): void {
    this.store.access.notify(`Cannot save: ${this.failure?.cause}. ${consequence}`.trim());
  }
}
