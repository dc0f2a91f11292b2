import { promises as fs } from 'node:fs';
import type { ParsedKey } from 'ssh2';
import { causeOf, InputError } from '../text/errors';
import { fingerprintOf, readPlayerKey } from './keys';

const KEY_LINE = /^((?:(?:[^\s"]|"(?:\\.|[^"\\])*")+\s+)??)((?:ssh|ecdsa)-\S+)\s+([A-Za-z0-9+/]+=*)(?:\s|$)/;
// These options restrict who may use a key, so ignoring them would admit people whom the line excludes.
const RESTRICTING_OPTION = /(?:^|,)(from|expiry-time|cert-authority)\b/i;

/** Who may enter a private arcade. */
export interface AuthorizedKeys {
  has(key: ParsedKey): Promise<boolean>;
  /**
   * The fingerprints, if the file is readable and the same as at the last call. An editor that is saving it leaves it
   * missing or empty for a moment, and that must cost nobody their session.
   */
  settled(): Promise<ReadonlySet<string> | undefined>;
}

function fingerprintsIn(text: string, skipped: (line: number, why: string) => void): Set<string> {
  const fingerprints = new Set<string>();
  for (const [index, written] of text.split('\n').entries()) {
    const line = written.trim();
    if (line === '' || line.startsWith('#')) continue;
    const [, options = '', type = '', data = ''] = KEY_LINE.exec(line) ?? [];
    const key = readPlayerKey(type, data);
    const option = RESTRICTING_OPTION.exec(options)?.[1];
    if (option) skipped(index + 1, `the option ${option} is not supported`);
    else if (!key) skipped(index + 1, 'not an Ed25519, ECDSA or RSA key');
    else fingerprints.add(fingerprintOf(key));
  }
  return fingerprints;
}

/** Checks keys against an `authorized_keys` file, which is read again whenever it has changed. */
export async function openAuthorizedKeys(file: string, log: (line: string) => void): Promise<AuthorizedKeys> {
  let lastVersion = '';
  let settlingVersion = '';
  let fingerprints = new Set<string>();
  const refresh = async (): Promise<void> => {
    const { ino, ctimeMs, size } = await fs.stat(file);
    const version = `${ino} ${ctimeMs} ${size}`;
    if (version === lastVersion) return;
    const text = await fs.readFile(file, 'utf8');
    fingerprints = fingerprintsIn(text, (line, why) => log(`${file}:${line}: skipped: ${why}`));
    lastVersion = version;
  };
  await refresh().catch((error: unknown) => {
    throw new InputError(`${file}: ${causeOf(error)}`);
  });
  if (fingerprints.size === 0) throw new InputError(`${file}: no public key, so nobody could enter`);
  return {
    async has(key) {
      try {
        await refresh();
        return fingerprints.has(fingerprintOf(key));
      } catch (error) {
        log(`${file}: ${causeOf(error)}; nobody can enter`);
        return false;
      }
    },
    async settled() {
      const before = settlingVersion;
      settlingVersion = await refresh().then(
        () => lastVersion,
        () => '',
      );
      return before && before === settlingVersion ? fingerprints : undefined;
    },
  };
}
