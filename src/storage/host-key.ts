import { promises as fs } from 'node:fs';
import type { Disk } from './disk';

export const HOST_KEY_FILE = 'host_key';
const OWNER_ONLY = 0o600;

// Disk.write is not used because in a shared save directory it would let the whole group read the key.
async function writePrivately(file: string, text: string): Promise<void> {
  const temporary = `${file}.new`;
  await fs.rm(temporary, { force: true });
  const handle = await fs.open(temporary, 'wx', OWNER_ONLY);
  try {
    await handle.writeFile(text);
    await handle.sync();
  } finally {
    await handle.close();
  }
  await fs.rename(temporary, file);
}

/** The server's private key, made on first use. One that exists is never replaced. */
export function keptHostKey(disk: Disk, make: () => string): Promise<string> {
  const file = disk.pathOf(HOST_KEY_FILE);
  return disk.locked(HOST_KEY_FILE, async () => {
    const stored = await disk.read(HOST_KEY_FILE);
    const key = stored ?? make();
    if (stored === undefined) await writePrivately(file, key);
    else if ((await fs.stat(file)).mode & 0o077) await fs.chmod(file, OWNER_ONLY);
    return key;
  });
}
