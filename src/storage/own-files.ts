import { LRUCache } from 'lru-cache';
import type { WriteThread } from './write-thread';

const HOSTED_SAVE = /^players\/key-\w+\/games\//;
// A game in play has two stamped files: its progress and the second copy. An evicted file is simply read again.
const MOST_STAMPED = 4096;

/**
 * The files that only the running server changes: the unfinished games of players with SSH keys. No other process
 * writes these files, so the server takes no lock for them, and trusts its cached copy instead of reading the disk.
 */
export class OwnFiles {
  private readonly stamps = new LRUCache<string, number>({ max: MOST_STAMPED });
  private lastStamp = 0;

  constructor(readonly thread?: WriteThread) {}

  includes(file: string): boolean {
    return HOSTED_SAVE.test(file);
  }

  /**
   * Call after writing a file. The returned function is true until the file next changes, as when a second session
   * of the same player saves. For a file that other processes may write, the function is always false.
   */
  stamp(file: string): () => boolean {
    const stamp = ++this.lastStamp;
    if (this.includes(file)) this.stamps.set(file, stamp);
    return () => this.stamps.get(file) === stamp;
  }

  /** Call before changing a file. */
  invalidate(file: string): void {
    this.stamps.delete(file);
  }
}
