import { constants, promises as fs, type BigIntStats, type Stats } from 'node:fs';
import path from 'node:path';
import { errorCode } from '../text/errors';
import { flushFolder, FolderFlusher } from './flush';
import { Lock, thisMachine } from './lock';
import type { OwnFiles } from './own-files';
import { PRIVATE_MODES, share, sharingOf, type Modes, type Sharing } from './sharing';

export const TEMPORARY_FILE = /\.part-[0-9a-f]{8}$/;

const ABANDONED_AFTER_MS = 60_000;
const FOLDER_TRIES = 3;
const RENAME_PAUSES_MS = [5, 10, 20, 40, 80, 160, 320, 640];
const IN_USE_ON_WINDOWS = ['EPERM', 'EACCES', 'EBUSY'];

export function temporaryFor(file: string): string {
  return `${file}.part-${crypto.randomUUID().slice(0, 8)}`;
}

/** The same for every path that leads to one file or folder, and different for a copy. */
export function identityOf({ dev, ino }: Stats | BigIntStats): string {
  return `${dev}:${ino}`;
}

export function unlessMissing<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: unknown) => {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined;
    throw error;
  });
}

/** Node's recursive mkdir is not used because it reports a full or read-only disk as ENOENT. */
async function makeFolders(folder: string, mode: number, made: (folder: string) => unknown): Promise<void> {
  const make = (): Promise<unknown> =>
    fs.mkdir(folder, mode).then(
      () => made(folder),
      (error: unknown) => {
        if (errorCode(error) !== 'EEXIST') throw error;
      },
    );
  try {
    await make();
  } catch (error) {
    if (errorCode(error) !== 'ENOENT' || path.dirname(folder) === folder) throw error;
    await makeFolders(path.dirname(folder), mode, made);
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
  /** Listeners that are awaited before a file is replaced, moved or removed. A backup copies the old file then. */
  readonly beforeChange = new Set<(file: string) => unknown>();
  /** Set by a server, once no other server can start on the directory. */
  own: OwnFiles | undefined;
  private readonly queues = new Map<string, Promise<unknown>>();
  private readonly tracked = new Set<Promise<unknown>>();
  private readonly locks = new Map<string, Lock>();
  private readonly flusher: FolderFlusher;
  private machine: Promise<string> | undefined;
  private knownSharing: Promise<Sharing | undefined> | undefined;

  /** New files and folders get `modes`, widened if the directory is shared. */
  constructor(
    readonly root: string,
    private readonly modes: Modes = PRIVATE_MODES,
  ) {
    this.flusher = new FolderFlusher(root);
  }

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

  /** Replaces the file atomically. A power cut may bring the old file back until `flushFolderOf` resolves. */
  async write(file: string, text: string | Buffer): Promise<void> {
    if (this.own?.thread && this.own.includes(file)) {
      await this.announceChange(file);
      // The write thread reports no cause. A failed write is repeated below, to succeed or to throw the cause.
      if (await this.own.thread.write({ root: this.root, file, text })) return;
    }
    const sharing = await this.sharing();
    await this.replace(file, text, this.fileMode(sharing), sharing);
  }

  /**
   * Like `write`, with an exact mode. write-file-atomic is not used because it ignores a short write, so on a
   * nearly full disk it would replace a good file with half a file.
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
      await this.announceChange(file);
      await this.locks.get(file)?.confirm();
      await renameOver(temporary, this.pathOf(file));
    } catch (error) {
      await fs.unlink(temporary).catch(() => undefined);
      throw error;
    }
  }

  /** Makes the file's latest write or removal survive a power cut. */
  flushFolderOf(file: string): Promise<void> {
    return this.flusher.flush(path.dirname(file));
  }

  async append(file: string, text: string): Promise<void> {
    if ((await this.size(file)) === undefined) return this.write(file, text);
    await fs.appendFile(this.pathOf(file), text);
  }

  /** Rejects with EEXIST if `to` exists. */
  async copy(from: string, to: string): Promise<void> {
    await fs.copyFile(this.pathOf(from), this.pathOf(to), constants.COPYFILE_EXCL);
    const sharing = await this.sharing();
    if (sharing) await share(this.pathOf(to), this.fileMode(sharing), sharing);
  }

  /** Does nothing if the file has gone. */
  async move(from: string, to: string): Promise<void> {
    await this.announceChange(from, to);
    await unlessMissing(renameOver(this.pathOf(from), this.pathOf(to)));
  }

  async remove(file: string): Promise<void> {
    await this.announceChange(file);
    await unlessMissing(fs.unlink(this.pathOf(file)));
  }

  /** Removes a folder with all its content. The removal survives a power cut. */
  async removeFolder(folder: string): Promise<void> {
    await this.removeTree(folder);
    await unlessMissing(this.flushFolderOf(folder));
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

  /** Runs `work` while no other process holds this file's lock. The lock file is made in `folder`. */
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
    if (!sharing || folder === '.')
      return makeFolders(target, this.modes.folder, (made) => this.noteMade(made));
    await this.makeFolder(path.dirname(folder));
    // Created under a temporary name and then renamed, so that other users never see the folder unwritable.
    const temporary = temporaryFor(target);
    await fs.mkdir(temporary, this.modes.folder);
    try {
      await share(temporary, this.modes.folder | sharing.bits, sharing);
      await fs.rename(temporary, target);
    } catch (error) {
      await fs.rmdir(temporary);
      if ((await this.size(folder)) === undefined) throw error;
    }
    await this.noteMade(target);
  }

  /** A new folder below the root is flushed with its first file. The root and its parents are flushed here. */
  private async noteMade(absolute: string): Promise<void> {
    const folder = path.relative(this.root, absolute);
    if (folder === '' || folder.split(path.sep)[0] === '..') await flushFolder(path.dirname(absolute));
    else this.flusher.forget(folder);
  }

  private async announceChange(...files: string[]): Promise<void> {
    for (const file of files) this.own?.invalidate(file);
    for (const listener of this.beforeChange) for (const file of files) await listener(file);
  }

  private async removeTree(folder: string): Promise<void> {
    const entries = await unlessMissing(fs.readdir(this.pathOf(folder), { withFileTypes: true }));
    for (const entry of entries ?? []) {
      const file = path.join(folder, entry.name);
      await (entry.isDirectory() ? this.removeTree(file) : this.remove(file));
    }
    await unlessMissing(fs.rmdir(this.pathOf(folder)));
    this.flusher.forget(folder);
  }

  private async removeHalfWritten(file: string): Promise<void> {
    const { dir, base } = path.parse(file);
    for (const name of await this.list(dir)) {
      if (name.startsWith(`${base}.`) && TEMPORARY_FILE.test(name))
        await this.remove(path.join(dir, name)).catch(() => undefined);
    }
  }

  private sharing(): Promise<Sharing | undefined> {
    return (this.knownSharing ??= sharingOf(this.root));
  }

  private fileMode(sharing: Sharing | undefined): number {
    return this.modes.file | ((sharing?.bits ?? 0) & 0o066);
  }

  /**
   * Runs `work`, and makes the file's folder if `work` finds it missing. It may take several tries: when two
   * processes make the same shared folder, the later rename replaces the earlier process's empty folder.
   */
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
