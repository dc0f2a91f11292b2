import { promises as fs } from 'node:fs';

/** Permissions for new files, so that whoever may write the save directory may write them, despite the umask. */
export interface Sharing {
  /** The directory's mode bits for the group and for others, each only if it includes write permission. */
  readonly bits: number;
  readonly group: number | undefined;
  /** Set for root in another user's directory, as under `sudo wonderland host`: that user must go on writing there. */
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

/** Ignores errors: only a member may give a file to a group, and some file systems have no permissions. */
export async function share(file: string, mode: number, { bits, owner = -1, group }: Sharing): Promise<void> {
  if (group !== undefined) await fs.lchown(file, owner, group).catch(() => undefined);
  if (bits !== 0) await fs.chmod(file, mode).catch(() => undefined);
}
