import * as v from 'valibot';
import { RULES_VERSION } from '../../engine/rules';
import { printable } from '../../text/printable';

/** One kind of stored file. */
export interface Format<T> {
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
  /** Carries a checksum, for files where an edit that still fits the schema would change a game. */
  readonly sealed?: boolean;
}

export type Decoded<T> = { is: 'good'; value: T } | { is: 'newer' } | { is: 'damaged'; why: string };

export function whole(least = 0, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const timestamp = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);
export const day = v.pipe(v.string(), v.isoDate());

export const caption = v.pipe(v.string(), v.transform(printable));

/** Identifiers become file names, so they can hold nothing that leads out of a folder. */
export const identifier = v.pipe(v.string(), v.regex(/^\w[\w-]{0,199}$/));

/** FNV-1a: it has only to notice an edit, and needs no module loaded. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

export function encode<T extends object>(format: Format<T>, value: T): string {
  const body = JSON.stringify(value);
  const seal = format.sealed ? `"checksum":"${checksum(body)}",` : '';
  return `{"format":"${format.name}","version":${format.version},${seal}${body.slice(1)}\n`;
}

function exceeds(value: unknown, limit: number): boolean {
  return typeof value === 'number' && value > limit;
}

export function decode<T>(format: Format<T>, text: string): Decoded<T> {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    return { is: 'damaged', why: text.trim() === '' ? 'it is empty' : 'it is not complete JSON' };
  }
  const {
    format: name,
    version,
    checksum: seal,
    ...body
  } = (typeof parsed === 'object' ? { ...parsed } : {}) as Record<string, unknown>;
  if (exceeds(version, format.version) || exceeds(body.rules, RULES_VERSION)) return { is: 'newer' };
  if (name !== format.name) return { is: 'damaged', why: `it is not a ${format.name} file` };
  if (version !== format.version) return { is: 'damaged', why: 'it has no valid version' };
  const result = v.safeParse(format.schema, body, { abortEarly: true });
  if (!result.success) {
    return { is: 'damaged', why: `${v.getDotPath(result.issues[0]) ?? 'its content'} is missing or wrong` };
  }
  if (format.sealed && !isSealedBy(seal, body)) return { is: 'damaged', why: 'its checksum does not match' };
  return { is: 'good', value: result.output };
}

function isSealedBy(seal: unknown, body: object): boolean {
  try {
    return seal === checksum(JSON.stringify(body));
  } catch {
    return false; // Nested too deeply to write out again.
  }
}
