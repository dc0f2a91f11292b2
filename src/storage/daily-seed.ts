import * as v from 'valibot';
import { Document, type Access } from './document';
import type { Format } from './formats/format';
import { randomHex } from './random';

export const SECRET_FORMAT: Format<{ secret: string }> = {
  name: 'daily-secret',
  upgrades: [],
  sealed: true,
  schema: v.object({ secret: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)) }),
};

/**
 * A day's seed: the same for everyone who uses the save directory, and not derivable from the date. `file` is mixed
 * in so that the daily games differ; otherwise one game's replay would reveal the dice of the others.
 */
export async function dailySeed(access: Access, file: string, date: string): Promise<string> {
  const { createHmac } = await import('node:crypto');
  const document = new Document(access, 'daily/secret.json', SECRET_FORMAT);
  const fresh = { secret: randomHex(32) };
  const stored =
    (await document.read()) ?? (await document.update((existing) => (existing ? undefined : fresh)));
  return createHmac('sha256', (stored ?? fresh).secret)
    .update(file.replace(/^daily/, '') + date)
    .digest('hex')
    .slice(0, 32);
}
