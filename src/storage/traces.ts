// Searches the save directory as text, for the host's `forget`. Whoever knows a file's format rewrites that file.
import { promises as fs } from 'node:fs';
import path from 'node:path';
import { eachAtOnce } from './at-once';
import { TEMPORARY_FILE, unlessMissing, type Disk } from './disk';

const FILES_AT_ONCE = 16;
const DOCUMENT = /\.json(\.bak)?$/;
const SET_ASIDE = /\.damaged-\d+$/;
const LOG = /\.log(\.\d+)?$|^nohup\.out$/;
const LOG_FOLDERS = ['.', 'host'];
const QUOTED = /"(?:[^"\\\n]|\\.)*"/g;

/** The text as it stands inside a JSON string. */
function escaped(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

async function filesIn(disk: Disk, folders: readonly string[]): Promise<string[]> {
  const files: string[] = [];
  const inner: string[] = [];
  await eachAtOnce(FILES_AT_ONCE, folders, async (folder) => {
    for (const entry of (await unlessMissing(fs.readdir(disk.pathOf(folder), { withFileTypes: true }))) ??
      []) {
      if (entry.isDirectory()) inner.push(`${folder}/${entry.name}`);
      else if (entry.isFile()) files.push(`${folder}/${entry.name}`);
    }
  });
  return inner.length > 0 ? files.concat(await filesIn(disk, inner)) : files;
}

/** Those of the files that contain any of the words, in any case. */
export async function mentioning(
  disk: Disk,
  files: readonly string[],
  words: readonly string[],
): Promise<string[]> {
  const sought = words.map((word) => escaped(word).toLowerCase());
  const found: string[] = [];
  await eachAtOnce(FILES_AT_ONCE, files, async (file) => {
    const text = (await disk.read(file))?.toLowerCase() ?? '';
    if (sought.some((word) => text.includes(word))) found.push(file);
  });
  return found.sort();
}

/** The stored files in these folders and below, second copies included. */
export async function documentsIn(disk: Disk, folders: readonly string[]): Promise<string[]> {
  return (await filesIn(disk, folders)).filter((file) => DOCUMENT.test(file));
}

/**
 * Overwrites the words with asterisks, in the parts of a file that `within` matches. The file keeps its place and its
 * length, because a running server may be appending to it. Latin-1 gives one character for each byte.
 */
async function mask(disk: Disk, file: string, words: readonly string[], within = /[^]+/g): Promise<void> {
  const patterns = words
    .map((word) => Buffer.from(escaped(word)).toString('latin1'))
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const anyWord = new RegExp(`(?<![a-z0-9])(?:${patterns.join('|')})(?![a-z0-9])`, 'gi');
  const text = (await unlessMissing(fs.readFile(disk.pathOf(file), 'latin1'))) ?? '';
  const found = [...text.matchAll(within)].flatMap((part) =>
    [...part[0].matchAll(anyWord)].map((word) => ({ at: part.index + word.index, length: word[0].length })),
  );
  if (found.length === 0) return;
  const handle = await fs.open(disk.pathOf(file), 'r+');
  try {
    for (const { at, length } of found) await handle.write('*'.repeat(length), at);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** Takes the words out of the files that have no format: logs, and files that were set aside or half written. */
export async function eraseFromLeftovers(
  disk: Disk,
  folders: readonly string[],
  words: readonly string[],
): Promise<void> {
  const leftovers = (await filesIn(disk, folders)).filter(
    (file) => SET_ASIDE.test(file) || TEMPORARY_FILE.test(file),
  );
  for (const file of await mentioning(disk, leftovers, words)) {
    if (SET_ASIDE.test(file)) await mask(disk, file, words);
    // The queue waits for a write that is still under way.
    else await disk.queued(file.replace(TEMPORARY_FILE, ''), () => disk.remove(file));
  }
  // A log has names only in quotation marks, so a player called "host" costs the log none of its own words.
  for (const folder of LOG_FOLDERS)
    for (const name of (await disk.list(folder)).filter((each) => LOG.test(each)))
      await mask(disk, path.posix.join(folder, name), words, QUOTED);
}
