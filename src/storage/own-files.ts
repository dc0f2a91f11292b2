import { LRUCache } from 'lru-cache';
import type { WriteThread } from './write-thread';

const SAVE_OF_A_KEY = /^players\/key-\w+\/games\//;
// Two files for each game in play. One that drops out is only read again.
const MOST_STAMPED = 4096;

/**
 * The files that only a running server changes: the unfinished games of players with keys. They are written many
 * times a second, and need no lock and no reading back.
 */
export class OwnFiles {
  private readonly stamps = new LRUCache<string, number>({ max: MOST_STAMPED });
  private lastStamp = 0;

  constructor(readonly thread?: WriteThread) {}

  includes(file: string): boolean {
    return SAVE_OF_A_KEY.test(file);
  }

  /** Call after writing a file. Returns a test of whether it is still as it was written. */
  stamp(file: string): () => boolean {
    const stamp = ++this.lastStamp;
    if (this.includes(file)) this.stamps.set(file, stamp);
    return () => this.stamps.get(file) === stamp;
  }

  changing(file: string): void {
    this.stamps.delete(file);
  }
}
