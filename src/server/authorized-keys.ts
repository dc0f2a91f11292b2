import { promises as fs } from 'node:fs';
import type { ParsedKey } from 'ssh2';
import { causeOf, InputError } from '../text/errors';
import { fingerprintOf, readKey } from './keys';

const KEY_LINE = /^((?:(?:[^\s"]|"(?:\\.|[^"\\])*")+\s+)??)((?:ssh|ecdsa)-\S+)\s+([A-Za-z0-9+/]+=*)(?:\s|$)/;
// These options restrict who may use a key, so ignoring them would admit people whom the line excludes.
const RESTRICTING_OPTION = /(?:^|,)(from|expiry-time|cert-authority)\b/i;

/** The keys that may enter a private arcade. The file is read again whenever it has changed. */
export class AuthorizedKeys {
  private fileVersion = '';
  private fingerprints = new Set<string>();

  private constructor(
    private readonly file: string,
    private readonly log: (line: string) => void,
  ) {}

  static async open(file: string, log: (line: string) => void): Promise<AuthorizedKeys> {
    const keys = new AuthorizedKeys(file, log);
    await keys.refresh().catch((error: unknown) => {
      throw new InputError(`${file}: ${causeOf(error)}`);
    });
    if (keys.fingerprints.size === 0) throw new InputError(`${file}: no public key, so nobody could enter`);
    return keys;
  }

  async admits(key: ParsedKey): Promise<boolean> {
    try {
      await this.refresh();
      return this.fingerprints.has(fingerprintOf(key));
    } catch (error) {
      this.log(`${this.file}: ${causeOf(error)}; nobody can enter`);
      return false;
    }
  }

  private async refresh(): Promise<void> {
    const { ino, ctimeMs, size } = await fs.stat(this.file);
    const fileVersion = `${ino} ${ctimeMs} ${size}`;
    if (fileVersion === this.fileVersion) return;
    const lines = (await fs.readFile(this.file, 'utf8')).split('\n');
    this.fingerprints = new Set(lines.flatMap((line, index) => this.readLine(line.trim(), index + 1)));
    this.fileVersion = fileVersion;
  }

  private readLine(line: string, number: number): string[] {
    if (line === '' || line.startsWith('#')) return [];
    const [, options = '', type, data] = KEY_LINE.exec(line) ?? [];
    const key = readKey(`${type} ${data}`);
    const option = RESTRICTING_OPTION.exec(options)?.[1];
    if (key && !option) return [fingerprintOf(key)];
    const why = option ? `the option ${option} is not supported` : 'not an Ed25519, ECDSA or RSA key';
    this.log(`${this.file}:${number}: skipped: ${why}`);
    return [];
  }
}
