import fs from 'node:fs';
import os from 'node:os';

/** Starts the name of each scratch folder that the quick disk serves. */
export const QUICK_MARK = 'wonderland-test-';

const MEMORY = '/dev/shm';
// A container often has only 64 MiB there.
const LEAST_FREE_BYTES = 2 ** 30;

/** Where a test file's scratch folders go: in memory where Linux offers that. Spawned programs always get a real disk. */
export function scratchPlace(testFile: string) {
  if (testFile.endsWith('.spawn.test.ts') || !fs.existsSync(MEMORY)) return os.tmpdir();
  const { bavail, bsize } = fs.statfsSync(MEMORY);
  return bavail * bsize >= LEAST_FREE_BYTES ? MEMORY : os.tmpdir();
}
