import type { Review } from '../../odds/quest/review';
import type { GameRecord, Progress, Replay } from '../../storage/formats/games';
import type { Store } from '../../storage/store';
import { causeOf } from '../../text/errors';
import { markDailyFinished, dayOf } from '../daily-diary';
import type { Score } from '../kinds/kind';

export type Saving = Omit<Progress, 'holder'>;

/** What became of a finished game, for one player. */
export interface Ending {
  readonly replay: Replay;
  readonly review: Review | undefined;
  /** The place in the top 5, or why there is none. */
  readonly ranking: string;
  readonly place?: number;
  /** Days in a row, after the daily attempt that counts. */
  readonly streak?: number;
}

export interface KeeperEvents {
  cannotSave(message: string): void;
  /** Another terminal has resumed or finished the game. */
  takenOver(): void;
}

/** Keeps one player's save of one game, and files the game when it ends. A failing disk never stops play. */
export class Keeper {
  /** Whether the latest attempt to save failed. */
  failing = false;
  private readonly holder = crypto.randomUUID();
  private claimed = false;
  private gone = false;
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly record: GameRecord,
    private readonly events: KeeperEvents,
  ) {}

  /** A `durable` save also refreshes the backup, and shuts out other processes while it runs. */
  save(saving: Saving, durable: boolean): Promise<void> {
    if (this.store.player.guest) return Promise.resolve();
    const document = this.store.saves.progress(this.record.id);
    const change = async (stored: Progress | undefined): Promise<Progress | undefined> => {
      if (!(await this.mayWrite(stored, saving.step))) return undefined;
      if (!stored && !(await this.store.saves.has(this.record.id)))
        await this.store.saves.record(this.record.id).create(this.record);
      return { ...saving, holder: this.holder };
    };
    return this.inOrder(async () => {
      await (durable || !this.claimed ? document.update(change) : document.touch(change));
      this.claimed = true;
    });
  }

  /**
   * Stores the replay, then the score, and only then removes the save. After a crash in between, the game is
   * continued and finished again, and each part finds what is already there.
   */
  async finish(
    replay: Replay,
    review: Review | undefined,
    claim: Score | string,
    onePlaceEach: boolean,
  ): Promise<Ending> {
    const { saves, replays, scores, player } = this.store;
    const now = Date.parse(replay.finishedAt);
    let ending: Ending = {
      replay,
      review,
      ranking: typeof claim === 'string' ? claim : 'The score could not be stored.',
    };
    await this.inOrder(async () => {
      if (!player.guest && !(await this.mayWrite(await saves.progress(replay.id).read(), replay.steps)))
        return;
      const file = await replays.add(replay);
      if (typeof claim !== 'string') {
        const entry = {
          ...claim.entry,
          date: replay.finishedAt,
          guest: player.guest,
          player: player.id,
          id: replay.id,
          replay: file,
        };
        const place = await scores.offer(claim.list, entry, onePlaceEach);
        const missed = onePlaceEach ? 'No new place in the top 5 this time.' : 'Not in the top 5 this time.';
        ending = {
          ...ending,
          place,
          ranking: place ? `${entry.name} takes place ${place} in the top 5!` : missed,
        };
      }
      const day = dayOf(replay);
      if (day && replay.unranked !== 'practice')
        ending = { ...ending, streak: await markDailyFinished(this.store, day) };
      if (!player.guest) await saves.remove(replay.id, now);
      this.gone = true;
      await replays.prune(await scores.replays(), now);
    });
    return ending;
  }

  private async mayWrite(stored: Progress | undefined, step: number): Promise<boolean> {
    // A save that has vanished is written again, unless it went because the game was finished elsewhere.
    const taken = stored
      ? stored.holder !== this.holder && (this.claimed || stored.step > step)
      : this.claimed && (await this.store.replays.own()).some((file) => file.id === this.record.id);
    if (taken) {
      this.gone = true;
      this.events.takenOver();
    }
    return !taken;
  }

  private inOrder(work: () => Promise<void>): Promise<void> {
    const attempt = async (): Promise<void> => {
      if (this.gone) return;
      try {
        await work();
        this.failing = false;
      } catch (error) {
        if (!this.failing)
          this.events.cannotSave(`Cannot save: ${causeOf(error).replace(/\.$/, '')}. The game goes on.`);
        this.failing = true;
      }
    };
    const result = this.writing.then(attempt);
    this.writing = result;
    return this.store.access.disk.track(result);
  }
}
