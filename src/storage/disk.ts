import { promises as fs } from 'node:fs';
import path from 'node:path';
import { errorCode } from '../text/errors';
import { Lock, thisMachine } from './lock';
import type { OwnFiles } from './own-files';
import { share, sharingOf, type Sharing } from './sharing';

const ABANDONED_AFTER_MS = 60_000;
const TEMPORARY_FILE = /\.part-[0-9a-f]{8}$/;
const FOLDER_TRIES = 3;
const RENAME_PAUSES_MS = [5, 10, 20, 40, 80, 160, 320, 640];
const IN_USE_ON_WINDOWS = ['EPERM', 'EACCES', 'EBUSY'];

export function temporaryFor(file: string): string {
  return `${file}.part-${crypto.randomUUID().slice(0, 8)}`;
}

export function unlessMissing<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: unknown) => {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined;
    throw error;
  });
}

/** Node's recursive mkdir is not used because it reports a full or read-only disk as ENOENT. */
async function makeFolders(folder: string): Promise<void> {
  const make = (): Promise<void> =>
    fs.mkdir(folder).catch((error: unknown) => {
      if (errorCode(error) !== 'EEXIST') throw error;
    });
  try {
    await make();
  } catch (error) {
    if (errorCode(error) !== 'ENOENT' || path.dirname(folder) === folder) throw error;
    await makeFolders(path.dirname(folder));
    await make();
  }
}

/** Windows refuses to replace a file while a reader or a virus scanner has it open, which is never for long. */
async function renameOver(from: string, to: string): Promise<void> {
  for (const pause of process.platform === 'win32' ? RENAME_PAUSES_MS : []) {
    try {
      return await fs.rename(from, to);
    } catch (error) {
      if (!IN_USE_ON_WINDOWS.includes(errorCode(error) ?? '')) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
  await fs.rename(from, to);
}

/** The save directory's files, by paths relative to it: atomic writes, and locks that hold across processes. */
export class Disk {
  /** Each is awaited before a file is replaced, moved or removed. */
  readonly beforeChange = new Set<(file: string) => unknown>();
  /** Set by a server, once it holds the directory's socket. */
  own: OwnFiles | undefined;
  private readonly queues = new Map<string, Promise<unknown>>();
  private readonly tracked = new Set<Promise<unknown>>();
  private readonly locks = new Map<string, Lock>();
  private machine: Promise<string> | undefined;
  private shared: Promise<Sharing | undefined> | undefined;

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

  /** A `secret` file can be read only by those who may write the directory. */
  async write(file: string, text: string | Buffer, secret = false): Promise<void> {
    if (this.own?.thread && this.own.includes(file) && !secret) {
      await this.changing(file);
      // If that fails, the write below either works or tells why not.
      if (await this.own.thread.write({ root: this.root, file, text })) return;
    }
    const sharing = await this.sharing();
    await this.replace(file, text, (secret ? 0o600 : 0o644) | ((sharing?.bits ?? 0) & 0o066), sharing);
  }

  /**
   * Replaces the file atomically. write-file-atomic is not used because it ignores a short write, so on a
   * nearly full disk it would replace a good file with half of one.
   */
  async replace(file: string, text: string | Buffer, mode: number, sharing?: Sharing): Promise<void> {
    const temporary = temporaryFor(this.pathOf(file));
    const handle = await this.inFolderOf(file, () => fs.open(temporary, 'wx', mode));
    try {
      try {
        if (sharing) await share(temporary, mode, sharing);
        await handle.writeFile(text);
        await handle.sync();
      } finally {
        await handle.close();
      }
      await this.changing(file);
      await this.locks.get(file)?.confirm();
      await renameOver(temporary, this.pathOf(file));
    } catch (error) {
      await fs.unlink(temporary).catch(() => undefined);
      throw error;
    }
  }

  /** Adds to a file that only those who may write the directory can read. */
  async append(file: string, text: string): Promise<void> {
    if ((await this.size(file)) === undefined) return this.write(file, text, true);
    await fs.appendFile(this.pathOf(file), text);
  }

  /** Does nothing if the file has gone. */
  async move(from: string, to: string): Promise<void> {
    await this.changing(from, to);
    await unlessMissing(renameOver(this.pathOf(from), this.pathOf(to)));
  }

  async remove(file: string): Promise<void> {
    await this.changing(file);
    await unlessMissing(fs.unlink(this.pathOf(file)));
  }

  async removeFolder(folder: string): Promise<void> {
    const entries = await unlessMissing(fs.readdir(this.pathOf(folder), { withFileTypes: true }));
    for (const entry of entries ?? []) {
      const file = path.join(folder, entry.name);
      await (entry.isDirectory() ? this.removeFolder(file) : this.remove(file));
    }
    await unlessMissing(fs.rmdir(this.pathOf(folder)));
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

  /** Runs `work` while no other process holds this file's lock, which is kept in `folder`. */
  async locked<T>(file: string, work: () => Promise<T>, folder = path.dirname(file)): Promise<T> {
    if (this.own?.includes(file)) return work();
    const lockedAs = path.join(folder, path.basename(file));
    const lock = new Lock(this.pathOf(lockedAs), await (this.machine ??= thisMachine()));
    try {
      await this.inFolderOf(lockedAs, () => lock.take());
      this.locks.set(file, lock);
      if (lock.tookOver) await this.removeHalfWritten(file);
      return await work();
    } finally {
      if (this.locks.get(file) === lock) this.locks.delete(file);
      await lock.release();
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
    const target = this.pathOf(folder);
    const sharing = await this.sharing();
    if (sharing && (await this.size(folder)) !== undefined) return;
    if (!sharing || folder === '.') return makeFolders(target);
    await this.makeFolder(path.dirname(folder));
    // Created under a temporary name and then renamed, so that other users never see it unwritable.
    const temporary = temporaryFor(target);
    await fs.mkdir(temporary);
    try {
      await share(temporary, 0o755 | sharing.bits, sharing);
      await fs.rename(temporary, target);
    } catch (error) {
      await fs.rmdir(temporary);
      if ((await this.size(folder)) === undefined) throw error;
    }
  }

  private async changing(...files: string[]): Promise<void> {
    for (const file of files) this.own?.changing(file);
    for (const listener of this.beforeChange) for (const file of files) await listener(file);
  }

  private async removeHalfWritten(file: string): Promise<void> {
    const { dir, base } = path.parse(file);
    for (const name of await this.list(dir)) {
      if (name.startsWith(`${base}.`) && TEMPORARY_FILE.test(name))
        await this.remove(path.join(dir, name)).catch(() => undefined);
    }
  }

  private sharing(): Promise<Sharing | undefined> {
    return (this.shared ??= sharingOf(this.root));
  }

  // Creates the folder if it is missing. Retries, as another process may replace a new, empty folder.
  private async inFolderOf<T>(file: string, work: () => Promise<T>): Promise<T> {
    for (let tries = 0; ; tries++) {
      try {
        if (tries > 0) await this.makeFolder(path.dirname(file));
        return await work();
      } catch (error) {
        if (errorCode(error) !== 'ENOENT' || tries === FOLDER_TRIES) throw error;
      }
    }
  }
}
