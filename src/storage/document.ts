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

export class NewerFileError extends UserError {}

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
      const backup = await this.inspect(this.backupFile);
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
  update(change: (value: T | undefined) => T | undefined | Promise<T | undefined>): Promise<T | undefined> {
    return this.exclusively(async () => {
      const before = await this.readAndMend();
      const after = await change(before);
      if (after) await this.store(after, this.keeping.backup);
      return after ?? before;
    });
  }

  /** A cheaper `update` for frequent writes that may be lost: no lock, and the backup stays as it is. */
  touch(change: (value: T | undefined) => Promise<T | undefined>): Promise<void> {
    return this.access.disk.queued(this.file, async () => {
      const after = await change(await this.readAndMend());
      if (after) await this.store(after, false);
    });
  }

  /** Writes a file whose name nobody else uses. */
  create(value: T): Promise<void> {
    return this.access.disk.queued(this.file, () => this.store(value, this.keeping.backup));
  }

  remove(): Promise<void> {
    const { disk } = this.access;
    return disk.queued(this.file, async () => {
      await disk.remove(this.file);
      await disk.remove(this.backupFile);
    });
  }

  private exclusively<R>(work: () => Promise<R>): Promise<R> {
    const { disk } = this.access;
    return disk.queued(this.file, () => disk.locked(this.file, work));
  }

  private async inspect(file: string): Promise<Exclude<Decoded<T>, { is: 'newer' }> | undefined> {
    const text = await this.access.disk.read(file);
    const found = text === undefined ? undefined : decode(this.format, text);
    if (found?.is !== 'newer') return found;
    throw new NewerFileError(
      `${this.access.shown(file)} is from a newer version of the arcade, and is left untouched.`,
    );
  }

  private async readAndMend(): Promise<T | undefined> {
    const found = await this.inspect(this.file);
    if (found?.is !== 'damaged') return found?.value;
    const backup = await this.goodBackup();
    await this.setAside(this.file, found.why, backup ? ' The last good copy is in use.' : '');
    if (backup) await this.store(backup, false);
    else await this.access.disk.remove(this.file);
    return backup;
  }

  private async goodBackup(): Promise<T | undefined> {
    const found = await this.inspect(this.backupFile);
    if (found?.is !== 'damaged') return found?.value;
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

  private async store(value: T, backup = false): Promise<void> {
    const text = encode(this.format, value);
    if (backup) await this.goodBackup();
    await this.access.disk.write(this.file, text, this.keeping.secret);
    if (backup) await this.access.disk.write(this.backupFile, text, this.keeping.secret);
  }
}
