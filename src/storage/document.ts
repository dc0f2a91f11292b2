import { constants, promises as fs } from 'node:fs';
import { causeOf, errorCode, UserError } from '../text/errors';
import type { Disk } from './disk';
import { decode, encode, type Decoded, type Format } from './formats/format';

/** The save directory, with the means to tell one player about its files. */
export interface Access {
  readonly disk: Disk;
  /** Tells the player of a problem that does not stop play. */
  notify(message: string): void;
  /** How a file is named to this player. */
  shown(file: string): string;
}

/** By file, what was last read or written. The same text need not be checked again. */
export type Memory<T> = Map<string, { text: string; value: T; isCurrent?(): boolean }>;

interface DocumentOptions<T> {
  /** Whether a second copy is kept, for when the first is damaged. */
  readonly backup?: boolean;
  readonly secret?: boolean;
  /** For a file that is used again and again, and whose values are never changed in place. */
  readonly memory?: Memory<T>;
  /** For a file in a folder of thousands: taking a lock lists the folder that it is in. */
  readonly lockFolder?: string;
}

type Change<T> = (value: T | undefined) => T | undefined | Promise<T | undefined>;

/** Called once the value is safe. What is left to do, its second copy and the lock's release, cannot fail it. */
type Stored = () => void;

/** A file that only a later release can use. It is never changed or removed. */
class UnsupportedFileError extends UserError {}

/** One stored file. It is checked whenever it is read, and never overwritten unless it is good. */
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

  /** The stored value, or undefined when there is none. A file of an older version is upgraded on the way. */
  async read(): Promise<T | undefined> {
    const found = await this.inspect(this.file);
    // If it cannot be written back, the old file stays and is upgraded again at the next read.
    if (found?.is === 'good' && found.upgraded) return this.update((value) => value).catch(() => found.value);
    if (found?.is !== 'damaged') return found?.value;
    try {
      return await this.exclusively(() => this.readAndRepair());
    } catch (error) {
      if (error instanceof UnsupportedFileError) throw error;
      const file = this.access.shown(this.file);
      this.access.notify(`${file} is damaged: ${found.why}. It cannot be set aside: ${causeOf(error)}.`);
      const backup = await this.inspect(this.backupFile).catch(() => undefined);
      return backup?.is === 'good' ? backup.value : undefined;
    }
  }

  /** The same, but a file that cannot be used is reported to the player and read as missing. */
  async readOrReport(): Promise<T | undefined> {
    const { value, unsupported } = await this.readForList();
    if (unsupported) this.access.notify(unsupported);
    return value;
  }

  /** For a list, which explains an unsupported file in its own row. */
  async readForList(): Promise<{ value?: T; unsupported?: string }> {
    try {
      return { value: await this.read() };
    } catch (error) {
      if (error instanceof UnsupportedFileError) return { unsupported: error.message };
      this.access.notify(`Cannot read ${this.access.shown(this.file)}: ${causeOf(error)}.`);
      return {};
    }
  }

  /** Reads, changes and writes as one step for all processes. A `change` that returns undefined writes nothing. */
  update(change: Change<T>, stored?: Stored): Promise<T | undefined> {
    return this.rewrite(change, this.options.backup, stored);
  }

  /** A cheaper `update` for frequent writes that may be lost: the backup stays as it is. */
  async touch(change: Change<T>): Promise<void> {
    await this.rewrite(change, false);
  }

  /** Writes a file whose name nobody else uses. */
  create(value: T, stored?: Stored): Promise<void> {
    return this.access.disk.queued(this.file, () => this.store(value, this.options.backup, stored));
  }

  /**
   * Removes the file and its backup, if `agreed` says so; no other process can change them meanwhile. What is
   * damaged is set aside instead, and an unsupported file is refused.
   */
  remove(agreed: (value: T | undefined) => Promise<boolean> = () => Promise.resolve(true)): Promise<void> {
    const { disk } = this.access;
    return this.exclusively(async () => {
      if (!(await agreed(await this.readAndRepair()))) return;
      if ((await this.checkedBackup())?.is === 'good') await disk.remove(this.backupFile);
      await disk.remove(this.file);
    });
  }

  private rewrite(change: Change<T>, backup = false, stored?: Stored): Promise<T | undefined> {
    return this.exclusively(async () => {
      const before = await this.readAndRepair();
      const after = await change(before);
      if (after) await this.store(after, backup, stored);
      return after ?? before;
    });
  }

  private exclusively<R>(work: () => Promise<R>): Promise<R> {
    const { disk } = this.access;
    return disk.queued(this.file, () => disk.locked(this.file, work, this.options.lockFolder));
  }

  private async decoded(file: string): Promise<Decoded<T> | undefined> {
    const { memory } = this.options;
    const known = memory?.get(file);
    const text = known?.isCurrent?.() ? known.text : await this.access.disk.read(file);
    if (text === undefined) return undefined;
    if (known?.text === text) return { is: 'good', value: known.value, upgraded: false };
    const found = decode(this.format, text);
    if (found.is === 'good' && !found.upgraded) memory?.set(file, { text, value: found.value });
    return found;
  }

  private async inspect(file: string): Promise<Exclude<Decoded<T>, { is: 'unsupported' }> | undefined> {
    const found = await this.decoded(file);
    if (found?.is === 'unsupported') throw new UnsupportedFileError(this.leftUntouched(file, found.why));
    return found;
  }

  private async readAndRepair(): Promise<T | undefined> {
    const found = await this.inspect(this.file);
    if (found?.is !== 'damaged') return found?.value;
    const backup = await this.checkedBackup();
    // If the backup is from a later release, so is the damaged file, and only that release can repair it.
    if (backup?.is === 'unsupported')
      throw new UnsupportedFileError(this.leftUntouched(this.backupFile, backup.why));
    await this.setAside(this.file, found.why, backup ? ' The last good copy is in use.' : '');
    if (backup) await this.store(backup.value, false);
    else await this.access.disk.remove(this.file);
    return backup?.value;
  }

  private async checkedBackup(): Promise<Exclude<Decoded<T>, { is: 'damaged' }> | undefined> {
    const found = await this.decoded(this.backupFile);
    if (found?.is === 'unsupported') this.access.notify(this.leftUntouched(this.backupFile, found.why));
    if (found?.is !== 'damaged') return found;
    await this.setAside(this.backupFile, found.why, '');
    await this.access.disk.remove(this.backupFile);
    return undefined;
  }

  // Copied, not moved: after a crash in the middle of a repair, the next read finds the damage and repairs it.
  private async setAside(file: string, why: string, note: string): Promise<void> {
    const { disk } = this.access;
    for (let number = 1; ; number++) {
      const aside = `${file}.damaged-${number}`;
      try {
        await fs.copyFile(disk.pathOf(file), disk.pathOf(aside), constants.COPYFILE_EXCL);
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

  private async store(value: T, backup = false, stored?: Stored): Promise<void> {
    const text = encode(this.format, value);
    await this.access.disk.write(this.file, text, this.options.secret);
    this.remember(this.file, text, value);
    stored?.();
    if (backup) await this.storeBackup(text, value);
  }

  private remember(file: string, text: string, value: T): void {
    this.options.memory?.set(file, { text, value, isCurrent: this.access.disk.own?.stamp(file) });
  }

  /** Never rejects, because the value itself is already stored. */
  private async storeBackup(text: string, value: T): Promise<void> {
    try {
      if ((await this.checkedBackup())?.is === 'unsupported') return;
      await this.access.disk.write(this.backupFile, text, this.options.secret);
      this.remember(this.backupFile, text, value);
    } catch (error) {
      this.access.notify(`Cannot save a second copy of ${this.access.shown(this.file)}: ${causeOf(error)}.`);
    }
  }
}
