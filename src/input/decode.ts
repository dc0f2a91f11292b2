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

/** The text, without DOS's end-of-file mark. */
export async function decode(bytes: Buffer, label?: string): Promise<string> {
  const encoding = encodingOf(bytes, label);
  // iconv-lite is slow to load, but Node's decoder has no UTF-32, and in Node 20 takes Windows-1252 for Latin-1.
  const iconv = encoding === 'utf-8' ? undefined : (await import('iconv-lite')).default;
  if (iconv?.encodingExists(encoding) === false)
    refuse('--encoding', 'the name of an encoding, such as windows-1251, shift_jis or gbk', encoding);
  const text = iconv ? iconv.decode(bytes, encoding) : new TextDecoder().decode(bytes);
  return text.endsWith('\x1a') ? text.slice(0, -1) : text;
}
