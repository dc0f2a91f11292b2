import { promises as fs } from 'node:fs';
import type { ParsedKey } from 'ssh2';
import { causeOf, InputError } from '../text/errors';
import { fingerprintOf, readKey } from './keys';

const KEY_LINE = /^((?:(?:[^\s"]|"(?:\\.|[^"\\])*")+\s+)??)((?:ssh|ecdsa)-\S+)\s+([A-Za-z0-9+/]+=*)(?:\s|$)/;
// Ignoring one of these would let in someone whom the line keeps out.
const NARROWING_OPTION = /(?:^|,)(from|expiry-time|cert-authority)\b/i;

/** The keys that may enter a private arcade. The file is read again whenever it has changed. */
export class AuthorizedKeys {
  private stamp = '';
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
    const stamp = `${ino} ${ctimeMs} ${size}`;
    if (stamp === this.stamp) return;
    const lines = (await fs.readFile(this.file, 'utf8')).split('\n');
    this.fingerprints = new Set(lines.flatMap((line, index) => this.readLine(line.trim(), index + 1)));
    this.stamp = stamp;
  }

  private readLine(line: string, number: number): string[] {
    if (line === '' || line.startsWith('#')) return [];
    const [, options = '', type, data] = KEY_LINE.exec(line) ?? [];
    const key = readKey(`${type} ${data}`);
    const narrowing = NARROWING_OPTION.exec(options)?.[1];
    if (key && !narrowing) return [fingerprintOf(key)];
    const why = narrowing ? `the option ${narrowing} is not supported` : 'not an Ed25519, ECDSA or RSA key';
    this.log(`${this.file}:${number}: skipped: ${why}`);
    return [];
  }
}
