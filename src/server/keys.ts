import { createHash } from 'node:crypto';
import { utils, type ParsedKey } from 'ssh2';
import type { Disk } from '../storage/disk';
import { HOST_KEY_FILE, keptHostKey } from '../storage/host-key';
import { UserError } from '../text/errors';

export function readKey(text: string): ParsedKey | undefined {
  const key = utils.parseKey(text) as ParsedKey | Error | undefined;
  return key && 'getPublicSSH' in key ? key : undefined;
}

export function digestOf(key: ParsedKey): Buffer {
  return createHash('sha256').update(key.getPublicSSH()).digest();
}

/** As `ssh-keygen -l` prints it. */
export function fingerprintOf(key: ParsedKey): string {
  return `SHA256:${digestOf(key).toString('base64').replace(/=+$/, '')}`;
}

/** ssh2 cannot read back about one in 256 of the keys that it makes. */
export function newPrivateKey(): string {
  for (;;) {
    const text = utils.generateKeyPairSync('ed25519').private;
    if (readKey(text)) return text;
  }
}

export async function hostKeyOf(disk: Disk): Promise<ParsedKey> {
  const key = readKey(await keptHostKey(disk, newPrivateKey));
  if (key?.isPrivateKey()) return key;
  throw new UserError(
    `${disk.pathOf(HOST_KEY_FILE)}: not a private key without a passphrase. Restore it, or delete it to have a new one made.`,
  );
}
