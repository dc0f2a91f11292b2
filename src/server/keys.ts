// The two spellings of an SSH key's SHA-256 digest: hex in the save directory, a fingerprint for people.

/** As `ssh-keygen -l` prints it. */
export function fingerprintOfDigest(digest: string): string {
  return `SHA256:${Buffer.from(digest, 'hex').toString('base64').replace(/=+$/, '')}`;
}

/** Undefined for a text that is no fingerprint. */
export function digestOfFingerprint(text: string): string | undefined {
  const base64 = /^SHA256:([A-Za-z0-9+/]{43})=?$/.exec(text)?.[1];
  return base64 && Buffer.from(base64, 'base64').toString('hex');
}
