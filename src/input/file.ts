import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { causeOf, errorCode } from '../text/errors';
import { decode, encodingOf } from './decode';
import { foreignFormat, looksBinary } from './formats';
import { LineCursor } from './lines';
import { quoted, type Problems } from './problems';

const MAX_FILE_MIB = 16;
export const MAX_FILE_BYTES = MAX_FILE_MIB * 1024 * 1024;

const NOT_ASCII = /[^\0-\x7f]/;
const LETTER_NOT_ASCII = /(?![a-z])\p{Letter}/iu;
const READ_AS_1252 =
  'was read as Windows-1252, since the file is not UTF-8; if it looks wrong, name the encoding, as in --encoding windows-1250';

/** Shows the first cell in which `pattern` is found, so that the user can judge how it was decoded. */
function warnAtFirst(pattern: RegExp, text: string, doubt: string, problems: Problems): void {
  if (!pattern.test(text)) return;
  const cursor = new LineCursor(text);
  while (cursor.advance() && !pattern.test(cursor.text));
  const cell = cursor.text.split(/[,;\t|"]/).find((each) => pattern.test(each)) ?? '';
  problems.warn(`${quoted(cell.trim())} ${doubt}`, cursor.number);
}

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
  if (used !== encoding) {
    if (used === 'windows-1252')
      warnAtFirst(LETTER_NOT_ASCII.test(text) ? LETTER_NOT_ASCII : NOT_ASCII, text, READ_AS_1252, problems);
  } else if (isUtf8(bytes) && !/^utf/i.test(used))
    warnAtFirst(
      NOT_ASCII,
      text,
      'may be garbled: this file looks like UTF-8, which needs no --encoding',
      problems,
    );
  else warnAtFirst(/\ufffd/, text, `has bytes that are not ${used}; check --encoding`, problems);
  return text;
}
