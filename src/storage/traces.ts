// Searches the save directory as text, for the host's `forget`. Whoever knows a file's format rewrites that file.
import { constants, promises as fs } from 'node:fs';
import path from 'node:path';
import { eachAtOnce } from './at-once';
import { TEMPORARY_FILE, unlessMissing, type Disk } from './disk';
import { ROUNDS_FOLDER } from './room-files';

const FILES_AT_ONCE = 16;
const DOCUMENT = /\.json(\.bak)?$/;
const SET_ASIDE = /\.damaged-\d+$/;
const LOG = /\.log(\.\d+)?$|^nohup\.out$/;
const LOG_FOLDERS = ['.', 'host'];
const CRASH_LOG = 'crash.log';
// Each line that the arcade logs begins with the time, in just this form.
const OWN_LINE = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z .*/gm;
const GUEST_ID = /guest-[0-9a-f-]+(?=")/g;
const QUOTED = /"(?:[^"\\\n]|\\.)*"/g;

/** The text as it stands inside a JSON string. */
function escaped(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

/** Leaves out the rooms' rounds, which name nobody. */
async function filesIn(disk: Disk, folders: readonly string[]): Promise<string[]> {
  const files: string[] = [];
  const inner: string[] = [];
  await eachAtOnce(FILES_AT_ONCE, folders, async (folder) => {
    for (const entry of (await unlessMissing(fs.readdir(disk.pathOf(folder), { withFileTypes: true }))) ??
      []) {
      const file = `${folder}/${entry.name}`;
      if (entry.isFile()) files.push(file);
      else if (entry.isDirectory() && file !== ROUNDS_FOLDER) inner.push(file);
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

function isLeftover(file: string): boolean {
  return SET_ASIDE.test(file) || TEMPORARY_FILE.test(file);
}

export interface Findings {
  /** The documents that contain the name, in any case. */
  readonly named: string[];
  /** The files that contain the name and have no format, and those that moved during the search. */
  readonly doubtful: string[];
  /** The files that contain each guest's id. */
  readonly byGuest: Map<string, string[]>;
}

/** Reads each file once. Every guest's id is noted, as only the search tells which ids go with the name. */
export async function searchForGuest(
  disk: Disk,
  folders: readonly string[],
  name: string,
): Promise<Findings> {
  const sought = escaped(name).toLowerCase();
  const findings: Findings = { named: [], doubtful: [], byGuest: new Map() };
  const { named, doubtful, byGuest } = findings;
  const files = (await filesIn(disk, folders)).filter((file) => DOCUMENT.test(file) || isLeftover(file));
  await eachAtOnce(FILES_AT_ONCE, files, async (file) => {
    const text = await disk.read(file);
    if (text === undefined) return doubtful.push(file);
    if (text.toLowerCase().includes(sought)) (isLeftover(file) ? doubtful : named).push(file);
    for (const id of new Set(text.match(GUEST_ID))) {
      if (!byGuest.has(id)) byGuest.set(id, []);
      byGuest.get(id)?.push(file);
    }
    return undefined;
  });
  return findings;
}

/** The stored files in these folders and below, second copies included. */
export async function documentsIn(disk: Disk, folders: readonly string[]): Promise<string[]> {
  return (await filesIn(disk, folders)).filter((file) => DOCUMENT.test(file));
}

/** The pieces of the text that match the first pattern, narrowed by each further pattern. */
function piecesOf(text: string, patterns: readonly RegExp[]): { at: number; text: string }[] {
  return patterns.reduce(
    (pieces, pattern) =>
      pieces.flatMap(({ at, text: piece }) =>
        [...piece.matchAll(pattern)].map((match) => ({ at: at + match.index, text: match[0] })),
      ),
    [{ at: 0, text }],
  );
}

/**
 * Overwrites the words with asterisks, in the parts of a file that `within` matches. The file keeps its place and its
 * length, because a running server may be appending to it. Latin-1 gives one character for each byte.
 */
async function mask(
  disk: Disk,
  file: string,
  words: readonly string[],
  within: RegExp[] = [],
): Promise<void> {
  const patterns = words
    .map((word) => Buffer.from(escaped(word)).toString('latin1'))
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const anyWord = new RegExp(`(?<![a-z0-9])(?:${patterns.join('|')})(?![a-z0-9])`, 'gi');
  const text = (await unlessMissing(fs.readFile(disk.pathOf(file), 'latin1'))) ?? '';
  const found = piecesOf(text, [...within, anyWord]);
  if (found.length === 0) return;
  const handle = await fs.open(disk.pathOf(file), 'r+');
  try {
    for (const { at, text: word } of found) await handle.write('*'.repeat(word.length), at);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** Takes the words out of the files that were set aside or half written. */
export async function eraseFromLeftovers(
  disk: Disk,
  folders: readonly string[],
  words: readonly string[],
): Promise<void> {
  const leftovers = (await filesIn(disk, folders)).filter(isLeftover);
  for (const file of await mentioning(disk, leftovers, words)) {
    if (SET_ASIDE.test(file)) await mask(disk, file, words);
    // The queue waits for a write that is still under way.
    else await disk.queued(file.replace(TEMPORARY_FILE, ''), () => disk.remove(file));
  }
}

/** Takes the words out of the arcade's own log lines. The directory may hold other programs' logs too. */
export async function eraseFromLogs(disk: Disk, words: readonly string[]): Promise<void> {
  await mask(disk, CRASH_LOG, words);
  // A line has names only in quotation marks, so a player called "host" costs the log none of its own words.
  for (const folder of LOG_FOLDERS)
    for (const name of (await disk.list(folder)).filter((each) => LOG.test(each))) {
      const file = path.posix.join(folder, name);
      // A log that this user may not even read is another program's.
      const readable = await fs.access(disk.pathOf(file), constants.R_OK).then(
        () => true,
        () => false,
      );
      if (readable) await mask(disk, file, words, [OWN_LINE, QUOTED]);
    }
}
