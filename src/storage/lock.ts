import { promises as fs } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { errorCode } from '../text/errors';
import { checksum } from './formats/format';

export const STALE_AFTER_MS = 10_000;
const RENEW_EVERY_MS = 2000;
const PATIENCE_MS = 3 * STALE_AFTER_MS;
const LONGEST_PAUSE_MS = 40;

/** Names the set of processes within which a process id means something. */
export async function thisMachine(): Promise<string> {
  return checksum(os.hostname() + (await fs.readlink('/proc/self/ns/pid').catch(() => '')));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== 'ESRCH';
  }
}

function lockedOut(): Error {
  return Object.assign(new Error('another process holds the lock'), { code: 'ELOCKED' });
}

/**
 * One turn at a file. Each contender puts a ticket of its own beside the file, and has the lock once it sees no
 * other. With one name for all, as in proper-lockfile, two processes that clear the same stale lock can both
 * end up holding it; a dead process's ticket can be cleared by any number.
 */
export class Lock {
  /** Whether the ticket of a dead or stalled process was cleared on the way. */
  tookOver = false;
  private readonly folder: string;
  private readonly prefix: string;
  private readonly ticket: string;
  private renewedAt = 0;
  private renewing: NodeJS.Timeout | undefined;

  constructor(
    file: string,
    private readonly machine: string,
  ) {
    this.folder = path.dirname(file);
    this.prefix = `${path.basename(file)}.lock-`;
    this.ticket = `${this.prefix}${Date.now()}-${machine}-${process.pid}-${crypto.randomUUID().slice(0, 8)}`;
  }

  /** Call `release` afterwards, even when this fails. */
  async take(): Promise<void> {
    this.renewing ??= setInterval(() => void this.renew().catch(() => undefined), RENEW_EVERY_MS).unref();
    await this.enter();
    for (let waited = 0, tries = 1; waited < PATIENCE_MS; tries++) {
      const tickets = (await fs.readdir(this.folder)).filter((name) => name.startsWith(this.prefix));
      const entered = tickets.includes(this.ticket);
      const rivals = await this.living(tickets.filter((name) => name !== this.ticket));
      if (entered && rivals.length === 0) return;
      // Later tickets step aside for the earliest, or all would wait for each other.
      const behind = rivals.some((rival) => rival < this.ticket);
      if (entered && behind) await this.clear(this.ticket);
      if (!entered && !behind) {
        await this.enter();
      } else {
        const pause = Math.min(LONGEST_PAUSE_MS, 2 * tries);
        await new Promise((resolve) => setTimeout(resolve, pause));
        waited += pause;
      }
    }
    throw lockedOut();
  }

  /** Throws when this process stood still for so long that another took the lock. */
  async confirm(): Promise<void> {
    if (Date.now() - this.renewedAt > STALE_AFTER_MS / 2)
      await this.renew().catch(() => Promise.reject(lockedOut()));
  }

  release(): Promise<void> {
    clearInterval(this.renewing);
    return this.clear(this.ticket);
  }

  private async enter(): Promise<void> {
    this.renewedAt = Date.now();
    await (await fs.open(path.join(this.folder, this.ticket), 'wx')).close();
  }

  private async renew(): Promise<void> {
    const now = new Date();
    await fs.utimes(path.join(this.folder, this.ticket), now, now);
    this.renewedAt = now.getTime();
  }

  private clear(ticket: string): Promise<void> {
    return fs.unlink(path.join(this.folder, ticket)).catch(() => undefined);
  }

  private async living(tickets: readonly string[]): Promise<string[]> {
    const living: string[] = [];
    for (const ticket of tickets) {
      const [, machine, pid] = ticket.slice(this.prefix.length).split('-');
      const stats = await fs.stat(path.join(this.folder, ticket)).catch(() => undefined);
      if (!stats) continue;
      const dead = machine === this.machine && !isRunning(Number(pid));
      if (dead || Math.abs(Date.now() - stats.mtimeMs) > STALE_AFTER_MS) {
        this.tookOver = true;
        await this.clear(ticket);
      } else living.push(ticket);
    }
    return living;
  }
}
