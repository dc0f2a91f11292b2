import { promises as fs } from 'node:fs';
import os from 'node:os';
import * as v from 'valibot';
import { identityOf, unlessMissing, type Disk } from './disk';
import { decode, encode, whole, type Format } from './formats/format';
import { isRunning, STALE_AFTER_MS, thisMachine } from './lock';

export const SERVER_LOCK_FILE = 'server.lock';

const holder = v.object({
  machine: v.string(),
  pid: whole(1),
  /** Tells the server from a later process with the same id. Empty where the system does not say. */
  started: v.string(),
  /** The directory's device and inode, so that a copy of the directory does not count as served. */
  directory: v.string(),
});

type Holder = v.InferOutput<typeof holder>;

const FORMAT: Format<Holder> = { name: 'server-lock', upgrades: [], schema: holder };

/** The directories that this process serves now. Elsewhere, a lock file with this process's id is a leftover. */
const served = new Set<string>();

/** Linux counts a process's start in clock ticks since the boot. A process that has exited has no start. */
async function startOf(pid: number): Promise<string> {
  const stat = await fs.readFile(`/proc/${pid}/stat`, 'utf8').catch(() => '');
  // The fields follow the program's name, which is in brackets and may hold spaces.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return fields[0] === 'Z' ? 'exited' : (fields[19] ?? '');
}

async function isAlive(disk: Disk, { pid, started, directory }: Holder, ageMs: number): Promise<boolean> {
  if (directory !== identityOf(await fs.stat(disk.root, { bigint: true }))) return false;
  if (pid === process.pid) return served.has(directory);
  if (ageMs > os.uptime() * 1000 || !isRunning(pid)) return false;
  const start = await startOf(pid);
  return start === '' || start === started;
}

export interface RunningServer {
  readonly pid: number;
  /** False on another machine or in another container. Such a server is presumed alive while its lock is renewed. */
  readonly local: boolean;
}

/** The server that holds the directory, even if that server is suspended or has lost its socket. */
export async function runningServer(disk: Disk): Promise<RunningServer | undefined> {
  const stats = await unlessMissing(fs.stat(disk.pathOf(SERVER_LOCK_FILE)));
  const found = stats && decode(FORMAT, (await disk.read(SERVER_LOCK_FILE)) ?? '');
  if (!stats || found?.is !== 'good') return undefined;
  const ageMs = Math.abs(Date.now() - stats.mtimeMs);
  const local = found.value.machine === (await thisMachine());
  const alive = local ? await isAlive(disk, found.value, ageMs) : ageMs < STALE_AFTER_MS;
  return alive ? { pid: found.value.pid, local } : undefined;
}

/**
 * Names the process that serves the directory. A `Lock` is not used because others take it over from a suspended
 * holder, and a server that woke up would then overwrite its successor's saves.
 */
export class ServerLock {
  private directory: string | undefined;

  constructor(private readonly disk: Disk) {}

  /** Writes the lock file, or renews the file that is there. Call at least twice in `STALE_AFTER_MS`. */
  async hold(): Promise<void> {
    const { disk } = this;
    const now = new Date();
    const renew = (): Promise<boolean> => fs.utimes(disk.pathOf(SERVER_LOCK_FILE), now, now).then(() => true);
    if (this.directory !== undefined && (await unlessMissing(renew()))) return;
    const directory = identityOf(await fs.stat(disk.root, { bigint: true }));
    const { pid } = process;
    const holder = { machine: await thisMachine(), pid, started: await startOf(pid), directory };
    await disk.write(SERVER_LOCK_FILE, encode(FORMAT, holder));
    served.add((this.directory = directory));
  }

  /** Never rejects: a lock file that stays behind names a process that no longer serves. */
  async release(): Promise<void> {
    if (this.directory === undefined) return;
    await this.disk.remove(SERVER_LOCK_FILE).catch(() => undefined);
    served.delete(this.directory);
    this.directory = undefined;
  }
}
