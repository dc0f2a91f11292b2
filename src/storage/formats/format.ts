import * as v from 'valibot';
import { cleanName, isName } from '../../text/name';
import { printable } from '../../text/printable';

/** A stored file's fields, without those that name its format. */
export type Body = Record<string, unknown>;

/** How one type of file is stored, checked and upgraded. */
export interface Format<T> {
  readonly name: string;
  /** In order: the first takes a file from version 1 to 2. Adding an upgrade raises the format's version. */
  readonly upgrades: readonly ((old: Body) => Body)[];
  /** For the latest version. */
  readonly schema: v.GenericSchema<unknown, T>;
  /** Carries a checksum, for files where an edit that still fits the schema would change a game. */
  readonly sealed?: boolean;
  /** For a file that needs a game or rules that this release lacks: the end of the sentence "The file is ...". */
  unsupported?(body: Body): string | undefined;
}

export type Decoded<T> =
  | { is: 'good'; value: T; upgraded: boolean }
  /** `why` completes the sentence "The file is ...". */
  | { is: 'unsupported'; why: string }
  | { is: 'damaged'; why: string };

export const FROM_NEWER_VERSION = 'from a newer version of the arcade';

function versionOf({ upgrades }: Format<unknown>): number {
  return upgrades.length + 1;
}

export function whole(least = 0, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const timestamp = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);
export const day = v.pipe(v.string(), v.isoDate());

export const personName = v.pipe(v.string(), v.transform(cleanName), v.check(isName));
export const caption = v.pipe(v.string(), v.transform(printable));

/** Identifiers become file names, so they can hold nothing that leads out of a folder. */
export const identifier = v.pipe(v.string(), v.regex(/^\w[\w-]{0,199}$/));

/** FNV-1a: enough to notice an edit, and it spares loading node:crypto. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

export function encode<T extends object>(format: Format<T>, value: T): string {
  const body = JSON.stringify(value);
  const seal = format.sealed ? `"checksum":"${checksum(body)}",` : '';
  return `{"format":"${format.name}","version":${versionOf(format)},${seal}${body.slice(1)}\n`;
}

export function decode<T>(format: Format<T>, text: string): Decoded<T> {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    return { is: 'damaged', why: text.trim() === '' ? 'it is empty' : 'it is not complete JSON' };
  }
  const fields: Body = typeof parsed === 'object' ? { ...parsed } : {};
  const { format: name, version, checksum: seal, ...body } = fields;
  // Checked first, because this release cannot tell whether a later release's file is damaged.
  const isNewer = typeof version === 'number' && version > versionOf(format);
  const unsupported = isNewer ? FROM_NEWER_VERSION : format.unsupported?.(body);
  if (unsupported) return { is: 'unsupported', why: unsupported };
  if (name !== format.name) return { is: 'damaged', why: `it is not a ${format.name} file` };
  if (!v.is(whole(1), version)) return { is: 'damaged', why: 'it has no valid version' };
  const intact = !format.sealed || isSealedBy(seal, body);
  const steps = format.upgrades.slice(version - 1);
  let latest = body;
  try {
    for (const upgrade of steps) latest = upgrade(latest);
  } catch {
    return { is: 'damaged', why: `it does not fit version ${version} of its format` };
  }
  const result = v.safeParse(format.schema, latest, { abortEarly: true });
  if (!result.success) {
    return { is: 'damaged', why: `${v.getDotPath(result.issues[0]) ?? 'its content'} is missing or wrong` };
  }
  if (!intact) return { is: 'damaged', why: 'its checksum does not match' };
  return { is: 'good', value: result.output, upgraded: steps.length > 0 };
}

function isSealedBy(seal: unknown, body: object): boolean {
  try {
    return seal === checksum(JSON.stringify(body));
  } catch {
    return false; // Nested too deeply to write out again.
  }
}
