import { isUtf8 } from 'node:buffer';

// UTF-32's little-endian mark starts with UTF-16's, so it comes first.
const BYTE_ORDER_MARKS = [
  ['fffe0000', 'utf32le'],
  ['0000feff', 'utf32be'],
  ['fffe', 'utf16le'],
  ['feff', 'utf16be'],
  ['efbbbf', 'utf8'],
] as const;
type Encoding = (typeof BYTE_ORDER_MARKS)[number][1] | 'windows-1252';

const SAMPLE_BYTES = 1024;

/** Digits and separators in UTF-16 have a zero in every other byte. */
function unmarkedUtf16(bytes: Buffer): Encoding | undefined {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zerosAt = (parity: number): number =>
    sample.reduce((zeros, byte, index) => zeros + Number(byte === 0 && index % 2 === parity), 0);
  if (!sample.includes(0)) return undefined;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(even - odd) < sample.length / 8) return undefined;
  return odd > even ? 'utf16le' : 'utf16be';
}

function encodingOf(bytes: Buffer): Encoding {
  const start = bytes.toString('hex', 0, 4);
  const marked = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))?.[1];
  return marked ?? unmarkedUtf16(bytes) ?? (isUtf8(bytes) ? 'utf8' : 'windows-1252');
}

/** The text in whichever encoding it was saved, without its byte order mark or DOS's end-of-file mark. */
export async function decode(bytes: Buffer): Promise<string> {
  const encoding = encodingOf(bytes);
  // Node 20's TextDecoder takes Windows-1252 for Latin-1. iconv-lite is slow to load, and most files need none of it.
  const text =
    encoding === 'utf8' || encoding === 'utf16le'
      ? bytes.toString(encoding)
      : (await import('iconv-lite')).default.decode(bytes, encoding);
  return text.slice(text.startsWith('\ufeff') ? 1 : 0, text.endsWith('\x1a') ? -1 : undefined);
}
