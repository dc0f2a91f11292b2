import { promises as fs, constants } from 'node:fs';
import path from 'node:path';
import { errorCode } from '../text/errors';

// Some network file systems cannot flush a folder, and a folder without read permission cannot be opened.
const CANNOT_FLUSH = ['EINVAL', 'ENOTSUP', 'EBADF', 'EACCES'];
const MOST_REMEMBERED = 10_000;

/** Flushing a file saves its content but not its name: a rename survives a power cut once its folder is flushed. */
export async function flushFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return; // Windows refuses to flush a folder that is open for reading.
  try {
    const handle = await fs.open(folder, constants.O_RDONLY | constants.O_DIRECTORY);
    await handle.sync().finally(() => void handle.close().catch(() => undefined));
  } catch (error) {
    if (!CANNOT_FLUSH.includes(errorCode(error) ?? '')) throw error;
  }
}

/** Flushes the folders below one root, given by relative paths. Callers who wait for the same folder share a flush. */
export class FolderFlusher {
  private readonly running = new Map<string, Promise<void>>();
  private readonly next = new Map<string, Promise<void>>();
  /** The folders whose own entry in their parent is known to be flushed. */
  private readonly anchored = new Set<string>();

  constructor(private readonly root: string) {}

  /** A folder may be new, so its first flush includes its parents, up to the root. */
  async flush(folder: string): Promise<void> {
    const unanchored: string[] = [];
    for (let each = folder; each !== '.' && !this.anchored.has(each); each = path.dirname(each))
      unanchored.push(each);
    const parents = unanchored.map((each) => path.dirname(each));
    await Promise.all([folder, ...parents].map((each) => this.shared(each)));
    if (this.anchored.size > MOST_REMEMBERED) this.anchored.clear();
    for (const each of unanchored) this.anchored.add(each);
  }

  /** Call when a folder is made or removed: a folder that was flushed earlier may have had the same path. */
  forget(folder: string): void {
    this.anchored.delete(folder);
  }

  /** A flush that is already running may have missed the caller's rename, so the caller waits for the next flush. */
  private shared(folder: string): Promise<void> {
    const running = this.running.get(folder);
    if (!running) return this.start(folder);
    const start = (): Promise<void> => {
      this.next.delete(folder);
      return this.start(folder);
    };
    const next = this.next.get(folder) ?? running.then(start, start);
    this.next.set(folder, next);
    return next;
  }

  private start(folder: string): Promise<void> {
    const flush = flushFolder(path.join(this.root, folder)).finally(() => {
      if (this.running.get(folder) === flush) this.running.delete(folder);
    });
    this.running.set(folder, flush);
    return flush;
  }
}
