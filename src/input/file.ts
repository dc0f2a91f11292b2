import { open } from 'node:fs/promises';
import { causeOf, errorCode } from '../text/errors';
import { decode } from './decode';
import { foreignFormat, looksBinary } from './formats';
import type { Problems } from './problems';

const MAX_FILE_MIB = 16;
export const MAX_FILE_BYTES = MAX_FILE_MIB * 1024 * 1024;
const FIRST_READ_BYTES = 16 * 1024;

/** The file's bytes, or nothing when there are too many. Pipes and devices have no size, so reading counts too. */
async function readWithinLimit(path: string): Promise<Buffer | undefined> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    if (size > MAX_FILE_BYTES) return undefined;
    let bytes = Buffer.allocUnsafe(Math.max(size + 1, FIRST_READ_BYTES));
    for (let length = 0; length <= MAX_FILE_BYTES;) {
      if (length === bytes.length) bytes = Buffer.concat([bytes], Math.min(2 * length, MAX_FILE_BYTES + 1));
      const { bytesRead } = await file.read(bytes, length, bytes.length - length, null);
      if (bytesRead === 0) return bytes.subarray(0, length);
      length += bytesRead;
    }
    return undefined;
  } finally {
    await file.close();
  }
}

/**
 * The text of a file, or nothing when a problem was noted or an optional file is not there.
 * `role` says which file it is: "hero file".
 */
export async function readText(
  path: string,
  role: string,
  problems: Problems,
  { optional = false } = {},
): Promise<string | undefined> {
  const refuse = (why: string): undefined => void problems.add(`cannot read the ${role}: ${why}`);
  let bytes: Buffer | undefined;
  try {
    bytes = await readWithinLimit(path);
  } catch (error) {
    return optional && errorCode(error) === 'ENOENT' ? undefined : refuse(causeOf(error));
  }
  if (!bytes) return refuse(`it is larger than the limit of ${MAX_FILE_MIB} MiB`);
  const format = foreignFormat(bytes);
  if (format) return refuse(`it is ${format}`);
  const text = await decode(bytes);
  return looksBinary(text) ? refuse('it is a binary file, not text') : text;
}
