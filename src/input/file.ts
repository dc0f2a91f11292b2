import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { causeOf, errorCode } from '../text/errors';
import { decode, encodingOf } from './decode';
import { foreignFormat, looksBinary } from './formats';
import { warnIfGarbled } from './garbled';
import type { Problems } from './problems';

const MAX_FILE_MIB = 16;
export const MAX_FILE_BYTES = MAX_FILE_MIB * 1024 * 1024;

/**
 * The text of a file, or nothing when a problem was noted or an optional file is not there.
 * `role` says which file it is: "hero file".
 */
export async function readText(
  path: string,
  role: string,
  problems: Problems,
  { optional = false, encoding }: { optional?: boolean; encoding?: string } = {},
): Promise<string | undefined> {
  const refuse = (why: string): undefined => void problems.add(`cannot read the ${role}: ${why}`);
  let bytes: Buffer;
  try {
    // Pipes and devices have no size, so the limit is checked by reading at most one byte past it.
    bytes = Buffer.concat(await createReadStream(path, { end: MAX_FILE_BYTES }).toArray());
  } catch (error) {
    return optional && errorCode(error) === 'ENOENT' ? undefined : refuse(causeOf(error));
  }
  if (bytes.length > MAX_FILE_BYTES) return refuse(`it is larger than the limit of ${MAX_FILE_MIB} MiB`);
  const format = foreignFormat(bytes);
  if (format) return refuse(`it is ${format}`);
  const text = await decode(bytes, encoding);
  if (looksBinary(text)) return refuse('it is a binary file, not text');
  const used = encodingOf(bytes, encoding);
  warnIfGarbled(text, { encoding: used, named: used === encoding, validUtf8: isUtf8(bytes) }, problems);
  return text;
}
