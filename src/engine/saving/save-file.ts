import type { Document } from '../../storage/document';
import type { GameRecord, Progress } from '../../storage/formats/games';
import type { Store } from '../../storage/store';
import { isAttemptId } from '../daily/attempts';
import type { SavePoint, StoredSave } from './state';

export type Snapshot = Omit<Progress, 'id' | 'holder'>;

export interface WriteOptions {
  /** Whether the progress file's backup is written too. */
  readonly backup: boolean;
  /** Whether to check that the record still exists, and write it if it does not. */
  readonly checkRecord: boolean;
  /** Resolve as soon as each file's first copy is on the disk, and write its backup meanwhile. */
  readonly early: boolean;
}

/**
 * One player's unfinished game on the disk: its record and its progress file. Several processes may have the game
 * open, so the progress names its holder, and each change first checks that no other match has taken over.
 */
export class SaveFile {
  private readonly progress: Document<Progress>;
  private readonly holder = crypto.randomUUID();
  private triedRecord = false;

  constructor(
    private readonly store: Store,
    private readonly record: GameRecord,
  ) {
    this.progress = store.saves.progress(record.id);
  }

  /** Resolves to false, having written nothing, if another match has taken over. `known` is what this match last read or wrote. */
  async write(snapshot: Snapshot, known: StoredSave | undefined, options: WriteOptions): Promise<boolean> {
    const { saves } = this.store;
    const { id } = this.record;
    let [hasRecord, isOurs] = [true, true];
    const change = async (stored: Progress | undefined): Promise<Progress | undefined> => {
      if (options.checkRecord || !stored) hasRecord = await saves.has(id);
      isOurs = await this.isOurs(stored, hasRecord, known, snapshot);
      return isOurs ? Object.assign({}, snapshot, { id, holder: this.holder }) : undefined;
    };
    const wait = options.early ? untilFirstCopy : untilBothCopies;
    await (options.backup
      ? wait((stored) => this.progress.update(change, stored))
      : this.progress.updateWithoutBackup(change));
    // The record makes a game appear under Continue, so it is written after the progress.
    if (!isOurs || hasRecord) return isOurs;
    this.triedRecord = true;
    await wait((stored) => saves.record(id).create(this.record, stored));
    return true;
  }

  /** Whether a new game may be under Continue although its write failed, as when only the folder's flush failed. */
  async mayExist(): Promise<boolean> {
    return this.triedRecord && this.store.saves.has(this.record.id).catch(() => true);
  }

  /**
   * Runs `first` and then removes the save, all under the save's lock. Resolves to false, having done neither, if
   * another match has taken over. Without `reached`, the takeover check is skipped.
   */
  async remove(
    now: number,
    known: StoredSave | undefined,
    reached: SavePoint | undefined,
    first?: () => Promise<void>,
  ): Promise<boolean> {
    const { saves } = this.store;
    const { id } = this.record;
    let isOurs = true;
    await saves.remove(id, now, async (stored) => {
      isOurs = !reached || (await this.isOurs(stored, await saves.has(id), known, reached));
      if (isOurs) await first?.();
      return isOurs;
    });
    return isOurs;
  }

  private async isOurs(
    stored: Progress | undefined,
    hasRecord: boolean,
    known: StoredSave | undefined,
    { step, unranked }: SavePoint,
  ): Promise<boolean> {
    if (stored && stored.holder !== this.holder) {
      // Before our first write, the other match keeps the game only if it has played further or taken a hint.
      if (known?.claimed || stored.step > step || (stored.unranked !== null && unranked === null))
        return false;
    }
    // A new game has no record yet.
    if (hasRecord || !known) return true;
    // A save that has vanished is written again, unless the game was finished elsewhere. A daily attempt never is:
    // discarding it allows practice, so the player may know the dice by now.
    return !isAttemptId(this.record.id) && (await this.store.replays.find(this.record.id)) === undefined;
  }
}

type DocumentWrite = (firstCopyStored?: () => void) => Promise<unknown>;

function untilBothCopies(write: DocumentWrite): Promise<unknown> {
  return write();
}

function untilFirstCopy(write: DocumentWrite): Promise<unknown> {
  return new Promise((resolve, reject) => void write(() => resolve(undefined)).then(resolve, reject));
}
