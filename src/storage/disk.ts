import { promises as fs } from 'node:fs';
import path from 'node:path';
import { errorCode } from '../text/errors';

// A lock left by a killed process is taken over after `stale`; the retries outlast that several times.
const LOCKING = {
  stale: 5000,
  realpath: false,
  onCompromised: (): void => undefined,
};
const LOCK_TRIES = 600;
const LOCK_PAUSE_MS = 40;

const ABANDONED_AFTER_MS = 60_000;
const TEMPORARY_FILE = /\.json(\.bak)?\.\d+$/;

export function unlessMissing<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: unknown) => {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined;
    throw error;
  });
}

/** The save directory's files, by paths relative to it: atomic writes, and locks that hold across processes. */
export class Disk {
  private readonly queues = new Map<string, Promise<unknown>>();
  private readonly tracked = new Set<Promise<unknown>>();
  private sharing: number | undefined;

  constructor(readonly root: string) {}

  pathOf(file: string): string {
    return path.join(this.root, file);
  }

  read(file: string): Promise<string | undefined> {
    return unlessMissing(fs.readFile(this.pathOf(file), 'utf8'));
  }

  async size(file: string): Promise<number | undefined> {
    return (await unlessMissing(fs.stat(this.pathOf(file))))?.size;
  }

  async list(folder: string): Promise<string[]> {
    return (await unlessMissing(fs.readdir(this.pathOf(folder)))) ?? [];
  }

  /**
   * Replaces the file whole, or not at all. write-file-atomic is no use here: it ignores a short write, so on a
   * nearly full disk it would put half a file in place of a good one.
   */
  async write(file: string, text: string, secret = false): Promise<void> {
    const temporary = this.pathOf(`${file}.${process.pid}`);
    const shared = (await this.sharedBits()) & 0o066;
    const mode = (secret ? 0o600 : 0o644) | shared;
    const handle = await this.inFolderOf(file, () => fs.open(temporary, 'w', mode));
    try {
      try {
        if (shared !== 0) await handle.chmod(mode);
        await handle.writeFile(text);
        await handle.sync();
      } finally {
        await handle.close();
      }
      await fs.rename(temporary, this.pathOf(file));
    } catch (error) {
      await fs.rm(temporary, { force: true });
      throw error;
    }
  }

  async remove(file: string): Promise<void> {
    await unlessMissing(fs.unlink(this.pathOf(file)));
  }

  /** Runs `work` after all earlier work on this file in this process. */
  queued<T>(file: string, work: () => Promise<T>): Promise<T> {
    const result = (this.queues.get(file) ?? Promise.resolve()).then(work);
    const forget = (): void => {
      if (this.queues.get(file) === tail) this.queues.delete(file);
    };
    const tail = result.then(forget, forget);
    this.queues.set(file, tail);
    return result;
  }

  /** Runs `work` while no other process holds this file's lock. */
  async locked<T>(file: string, work: () => Promise<T>): Promise<T> {
    const release = await this.inFolderOf(file, () => this.lock(file));
    try {
      return await work();
    } finally {
      await release().catch(() => undefined);
    }
  }

  /** Makes `idle` wait for work that spans several files. */
  track<T>(work: Promise<T>): Promise<T> {
    const settled: Promise<unknown> = Promise.allSettled([work]).then(() => this.tracked.delete(settled));
    this.tracked.add(settled);
    return work;
  }

  /** Resolves once all queued and tracked work is done. */
  async idle(): Promise<void> {
    while (this.queues.size + this.tracked.size > 0)
      await Promise.all([...this.queues.values(), ...this.tracked]);
  }

  /** Removes the half-written files that a killed process left in a folder. */
  async sweep(folder: string, names: readonly string[], now: number): Promise<void> {
    for (const name of names.filter((entry) => TEMPORARY_FILE.test(entry))) {
      const file = path.join(folder, name);
      const stats = await unlessMissing(fs.stat(this.pathOf(file)));
      if (stats && now - stats.mtimeMs > ABANDONED_AFTER_MS) await this.remove(file);
    }
  }

  async makeFolder(folder: string): Promise<void> {
    if (folder === '.') {
      await fs.mkdir(this.root, { recursive: true });
      return;
    }
    await this.makeFolder(path.dirname(folder));
    const created = await fs.mkdir(this.pathOf(folder), { recursive: true });
    const shared = await this.sharedBits();
    if (created !== undefined && shared !== 0) await fs.chmod(this.pathOf(folder), 0o755 | shared);
  }

  // The library's own retries would also wait out errors that cannot pass, such as a read-only disk.
  private async lock(file: string): Promise<() => Promise<void>> {
    const { lock } = await import('proper-lockfile');
    for (let tries = 1; ; tries++) {
      try {
        return await lock(this.pathOf(file), LOCKING);
      } catch (error) {
        if (errorCode(error) !== 'ELOCKED' || tries === LOCK_TRIES) throw error;
        await new Promise((resolve) => setTimeout(resolve, Math.min(LOCK_PAUSE_MS, 2 * tries)));
      }
    }
  }

  /** Whoever may write the save directory may write everything made in it, whatever this user's umask. */
  private async sharedBits(): Promise<number> {
    if (this.sharing === undefined) {
      const mode = (await unlessMissing(fs.stat(this.root)))?.mode ?? 0;
      this.sharing = (mode & 0o020 ? mode & 0o2070 : 0) | (mode & 0o002 ? mode & 0o007 : 0);
    }
    return this.sharing;
  }

  private async inFolderOf<T>(file: string, work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') throw error;
      await this.makeFolder(path.dirname(file));
      return work();
    }
  }
}
