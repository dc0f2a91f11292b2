import { causeOf, errorCode, UserError } from '../text/errors';
import { unlessMissing, type Disk } from './disk';
import { decode, encode, type Decoded, type Format } from './formats/format';

/** The save directory, with the means to tell one player about its files. */
export interface Access {
  readonly disk: Disk;
  /** Tells the player of a problem that does not stop play. */
  notify(message: string): void;
  /** A file's name as this player may see it. */
  shown(file: string): string;
}

/**
 * Each file's last known text and its decoded value, so that unchanged text is not decoded and validated again.
 * While `isCurrent` is true, the file is not even read.
 */
export type Cache<T> = Map<string, { text: string; value: T; isCurrent?(): boolean }>;

interface DocumentOptions<T> {
  /** Whether a second copy, `FILE.bak`, is kept to repair damage. */
  readonly backup?: boolean;
  /** For a file whose last few writes may be lost in a power cut: a write does not wait for a folder flush. */
  readonly lazyFlush?: boolean;
  /** For a file that is read often. Callers must not mutate its values. */
  readonly cache?: Cache<T>;
  /** Where the lock file goes, for a file in a folder of thousands: taking a lock lists the lock's folder. */
  readonly lockFolder?: string;
}

type Change<T> = (value: T | undefined) => T | undefined | Promise<T | undefined>;

/** Called as soon as the value is on the disk, without waiting for the second copy or the release of the lock. */
type OnStored = () => void;

/** A file that only a later release can use. Such a file is never changed or removed. */
class UnsupportedFileError extends UserError {}

/** One stored JSON file. Every read validates the file, and a damaged file is set aside before it is replaced. */
export class Document<T extends object> {
  private readonly backupFile: string;

  constructor(
    private readonly access: Access,
    readonly file: string,
    private readonly format: Format<T>,
    private readonly options: DocumentOptions<T> = { backup: true },
  ) {
    this.backupFile = `${file}.bak`;
  }

  /** The stored value, or undefined if there is no file. Upgrades an old version, and repairs damage. */
  async read(): Promise<T | undefined> {
    const found = await this.decodeSupported(this.file);
    // If the upgrade cannot be written, the old file stays and the next read upgrades it again.
    if (found?.is === 'good' && found.upgraded) return this.update((value) => value).catch(() => found.value);
    if (found?.is !== 'damaged') return found?.value;
    try {
      return await this.exclusively(() => this.readAndRepair());
    } catch (error) {
      if (error instanceof UnsupportedFileError) throw error;
      const file = this.access.shown(this.file);
      this.access.notify(`${file} is damaged: ${found.why}. It cannot be set aside: ${causeOf(error)}.`);
      const backup = await this.decodeSupported(this.backupFile).catch(() => undefined);
      return backup?.is === 'good' ? backup.value : undefined;
    }
  }

  /** Like `read`, but never rejects: an unusable file is reported to the player and reads as missing. */
  async readOrReport(): Promise<T | undefined> {
    const { value, unsupported } = await this.readForList();
    if (unsupported) this.access.notify(unsupported);
    return value;
  }

  /** Like `readOrReport`, but returns the reason for an unsupported file, which a list shows in the file's row. */
  async readForList(): Promise<{ value?: T; unsupported?: string }> {
    try {
      return { value: await this.read() };
    } catch (error) {
      if (error instanceof UnsupportedFileError) return { unsupported: error.message };
      this.access.notify(`Cannot read ${this.access.shown(this.file)}: ${causeOf(error)}.`);
      return {};
    }
  }

  /** Reads, changes and writes under the file's lock. If `change` returns undefined, nothing is written. */
  update(change: Change<T>, onStored?: OnStored): Promise<T | undefined> {
    return this.rewrite(change, this.options.backup, onStored);
  }

  /** Like `update`, at half the cost: the second copy is not refreshed. */
  async updateWithoutBackup(change: Change<T>): Promise<void> {
    await this.rewrite(change, false);
  }

  /** Writes without a lock and without reading first. Only for a file that no other process writes. */
  create(value: T, onStored?: OnStored): Promise<void> {
    return this.access.disk.queued(this.file, () => this.store(value, this.options.backup, onStored));
  }

  /**
   * Removes the file and its second copy, if `shouldRemove` resolves to true. The lock is held while `shouldRemove`
   * runs. A damaged file is set aside first, and an unsupported file makes the call reject.
   */
  remove(
    shouldRemove: (value: T | undefined) => Promise<boolean> = () => Promise.resolve(true),
  ): Promise<void> {
    const { disk } = this.access;
    return this.exclusively(async () => {
      if (!(await shouldRemove(await this.readAndRepair()))) return;
      if ((await this.readBackup())?.is === 'good') await disk.remove(this.backupFile);
      await disk.remove(this.file);
      await unlessMissing(this.flush());
    });
  }

  private rewrite(change: Change<T>, withBackup = false, onStored?: OnStored): Promise<T | undefined> {
    return this.exclusively(async () => {
      const before = await this.readAndRepair();
      const after = await change(before);
      if (after) await this.store(after, withBackup, onStored);
      return after ?? before;
    });
  }

  /** The queue orders the writers in this process, and the lock orders the processes. */
  private exclusively<R>(work: () => Promise<R>): Promise<R> {
    const { disk } = this.access;
    return disk.queued(this.file, () => disk.locked(this.file, work, this.options.lockFolder));
  }

  private async store(value: T, withBackup = false, onStored?: OnStored): Promise<void> {
    const text = encode(this.format, value);
    await this.write(this.file, text, value);
    // The second copy is written during the flush, so that the two waits overlap.
    const flushed = this.flush().then(onStored);
    await Promise.allSettled([flushed, withBackup && this.storeBackup(text, value)]);
    await flushed;
  }

  /** Never rejects, because the main file already holds the value. */
  private async storeBackup(text: string, value: T): Promise<void> {
    try {
      if ((await this.readBackup())?.is !== 'unsupported') await this.write(this.backupFile, text, value);
    } catch (error) {
      this.access.notify(`Cannot save a second copy of ${this.access.shown(this.file)}: ${causeOf(error)}.`);
    }
  }

  private async write(file: string, text: string, value: T): Promise<void> {
    const { disk } = this.access;
    await disk.write(file, text);
    this.options.cache?.set(file, { text, value, isCurrent: disk.own?.stamp(file) });
  }

  private async flush(): Promise<void> {
    if (!this.options.lazyFlush) await this.access.disk.flushFolderOf(this.file);
  }

  private async decodeFile(file: string): Promise<Decoded<T> | undefined> {
    const { cache } = this.options;
    const cached = cache?.get(file);
    const text = cached?.isCurrent?.() ? cached.text : await this.access.disk.read(file);
    if (text === undefined) return undefined;
    if (cached?.text === text) return { is: 'good', value: cached.value, upgraded: false };
    const found = decode(this.format, text);
    if (found.is === 'good' && !found.upgraded) cache?.set(file, { text, value: found.value });
    return found;
  }

  private async decodeSupported(
    file: string,
  ): Promise<Exclude<Decoded<T>, { is: 'unsupported' }> | undefined> {
    const found = await this.decodeFile(file);
    if (found?.is === 'unsupported') throw new UnsupportedFileError(this.leftUntouched(file, found.why));
    return found;
  }

  /** Call with the lock held. Replaces a damaged file with its second copy, or removes it if no good copy exists. */
  private async readAndRepair(): Promise<T | undefined> {
    const found = await this.decodeSupported(this.file);
    if (found?.is !== 'damaged') return found?.value;
    const backup = await this.readBackup();
    // If the second copy is from a later release, so is the damaged file, and only that release can repair it.
    if (backup?.is === 'unsupported')
      throw new UnsupportedFileError(this.leftUntouched(this.backupFile, backup.why));
    await this.setAside(this.file, found.why, backup ? ' The last good copy is in use.' : '');
    if (backup) await this.store(backup.value, false);
    else await this.access.disk.remove(this.file);
    return backup?.value;
  }

  /** A damaged second copy is set aside, and reads as missing. */
  private async readBackup(): Promise<Exclude<Decoded<T>, { is: 'damaged' }> | undefined> {
    const found = await this.decodeFile(this.backupFile);
    if (found?.is === 'unsupported') this.access.notify(this.leftUntouched(this.backupFile, found.why));
    if (found?.is !== 'damaged') return found;
    await this.setAside(this.backupFile, found.why, '');
    await this.access.disk.remove(this.backupFile);
    return undefined;
  }

  /** Copies rather than moves: after a crash in mid-repair, the next read must find the damaged file, not no file. */
  private async setAside(file: string, why: string, note: string): Promise<void> {
    for (let number = 1; ; number++) {
      const aside = `${file}.damaged-${number}`;
      try {
        await this.access.disk.copy(file, aside);
        this.access.notify(
          `A file was damaged (${why}) and is set aside as ${this.access.shown(aside)}.${note}`,
        );
        return;
      } catch (error) {
        if (errorCode(error) !== 'EEXIST') throw error;
      }
    }
  }

  private leftUntouched(file: string, why: string): string {
    return `${this.access.shown(file)} is ${why}, and is left untouched.`;
  }
}
