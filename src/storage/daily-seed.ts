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
 * The same for everyone who shares the save directory, and not to be guessed from the date. Each daily game's
 * `file` gives it a seed of its own, or one game's replay would give away the dice of the others.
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
