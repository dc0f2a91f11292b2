import { createHash } from 'node:crypto';
import { utils, type ParsedKey } from 'ssh2';
import type { Disk } from '../../storage/disk';
import { HOST_KEY_FILE, keptHostKey } from '../../storage/host-key';
import { UserError } from '../../text/errors';
import { fingerprintOfDigest } from '../keys';

const PLAYER_KEY_TYPES = /^(ssh-ed25519|ssh-rsa|ecdsa-sha2-nistp(256|384|521))$/;

export function readKey(text: string): ParsedKey | undefined {
  const key = utils.parseKey(text) as ParsedKey | Error | undefined;
  return key && 'getPublicSSH' in key ? key : undefined;
}

/** A key that can be a player's. ssh2 would also read DSA keys, and misread certificates. */
export function readPlayerKey(type: string, base64: string): ParsedKey | undefined {
  return PLAYER_KEY_TYPES.test(type) ? readKey(`${type} ${base64}`) : undefined;
}

/** What a visitor would call a key that `readPlayerKey` refuses. */
export function kindOfKey(type: string): string {
  if (type.startsWith('sk-')) return 'security key (sk-)';
  if (type.includes('-cert-')) return 'certificate';
  return type === 'ssh-dss' ? 'DSA key' : 'key';
}

/** In hex, as the save directory names an SSH key. */
export function digestOf(key: ParsedKey): string {
  return createHash('sha256').update(key.getPublicSSH()).digest('hex');
}

export function fingerprintOf(key: ParsedKey): string {
  return fingerprintOfDigest(digestOf(key));
}

export function newPrivateKey(): string {
  return utils.generateKeyPairSync('ed25519').private;
}

export async function hostKeyOf(disk: Disk): Promise<ParsedKey> {
  const key = readKey(await keptHostKey(disk, newPrivateKey));
  if (key?.isPrivateKey()) return key;
  throw new UserError(
    `${disk.pathOf(HOST_KEY_FILE)}: not a private key without a passphrase. Restore it, or delete it to have a new one made.`,
  );
}
