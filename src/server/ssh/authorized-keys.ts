import { promises as fs } from 'node:fs';
import { decode } from '../../input/decode';
import { causeOf, InputError } from '../../text/errors';
import type { AuthorizedKeys } from '../login';
import { fingerprintOf, readPlayerKey } from './keys';

const KEY_LINE = /^((?:(?:[^\s"]|"(?:\\.|[^"\\])*")+\s+)??)((?:ssh|ecdsa)-\S+)\s+([A-Za-z0-9+/]+=*)(?:\s|$)/;
const OPTION = /(?:[^,"]|"(?:\\.|[^"\\])*")+/g;
// These grant or withhold features of a login, and do not say who may use the key or what for. Any other option, such as
// `from` or `command`, may do so, and ignoring that option would admit someone whom the line excludes.
const IGNORED_OPTION =
  /^(?:(?:no-)?(?:(?:agent|port|x11)-forwarding|pty|user-rc)|restrict|environment|permitlisten|permitopen|tunnel|no-touch-required)$/i;
/** How PuTTYgen's "Save public key" writes a key (RFC 4716). */
const SSH2_BLOCK = { begin: '---- BEGIN SSH2 PUBLIC KEY ----', end: '---- END SSH2 PUBLIC KEY ----' };
const KEY_START = /(?:ssh|ecdsa)-\S+\s+AAAA/;

function unsupportedOption(options: string): string | undefined {
  const names = options
    .trim()
    .match(OPTION)
    ?.map((option) => option.replace(/=.*/, ''));
  return names?.find((name) => !IGNORED_OPTION.test(name));
}

function fingerprintsIn(text: string, skipped: (line: number, why: string) => void): Set<string> {
  const fingerprints = new Set<string>();
  let inBlock = false;
  for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
    const line = written.trim();
    if (line === SSH2_BLOCK.begin)
      skipped(
        index + 1,
        "a key in PuTTY's format; `ssh-keygen -i -f FILE` prints it as the line to put here",
      );
    inBlock = line === SSH2_BLOCK.begin || (inBlock && line !== SSH2_BLOCK.end && !KEY_START.test(line));
    if (inBlock || line === SSH2_BLOCK.end || line === '' || line.startsWith('#')) continue;
    const [upToComment = line, options = '', type = '', data = ''] = KEY_LINE.exec(line) ?? [];
    const key = readPlayerKey(type, data);
    const option = unsupportedOption(options);
    if (!key) skipped(index + 1, 'not an Ed25519, ECDSA or RSA key');
    else if (option !== undefined) skipped(index + 1, `the option ${option.slice(0, 40)} is not supported`);
    else fingerprints.add(fingerprintOf(key));
    // Joining files that lack a last line end does this.
    if (KEY_START.test(line.slice(upToComment.length)))
      skipped(index + 1, 'a second key on the line; give it a line of its own');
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
    const text = await decode(await fs.readFile(file));
    fingerprints = fingerprintsIn(text, (line, why) => log(`${file}:${line}: skipped: ${why}`));
    lastVersion = version;
  };
  await refresh().catch((error: unknown) => {
    throw new InputError(`${file}: ${causeOf(error)}`);
  });
  if (fingerprints.size === 0) throw new InputError(`${file}: no public key, so nobody could enter`);
  return {
    async has(fingerprint) {
      try {
        await refresh();
        return fingerprints.has(fingerprint);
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
