import { deflateSync } from 'node:zlib';
import { BLACK } from '../../src/input/picture';
import { decodePng } from '../../src/input/png';

const CUT_SHORT = 'the PNG is cut short; export it again';
const DAMAGED = 'the PNG is damaged; export it again';
/** The pass of Adam7 to which each pixel of an 8 by 8 tile belongs, as the PNG specification draws it. */
const ADAM7 = [
  '16462646',
  '77777777',
  '56565656',
  '77777777',
  '36463646',
  '77777777',
  '56565656',
  '77777777',
];

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  let crc = ~0;
  for (const byte of bytes.subarray(4, -4)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  bytes.writeUInt32BE(data.length);
  bytes.writeInt32BE(~crc, bytes.length - 4);
  return bytes;
}

const KINDS = [
  { type: 0, samples: 1, depth: 1 },
  { type: 0, samples: 1, depth: 16 },
  { type: 2, samples: 3, depth: 8 },
  { type: 3, samples: 1, depth: 4 },
  { type: 4, samples: 2, depth: 8 },
  { type: 6, samples: 4, depth: 16 },
].flatMap((kind) => [0, 1].map((interlace) => ({ ...kind, interlace })));

/** The rows of an opaque black picture, and a function that makes a PNG of any compressed rows. */
function blackPicture(
  { type, samples, depth, interlace }: (typeof KINDS)[number],
  width: number,
  height: number,
) {
  const rows = [...(interlace ? '1234567' : '0')].flatMap((pass) =>
    Array.from({ length: height }, (_, y) => {
      const count = [...Array(width).keys()].filter((x) => !interlace || ADAM7[y % 8][x % 8] === pass).length;
      const row = Buffer.alloc(Math.ceil((count * samples * depth) / 8)).map((_, at) =>
        type >= 4 && Math.floor((at * 8) / depth) % samples === samples - 1 ? 255 : 0,
      );
      return count > 0 ? [Buffer.from([0, ...row])] : [];
    }).flat(),
  );
  const pngOf = (compressed: Buffer) =>
    Buffer.concat([
      Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
      chunk('IHDR', Buffer.from([0, 0, 0, width, 0, 0, 0, height, depth, type, 0, 0, interlace])),
      ...(type === 3 ? [chunk('PLTE', Buffer.alloc(3))] : []),
      chunk('IDAT', compressed),
      chunk('IEND', Buffer.alloc(0)),
    ]);
  return { rows, pngOf };
}

const packed = (rows: Buffer[]) => deflateSync(Buffer.concat(rows));

describe.each(KINDS)('a PNG of colour type $type, depth $depth and interlace $interlace', (kind) => {
  test('is read at any size', () => {
    for (const [width, height] of [
      [1, 1],
      [3, 2],
      [4, 9],
      [13, 5],
      [24, 24],
    ]) {
      const { rows, pngOf } = blackPicture(kind, width, height);
      const pixels = new Uint8Array(width * height).fill(BLACK);
      expect(decodePng(pngOf(packed(rows)))).toEqual({ width, height, pixels });
    }
  });

  test('is refused with too few rows or too many', () => {
    const { rows, pngOf } = blackPicture(kind, 13, 11);
    for (const few of [[], rows.slice(0, 1), rows.slice(0, -1), [Buffer.concat(rows).subarray(0, -1)]])
      expect(decodePng(pngOf(packed(few)))).toBe(CUT_SHORT);
    expect(decodePng(pngOf(packed([...rows, rows[0]])))).toBe(DAMAGED);
    expect(decodePng(pngOf(packed(rows).subarray(0, -6)))).toBe(DAMAGED);
  });
});

test('a file that ends anywhere before its last byte is cut short', () => {
  const { rows, pngOf } = blackPicture(KINDS[0], 13, 11);
  const whole = pngOf(packed(rows));
  for (let length = 8; length < whole.length; length++)
    expect(decodePng(whole.subarray(0, length))).toBe(CUT_SHORT);
});
