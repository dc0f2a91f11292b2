import { promises as fs } from 'node:fs';
import type { Disk } from './disk';

export const HOST_KEY_FILE = 'host_key';
const OWNER_ONLY = 0o600;

/** The server's private key, made on first use. An existing key is never replaced. */
export function keptHostKey(disk: Disk, make: () => string): Promise<string> {
  const file = disk.pathOf(HOST_KEY_FILE);
  return disk.locked(HOST_KEY_FILE, async () => {
    const stored = await disk.read(HOST_KEY_FILE);
    const key = stored ?? make();
    // Disk.write is not used because in a shared save directory it would let the whole group read the key.
    if (stored === undefined) await disk.replace(HOST_KEY_FILE, key, OWNER_ONLY);
    else if ((await fs.stat(file)).mode & 0o077) await fs.chmod(file, OWNER_ONLY);
    await disk.flushFolderOf(HOST_KEY_FILE);
    return key;
  });
}
