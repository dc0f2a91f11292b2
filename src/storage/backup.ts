import { promises as fs } from 'node:fs';
import path from 'node:path';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { pack, type Pack } from 'tar-stream';
import { unlessMissing, type Disk } from './disk';

// Locks and half-written files.
const PASSING_FILE = /\.(lock-[^/]*|part-[0-9a-f]{8})$/;

interface Copy {
  readonly content: Buffer;
  readonly mode: number;
  readonly mtime: Date;
}

function copyOf(file: string): Promise<Copy | undefined> {
  return unlessMissing(
    fs
      .stat(file)
      .then(async ({ mode, mtime }) => ({ content: await fs.readFile(file), mode: mode & 0o777, mtime })),
  );
}

/** Sorts paths in the order in which `filesIn` gives them. */
function placeOf(file: string): string {
  return file.replaceAll('/', '\0');
}

/** Follows links, as a campaign may be one, but never back into a folder that it is in. */
async function* filesIn(disk: Disk, folder: string, within: readonly string[] = []): AsyncGenerator<string> {
  for (const name of (await disk.list(folder)).sort()) {
    const file = path.posix.join(folder, name);
    const stats = PASSING_FILE.test(name) ? undefined : await unlessMissing(fs.stat(disk.pathOf(file)));
    const id = `${stats?.dev} ${stats?.ino}`;
    if (stats?.isFile()) yield file;
    else if (stats?.isDirectory() && !within.includes(id)) yield* filesIn(disk, file, [...within, id]);
  }
}

/** Players go on meanwhile: a file that is about to change is first copied, and that copy is the one packed. */
async function packDirectory(disk: Disk, archive: Pack): Promise<void> {
  const earlier = new Map<string, Promise<Copy | undefined>>();
  let reached = '';
  const keep = (changing: string): Promise<unknown> | undefined => {
    const file = changing.replaceAll(path.sep, '/');
    if (placeOf(file) > reached && !earlier.has(file)) earlier.set(file, copyOf(disk.pathOf(file)));
    return earlier.get(file)?.catch(() => undefined);
  };
  const add = async (name: string): Promise<void> => {
    const current = await copyOf(disk.pathOf(name));
    const copy = await (earlier.get(name) ?? current);
    reached = placeOf(name);
    earlier.delete(name);
    if (!copy) return;
    const { content, ...header } = copy;
    await new Promise<void>((resolve, reject) =>
      archive.entry({ name, ...header }, content, (error) => (error ? reject(error) : resolve())),
    );
  };
  disk.beforeChange.add(keep);
  try {
    for await (const file of filesIn(disk, '.')) await add(file);
    disk.beforeChange.delete(keep);
    // What is left was removed before the walk came to it.
    for (const file of [...earlier.keys()].filter((name) => !PASSING_FILE.test(name))) await add(file);
    archive.finalize();
  } finally {
    disk.beforeChange.delete(keep);
  }
}

/** Writes the directory, as it is at this moment, as a gzipped tar archive. */
export async function writeBackup(disk: Disk, to: Writable): Promise<void> {
  const archive = pack();
  packDirectory(disk, archive).catch((error: Error) => archive.destroy(error));
  await pipeline(archive, createGzip(), to);
}
