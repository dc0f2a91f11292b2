import { promises as fs } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { errorCode } from '../text/errors';
import { checksum } from './formats/format';

export const LOCK_FILE = /\.lock-\d+-[0-9a-f]{8}-\d+-[0-9a-f]{8}$/;
export const STALE_AFTER_MS = 10_000;
const RENEW_EVERY_MS = 2000;
const TIMEOUT_MS = 3 * STALE_AFTER_MS;
const MAX_PAUSE_MS = 40;

/** Lock files that this process gave up but could not remove. They are stale although their process lives. */
const leftBehind = new Set<string>();

/** Identifies the machine and the PID namespace. A process id means nothing outside them. */
export async function thisMachine(): Promise<string> {
  return checksum(os.hostname() + (await fs.readlink('/proc/self/ns/pid').catch(() => '')));
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== 'ESRCH';
  }
}

function lockedError(): Error {
  return Object.assign(new Error('another process holds the lock'), { code: 'ELOCKED' });
}

/**
 * A lock on one file, across processes. Each process creates its own lock file beside that file, and holds the lock
 * once it sees no other lock file. With one shared name, as in proper-lockfile, two processes that both remove a stale
 * lock can both end up holding it. With a name each, any number can safely remove the same stale file.
 */
export class Lock {
  /** Whether `take` removed the lock file of a dead or stalled process. */
  tookOver = false;
  private readonly folder: string;
  private readonly prefix: string;
  private readonly ownFile: string;
  private created = false;
  private renewedAt = 0;
  private renewing: NodeJS.Timeout | undefined;

  constructor(
    file: string,
    private readonly machine: string,
  ) {
    this.folder = path.dirname(file);
    this.prefix = `${path.basename(file)}.lock-`;
    this.ownFile = `${this.prefix}${Date.now()}-${machine}-${process.pid}-${crypto.randomUUID().slice(0, 8)}`;
  }

  /** Call `release` afterwards, even when this fails. */
  async take(): Promise<void> {
    this.renewing ??= setInterval(() => void this.renew().catch(() => undefined), RENEW_EVERY_MS).unref();
    await this.create();
    for (let waited = 0, tries = 1; waited < TIMEOUT_MS; tries++) {
      const lockFiles = (await fs.readdir(this.folder)).filter((name) => name.startsWith(this.prefix));
      const created = lockFiles.includes(this.ownFile);
      const others = await this.withoutStale(lockFiles.filter((name) => name !== this.ownFile));
      if (created && others.length === 0) return;
      // Every contender but the earliest withdraws its lock file, or the contenders would deadlock.
      const othersFirst = others.some((other) => other < this.ownFile);
      if (created && othersFirst) await this.remove(this.ownFile);
      if (!created && !othersFirst) {
        await this.create();
      } else {
        const pause = Math.min(MAX_PAUSE_MS, 2 * tries);
        await new Promise((resolve) => setTimeout(resolve, pause));
        waited += pause;
      }
    }
    throw lockedError();
  }

  /** Throws if this process was paused for so long that another process took the lock. */
  async confirm(): Promise<void> {
    if (Date.now() - this.renewedAt > STALE_AFTER_MS / 2)
      await this.renew().catch(() => Promise.reject(lockedError()));
  }

  async release(): Promise<void> {
    clearInterval(this.renewing);
    if (this.created && !(await this.remove(this.ownFile))) leftBehind.add(this.ownFile);
  }

  private async create(): Promise<void> {
    this.renewedAt = Date.now();
    const handle = await fs.open(path.join(this.folder, this.ownFile), 'wx');
    this.created = true;
    await handle.close();
  }

  private async renew(): Promise<void> {
    const now = new Date();
    await fs.utimes(path.join(this.folder, this.ownFile), now, now);
    this.renewedAt = now.getTime();
  }

  /** Resolves to whether the file is gone. */
  private remove(lockFile: string): Promise<boolean> {
    return fs.unlink(path.join(this.folder, lockFile)).then(
      () => true,
      (error: unknown) => errorCode(error) === 'ENOENT',
    );
  }

  private async withoutStale(lockFiles: readonly string[]): Promise<string[]> {
    const live: string[] = [];
    for (const lockFile of lockFiles) {
      const [, machine, pid] = lockFile.slice(this.prefix.length).split('-');
      const stats = await fs.stat(path.join(this.folder, lockFile)).catch(() => undefined);
      if (!stats) continue;
      const dead = leftBehind.has(lockFile) || (machine === this.machine && !isRunning(Number(pid)));
      if (dead || Math.abs(Date.now() - stats.mtimeMs) > STALE_AFTER_MS) {
        this.tookOver = true;
        if (await this.remove(lockFile)) leftBehind.delete(lockFile);
      } else live.push(lockFile);
    }
    return live;
  }
}
