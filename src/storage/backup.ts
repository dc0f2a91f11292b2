import { promises as fs, type Stats } from 'node:fs';
import path from 'node:path';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { pack, type Headers } from 'tar-stream';
import { causeOf, errorCode, UserError } from '../text/errors';
import { identityOf, TEMPORARY_FILE, unlessMissing, type Disk } from './disk';
import { LOCK_FILE } from './lock';
import { SERVER_LOCK_FILE } from './server-lock';

const CHUNK_BYTES = 1 << 20;
// tar-stream writes an owner as six octal digits. A pax header has no such limit.
const MOST_PLAIN_ID = 0o777777;
const UNREADABLE = ['EACCES', 'EPERM'];

/** A file or folder that the backup lacks. */
export interface LeftOut {
  readonly file: string;
  readonly why: string;
}

interface Snapshot {
  readonly stats: Stats;
  readonly content: Buffer;
}

/** Locks, half-written files and the server's socket mean nothing in a restored directory. */
function isTransient(file: string): boolean {
  return file === 'control' || file === SERVER_LOCK_FILE || LOCK_FILE.test(file) || TEMPORARY_FILE.test(file);
}

/** Sorts paths in the order of the walk, in which a folder's content comes straight after the folder. */
function walkOrder(file: string): string {
  return file.replaceAll('/', '\0');
}

/** The identities of a folder and of all the folders above it. */
async function lineageOf(folder: string): Promise<string[]> {
  const parent = path.dirname(folder);
  return [identityOf(await fs.stat(folder)), ...(parent === folder ? [] : await lineageOf(parent))];
}

/** Run as root, tar gives each entry the owner that its header names. */
function headerOf(name: string, { mode, mtime, uid, gid }: Stats): Headers {
  const pax = Math.max(uid, gid) > MOST_PLAIN_ID && { pax: { uid: String(uid), gid: String(gid) } };
  return { name, mode: mode & 0o7777, mtime, uid, gid, ...pax };
}

function fail(file: string, why: string): never {
  throw new UserError(`Cannot back up ${file}: ${why}.`);
}

/** Stops at `size`, because a log may grow meanwhile. */
async function* chunksOf(file: string, handle: fs.FileHandle, size: number): AsyncGenerator<Buffer> {
  for (let done = 0; done < size;) {
    const length = Math.min(CHUNK_BYTES, size - done);
    // Node 20.0 reads nothing if it is given the buffer alone.
    const { buffer, bytesRead } = await handle
      .read(Buffer.alloc(length), 0, length, done)
      .catch((error: unknown) => fail(file, causeOf(error)));
    if (bytesRead === 0) fail(file, 'it shrank while it was read');
    done += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

/**
 * Packs the directory as it was when `run` was called. Players go on meanwhile: a file that is about to change
 * ahead of the walk is first copied to memory, and that snapshot is packed instead.
 */
class Packer {
  readonly archive = pack();
  readonly leftOut: LeftOut[] = [];
  /** A file that did not exist at the start has an undefined snapshot. */
  private readonly snapshots = new Map<string, Promise<Snapshot | undefined>>();
  private readonly packedFolders = new Set(['.']);
  private reached = '';

  constructor(private readonly disk: Disk) {}

  async run(): Promise<void> {
    const { disk } = this;
    const listener = (file: string): unknown => this.takeSnapshot(file.replaceAll(path.sep, '/'));
    disk.beforeChange.add(listener);
    try {
      const lineage = await lineageOf(await fs.realpath(disk.root));
      await this.addEntries('.', await fs.readdir(disk.root), lineage);
    } finally {
      disk.beforeChange.delete(listener);
    }
    // The remaining snapshots are of files that were removed before the walk reached them.
    for (const file of [...this.snapshots.keys()]) await this.orLeaveOut(file, () => this.addSnapshot(file));
    this.archive.finalize();
  }

  /** Never rejects, so that a backup cannot fail a player's write. */
  private async takeSnapshot(file: string): Promise<void> {
    const absolute = this.disk.pathOf(file);
    const read = async (): Promise<Snapshot> => ({
      stats: await fs.stat(absolute),
      content: await fs.readFile(absolute),
    });
    if (walkOrder(file) > this.reached && !this.snapshots.has(file) && !isTransient(file))
      this.snapshots.set(file, unlessMissing(read()));
    await this.snapshots.get(file)?.catch(() => undefined);
  }

  private async addEntries(folder: string, names: string[], lineage: readonly string[]): Promise<void> {
    for (const file of names.sort().map((name) => path.posix.join(folder, name)))
      if (!isTransient(file)) await this.orLeaveOut(file, () => this.add(file, lineage));
  }

  /** Lack of permission leaves one entry out. Any other error, such as a failing disk, ends the backup. */
  private async orLeaveOut(file: string, add: () => Promise<void>): Promise<void> {
    try {
      await add();
    } catch (error) {
      if (error instanceof UserError) throw error;
      if (!UNREADABLE.includes(errorCode(error) ?? '')) fail(this.disk.pathOf(file), causeOf(error));
      this.snapshots.delete(file);
      this.leftOut.push({ file, why: causeOf(error) });
    }
  }

  /** Follows links, since a campaign may be one. A link that leads nowhere, or in a circle, is packed as a link. */
  private async add(file: string, lineage: readonly string[]): Promise<void> {
    const absolute = this.disk.pathOf(file);
    const stats = await unlessMissing(fs.stat(absolute)).catch((error: unknown) => {
      if (errorCode(error) !== 'ELOOP') throw error;
    });
    if (!stats || lineage.includes(identityOf(stats))) return this.addLink(file);
    if (stats.isFile()) return this.addFile(file);
    const names = stats.isDirectory() && (await unlessMissing(fs.readdir(absolute)));
    if (!names) return;
    await this.addFolder(file, stats);
    await this.addEntries(file, names, [...lineage, identityOf(stats)]);
  }

  private async addLink(file: string): Promise<void> {
    const absolute = this.disk.pathOf(file);
    const stats = await unlessMissing(fs.lstat(absolute));
    if (stats?.isSymbolicLink())
      await this.put({ ...headerOf(file, stats), type: 'symlink', linkname: await fs.readlink(absolute) });
    // Node replaces the invalid bytes of a name with this character, and then cannot find the file.
    else if (!stats && file.includes('\ufffd')) this.leftOut.push({ file, why: 'its name is not UTF-8' });
  }

  private async addFolder(folder: string, stats: Stats): Promise<void> {
    this.packedFolders.add(folder);
    await this.put({ ...headerOf(`${folder}/`, stats), type: 'directory' });
  }

  private async addFile(file: string): Promise<void> {
    // Writes replace a file by renaming, so an open handle keeps the old content and needs no snapshot.
    const handle = await unlessMissing(fs.open(this.disk.pathOf(file)));
    this.reached = walkOrder(file);
    try {
      if (!handle || this.snapshots.has(file)) return await this.addSnapshot(file);
      const stats = await handle.stat();
      const header = { ...headerOf(file, stats), size: stats.size };
      await pipeline(chunksOf(this.disk.pathOf(file), handle, stats.size), this.archive.entry(header));
    } finally {
      await handle?.close();
    }
  }

  private async addSnapshot(file: string): Promise<void> {
    const snapshot = await this.snapshots.get(file);
    this.snapshots.delete(file);
    if (!snapshot) return;
    await this.addRemovedFolders(path.posix.dirname(file));
    await this.put(headerOf(file, snapshot.stats), snapshot.content);
  }

  /** Without an entry of its own, a restored folder would belong to whoever runs tar. */
  private async addRemovedFolders(folder: string): Promise<void> {
    if (this.packedFolders.has(folder)) return;
    await this.addRemovedFolders(path.posix.dirname(folder));
    await this.addFolder(folder, await fs.stat(this.disk.root));
  }

  private put(header: Headers, content: Buffer = Buffer.alloc(0)): Promise<void> {
    return new Promise((resolve, reject) =>
      this.archive.entry(header, content, (error) => (error ? reject(error) : resolve())).on('error', reject),
    );
  }
}

/** Writes the directory, as it is at this moment, as a gzipped tar archive. Leaves `to` open. */
export async function writeBackup(disk: Disk, to: Writable): Promise<LeftOut[]> {
  const packer = new Packer(disk);
  packer.run().catch((error: Error) => packer.archive.destroy(error));
  await pipeline(packer.archive, createGzip(), to, { end: false });
  return packer.leftOut;
}
