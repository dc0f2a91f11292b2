import { promises as fs } from 'node:fs';
import { eachAtOnce } from './at-once';
import type { Disk } from './disk';
import { LatestReplays } from './latest-replays';
import { OLD_FOLDER, parseReplayName, replayFolderOf } from './replay-files';
import { sharingOf } from './sharing';

const OWNERS_AT_ONCE = 8;

export interface Migrated {
  readonly moved: number;
  /** How many could not be moved, and the first reason. Those replays stay in the old folder, and are read there. */
  readonly failed: number;
  readonly error?: unknown;
}

/** Only the directory's owner, or a user of a shared directory, may move files: the owner must be able to write the new folders. */
async function mayRearrange({ root }: Disk): Promise<boolean> {
  const user = process.getuid?.();
  return user === undefined || (await fs.stat(root)).uid === user || Boolean((await sharingOf(root))?.bits);
}

/** Groups replays, and their `.damaged-N` copies, by player. Files with other names are left out. */
function byOwner(names: readonly string[]): Map<string, string[]> {
  const owners = new Map<string, string[]>();
  for (const name of names) {
    const owner = parseReplayName(name.replace(/\.damaged-\d+$/, ''))?.owner;
    if (owner && !owners.get(owner)?.push(name)) owners.set(owner, [name]);
  }
  return owners;
}

/** `existing` lists the new folder, which has files already if a backup was unpacked over the directory. */
async function moveReplay(
  disk: Disk,
  name: string,
  folder: string,
  existing: ReadonlySet<string>,
): Promise<void> {
  const [from, to] = [`${OLD_FOLDER}/${name}`, `${folder}/${name}`];
  if (!existing.has(name)) return disk.move(from, to);
  const text = await disk.read(from);
  if (text !== undefined && text !== (await disk.read(to))) throw new Error(`${from} differs from ${to}`);
  await disk.remove(from);
}

/**
 * Moves the replays of the first release's one folder into their players' own. Each move is one rename and both
 * places are read, so a migration can be killed at any point, run twice at once, or run during play. Never rejects.
 */
export async function migrate(
  disk: Disk,
  progress: (done: number, total: number) => void = () => undefined,
): Promise<Migrated> {
  const names = await disk.list(OLD_FOLDER).catch(() => []);
  const waiting = [...byOwner(names)];
  const total = waiting.reduce((sum, [, own]) => sum + own.length, 0);
  let moved = 0;
  let error: unknown;
  if (total > 0 && !(await mayRearrange(disk)))
    return { moved, failed: total, error: new Error('the save directory belongs to another user') };
  const fail = (cause: unknown): void => void (error ??= cause);
  const moveAll = async ([owner, own]: [string, string[]]): Promise<void> => {
    const folder = replayFolderOf(owner);
    await disk.makeFolder(folder);
    const existing = new Set(await disk.list(folder));
    await Promise.all(
      own.map((name) => moveReplay(disk, name, folder, existing).then(() => progress(++moved, total), fail)),
    );
  };
  await eachAtOnce(OWNERS_AT_ONCE, waiting, (owner) => moveAll(owner).catch(fail));

  // Neither failure loses anything: a missing index is rebuilt on demand, and the old folder may stay.
  const access = { disk, notify: () => undefined, shown: String };
  if (moved > 0) await new LatestReplays(access).rebuild().catch(() => undefined);
  await disk
    .sweep(OLD_FOLDER, names, Date.now())
    .then(() => fs.rmdir(disk.pathOf(OLD_FOLDER)))
    .catch(() => undefined);
  return { moved, failed: total - moved, error };
}
