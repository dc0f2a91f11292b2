// The rule for permissions: only those who may write the save directory may read what the arcade stores there.
import { promises as fs } from 'node:fs';
import path from 'node:path';

export interface Modes {
  readonly file: number;
  readonly folder: number;
}

export const PRIVATE_MODES: Modes = { file: 0o600, folder: 0o700 };
/** For files that hold nothing private, such as a campaign's. */
export const PUBLIC_MODES: Modes = { file: 0o644, folder: 0o755 };

// What earlier releases left readable by all at the top of a save directory. The list never grows.
const ONCE_PUBLIC = 'crash.log daily host index keys names players replays rooms scores'.split(' ');
const OTHER_USUAL_ENTRY = /^(boards|campaigns|control|host_key|server\.lock)\b/;
// Any project may have a `keys` or an `index`. Only a save directory has one of these files, or a player's folder.
const TELLTALE_FILES = [
  'scores/top5.json',
  'daily/secret.json',
  'index/latest-replays.json',
  'host/bans.json',
];
const PLAYERS_OWN_FOLDER = /^(user-[\w-]+|key-[0-9a-f]{64}|guest)$/;

/** Permissions for new files, so that whoever may write the save directory may write them, despite the umask. */
export interface Sharing {
  /** The directory's mode bits for the group and for others. A class without write permission gets none. */
  readonly bits: number;
  readonly group: number | undefined;
  /** Set for root in another user's directory, as under `sudo wonderland host`: that user must own the new files. */
  readonly owner: number | undefined;
}

/** Undefined for a directory that only this user may write, or that is not there. */
export async function sharingOf(root: string): Promise<Sharing | undefined> {
  const stats = await fs.stat(root).catch(() => undefined);
  // Windows reports every directory as writable by all, and its files inherit their permissions anyway.
  if (!stats || process.platform === 'win32') return undefined;
  const { mode, uid, gid } = stats;
  const bits = (mode & 0o020 ? mode & 0o2070 : 0) | (mode & 0o002 ? mode & 0o007 : 0);
  const owner = process.getuid?.() === 0 && uid !== 0 ? uid : undefined;
  if (bits === 0 && owner === undefined) return undefined;
  return { bits, owner, group: mode & 0o020 || owner !== undefined ? gid : undefined };
}

/** Ignores errors: only a group's member may give a file to that group, and some file systems have no permissions. */
export async function share(file: string, mode: number, { bits, owner = -1, group }: Sharing): Promise<void> {
  const inGroup =
    group === undefined ||
    (await fs.lchown(file, owner, group).then(
      () => true,
      () => false,
    ));
  // A file that stays in its maker's group must not be opened to that group, unless everyone may write.
  if (bits !== 0) await fs.chmod(file, inGroup || bits & 0o002 ? mode : mode & ~0o070).catch(() => undefined);
}

async function isSaveDirectory(root: string): Promise<boolean> {
  for (const file of TELLTALE_FILES) if (await fs.stat(path.join(root, file)).catch(() => false)) return true;
  const players = await fs.readdir(path.join(root, 'players')).catch(() => []);
  return players.some((name) => PLAYERS_OWN_FOLDER.test(name));
}

/**
 * Takes away the access of those who may not write the directory. Closing a folder closes everything below it, so
 * only the top level is touched. A directory that has other uses too, such as a home, keeps its own mode.
 * Never rejects: only a file's owner may change its mode, and the owner's next start does.
 */
export async function closeToOutsiders(root: string): Promise<void> {
  const stats = await fs.stat(root).catch(() => undefined);
  if (!stats?.isDirectory() || process.platform === 'win32' || stats.mode & 0o002) return;
  const outsiders = stats.mode & 0o020 ? 0o007 : 0o077;
  if ((stats.mode & outsiders) === 0 || !(await isSaveDirectory(root))) return;
  const close = async (name: string): Promise<void> => {
    const file = path.join(root, name);
    // A link is not followed: under sudo it could lead to a folder of the system's.
    const found = await (name === '.' ? stats : fs.lstat(file));
    if (!found.isSymbolicLink() && found.mode & outsiders)
      await fs.chmod(file, found.mode & 0o7777 & ~outsiders);
  };
  const names = await fs.readdir(root).catch(() => []);
  const exposed = names.filter((name) => ONCE_PUBLIC.includes(name));
  const onlySaves = names.every((name) => exposed.includes(name) || OTHER_USUAL_ENTRY.test(name));
  await Promise.allSettled([...exposed, ...(onlySaves && exposed.length > 0 ? ['.'] : [])].map(close));
}
