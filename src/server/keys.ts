// A player's keys are SSH keys and browsers. Each has two spellings: a digest in hex in the save directory, and a
// fingerprint for people.
import { createHash } from 'node:crypto';

const BROWSER = 'browser:';
/** A browser's digest begins with these bytes, so whatever stores a digest also tells which kind of key it is. */
const BROWSER_HEX = Buffer.from(BROWSER).toString('hex');
const DIGEST_LENGTH = 64;

export function digestOfCookie(cookie: string): string {
  return (BROWSER_HEX + createHash('sha256').update(cookie).digest('hex')).slice(0, DIGEST_LENGTH);
}

export function isBrowser(fingerprint: string): boolean {
  return fingerprint.startsWith(BROWSER);
}

/** What to call a key, to its player. */
export function kindOf(fingerprint: string | undefined): 'browser' | 'key' {
  return fingerprint && isBrowser(fingerprint) ? 'browser' : 'key';
}

function base64(hex: string): string {
  return Buffer.from(hex, 'hex').toString('base64').replace(/=+$/, '');
}

/** An SSH key's is as `ssh-keygen -l` prints it. */
export function fingerprintOfDigest(digest: string): string {
  return digest.startsWith(BROWSER_HEX)
    ? BROWSER + base64(digest.slice(BROWSER_HEX.length))
    : `SHA256:${base64(digest)}`;
}

/** Undefined for a text that is no fingerprint. */
export function digestOfFingerprint(text: string): string | undefined {
  const [, key, browser] = /^SHA256:([A-Za-z0-9+/]{43})=?$|^browser:([A-Za-z0-9+/]{32})$/.exec(text) ?? [];
  const digits = key ?? browser;
  return digits && (browser ? BROWSER_HEX : '') + Buffer.from(digits, 'base64').toString('hex');
}
