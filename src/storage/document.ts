import { constants, promises as fs } from 'node:fs';
import { causeOf, errorCode, UserError } from '../text/errors';
import type { Disk } from './disk';
import { decode, encode, type Decoded, type Format } from './formats/format';

/** The save directory as one player reaches it. */
export interface Access {
  readonly disk: Disk;
  /** Tells the player of a problem that was dealt with. */
  notify(message: string): void;
  /** How a file is named to this player. */
  shown(file: string): string;
}

export interface Keeping {
  /** Whether a second copy is kept, for when the first is damaged. */
  readonly backup?: boolean;
  readonly secret?: boolean;
}

type Change<T> = (value: T | undefined) => T | undefined | Promise<T | undefined>;

class NewerFileError extends UserError {}

/** One stored file. It is checked whenever it is read, and never overwritten unless it is good. */
export class Document<T extends object> {
  private readonly backupFile: string;

  constructor(
    private readonly access: Access,
    readonly file: string,
    private readonly format: Format<T>,
    private readonly keeping: Keeping = { backup: true },
  ) {
    this.backupFile = `${file}.bak`;
  }

  /** The stored value, or undefined when there is none. Throws NewerFileError for a later format. */
  async read(): Promise<T | undefined> {
    const found = await this.inspect(this.file);
    if (found?.is !== 'damaged') return found?.value;
    try {
      return await this.exclusively(() => this.readAndMend());
    } catch (error) {
      if (error instanceof NewerFileError) throw error;
      this.access.notify(`${this.damage(this.file, found.why)} It cannot be set aside: ${causeOf(error)}.`);
      const backup = await this.inspect(this.backupFile).catch(() => undefined);
      return backup?.is === 'good' ? backup.value : undefined;
    }
  }

  /** The same, but a file that cannot be used is reported to the player and read as missing. */
  async readOrReport(): Promise<T | undefined> {
    try {
      return await this.read();
    } catch (error) {
      const cannotRead = `Cannot read ${this.access.shown(this.file)}: ${causeOf(error)}.`;
      this.access.notify(error instanceof NewerFileError ? error.message : cannotRead);
      return undefined;
    }
  }

  /** Reads, changes and writes as one step for all processes. A `change` that returns undefined writes nothing. */
  update(change: Change<T>): Promise<T | undefined> {
    return this.rewrite(change, this.keeping.backup);
  }

  /** A cheaper `update` for frequent writes that may be lost: the backup stays as it is. */
  async touch(change: Change<T>): Promise<void> {
    await this.rewrite(change, false);
  }

  /** Writes a file whose name nobody else uses. */
  create(value: T): Promise<void> {
    return this.access.disk.queued(this.file, () => this.store(value, this.keeping.backup));
  }

  /**
   * Removes the file and its backup, if `agreed` says so; no other process can change them meanwhile. What is
   * damaged is set aside instead, and a file from a newer version is refused.
   */
  remove(agreed: (value: T | undefined) => Promise<boolean> = () => Promise.resolve(true)): Promise<void> {
    const { disk } = this.access;
    return this.exclusively(async () => {
      if (!(await agreed(await this.readAndMend()))) return;
      if ((await this.checkedBackup())?.is === 'good') await disk.remove(this.backupFile);
      await disk.remove(this.file);
    });
  }

  private rewrite(change: Change<T>, backup = false): Promise<T | undefined> {
    return this.exclusively(async () => {
      const before = await this.readAndMend();
      const after = await change(before);
      if (after) await this.store(after, backup);
      return after ?? before;
    });
  }

  private exclusively<R>(work: () => Promise<R>): Promise<R> {
    const { disk } = this.access;
    return disk.queued(this.file, () => disk.locked(this.file, work));
  }

  private async decoded(file: string): Promise<Decoded<T> | undefined> {
    const text = await this.access.disk.read(file);
    return text === undefined ? undefined : decode(this.format, text);
  }

  private async inspect(file: string): Promise<Exclude<Decoded<T>, { is: 'newer' }> | undefined> {
    const found = await this.decoded(file);
    if (found?.is === 'newer') throw new NewerFileError(this.newness(file));
    return found;
  }

  private async readAndMend(): Promise<T | undefined> {
    const found = await this.inspect(this.file);
    if (found?.is !== 'damaged') return found?.value;
    const backup = await this.checkedBackup();
    // The damaged file was then a newer version's too, and it is for that version to mend.
    if (backup?.is === 'newer') throw new NewerFileError(this.newness(this.backupFile));
    await this.setAside(this.file, found.why, backup ? ' The last good copy is in use.' : '');
    if (backup) await this.store(backup.value, false);
    else await this.access.disk.remove(this.file);
    return backup?.value;
  }

  private async checkedBackup(): Promise<Exclude<Decoded<T>, { is: 'damaged' }> | undefined> {
    const found = await this.decoded(this.backupFile);
    if (found?.is === 'newer') this.access.notify(this.newness(this.backupFile));
    if (found?.is !== 'damaged') return found;
    await this.setAside(this.backupFile, found.why, '');
    await this.access.disk.remove(this.backupFile);
    return undefined;
  }

  // Copied rather than moved, so that a crash before the good copy is back leaves the damage to be found again.
  private async setAside(file: string, why: string, sequel: string): Promise<void> {
    const { disk } = this.access;
    for (let number = 1; ; number++) {
      const aside = `${file}.damaged-${number}`;
      try {
        await fs.copyFile(disk.pathOf(file), disk.pathOf(aside), constants.COPYFILE_EXCL);
        this.access.notify(
          `A file was damaged (${why}) and is set aside as ${this.access.shown(aside)}.${sequel}`,
        );
        return;
      } catch (error) {
        if (errorCode(error) !== 'EEXIST') throw error;
      }
    }
  }

  private damage(file: string, why: string): string {
    return `${this.access.shown(file)} is damaged: ${why}.`;
  }

  private newness(file: string): string {
    return `${this.access.shown(file)} is from a newer version of the arcade, and is left untouched.`;
  }

  private async store(value: T, backup = false): Promise<void> {
    const text = encode(this.format, value);
    await this.access.disk.write(this.file, text, this.keeping.secret);
    if (backup) await this.storeBackup(text);
  }

  /** Never rejects: the value is stored, and the caller must not be told otherwise. */
  private async storeBackup(text: string): Promise<void> {
    try {
      if ((await this.checkedBackup())?.is !== 'newer')
        await this.access.disk.write(this.backupFile, text, this.keeping.secret);
    } catch (error) {
      this.access.notify(`Cannot save a second copy of ${this.access.shown(this.file)}: ${causeOf(error)}.`);
    }
  }
}
