import { promises as fs } from 'node:fs';

/** Whoever may write the save directory may write everything made in it, whatever this user's umask and group. */
export interface Sharing {
  /** The permissions of the group and of others, where they may write. */
  readonly bits: number;
  readonly group: number | undefined;
}

/** Undefined for a directory that only its owner may write, or that is not there. */
export async function sharingOf(root: string): Promise<Sharing | undefined> {
  const stats = await fs.stat(root).catch(() => undefined);
  // Windows reports every directory as writable by all, and shares by inheritance.
  if (!stats || process.platform === 'win32') return undefined;
  const { mode, gid } = stats;
  const bits = (mode & 0o020 ? mode & 0o2070 : 0) | (mode & 0o002 ? mode & 0o007 : 0);
  return bits === 0 ? undefined : { bits, group: mode & 0o020 ? gid : undefined };
}

/** A user outside the group cannot give a file to it, and some file systems have no permissions at all. */
export async function share(file: string, mode: number, { group }: Sharing): Promise<void> {
  if (group !== undefined) await fs.chown(file, -1, group).catch(() => undefined);
  await fs.chmod(file, mode).catch(() => undefined);
}
