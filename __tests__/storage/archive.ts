import { execFileSync } from 'node:child_process';
import { scratchFolder } from '../support/scratch';

/** Restores a backup as the manual does. */
export function unpack(archive: string, folder = scratchFolder()) {
  execFileSync('tar', ['-xzf', archive, '-C', folder]);
  return folder;
}
