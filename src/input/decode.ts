import { isUtf8 } from 'node:buffer';
import { refuse } from './arguments';

const SAMPLE_BYTES = 1024;

function unmarkedEncoding(bytes: Buffer): string {
  // Digits and separators in UTF-16 have a zero in every other byte.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const lean = sample.reduce((sum, byte, index) => (byte === 0 ? sum + (index % 2 ? 1 : -1) : sum), 0);
  if (Math.abs(lean) >= sample.length / 8) return lean > 0 ? 'utf-16le' : 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** Only the family: iconv-lite reads the byte order from the mark, and drops it. */
function markedEncoding(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 4);
  if (start === 'fffe0000' || start === '0000feff') return 'utf-32';
  return /^(fffe|feff)/.test(start) ? 'utf-16' : start.startsWith('efbbbf') ? 'utf-8' : undefined;
}

/** A byte order mark outranks `label`, which names an encoding. */
export function encodingOf(bytes: Buffer, label?: string): string {
  return markedEncoding(bytes) ?? label ?? unmarkedEncoding(bytes);
}

/** Browsers read these as the Windows encodings that extend them, because files so labelled mostly are. */
const SUPERSETS = {
  latin1: 'windows-1252',
  ascii: 'windows-1252',
  latin5: 'windows-1254',
  tis620: 'windows-874',
};
/** iconv-lite offers these too, but they encode no text. */
const NOT_ENCODINGS = ['hex', 'base64', 'binary'];

/** iconv-lite is slow to load, but Node's decoder has no UTF-32, and in Node 20 takes Windows-1252 for Latin-1. */
async function decodeWithIconv(bytes: Buffer, label: string): Promise<string> {
  const { default: iconv } = await import('iconv-lite');
  const isNamed = (encoding: string): boolean => iconv.getCodec(encoding) === iconv.getCodec(label);
  if (!iconv.encodingExists(label) || NOT_ENCODINGS.some(isNamed))
    refuse('--encoding', 'the name of an encoding, such as windows-1251, shift_jis or gbk', label);
  return iconv.decode(bytes, Object.entries(SUPERSETS).find(([subset]) => isNamed(subset))?.[1] ?? label);
}

/** The text, without DOS's end-of-file mark. */
export async function decode(bytes: Buffer, label?: string): Promise<string> {
  const encoding = encodingOf(bytes, label);
  const text =
    encoding === 'utf-8' ? new TextDecoder().decode(bytes) : await decodeWithIconv(bytes, encoding);
  return text.endsWith('\x1a') ? text.slice(0, -1) : text;
}
