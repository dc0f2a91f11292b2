import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { grouped } from '../text/format';
import { CLEAR, nearestColour, pictureOf, pixelAt, resized, type Picture } from './picture';

const MAX_SIDE = 1024;
export const MAX_PNG_MIB = 2;
export const MAX_PNG_BYTES = MAX_PNG_MIB * 1024 * 1024;
const SIGNATURE = '\x89PNG\r\n\x1a\n';
const OTHER_FORMATS = { '\xff\xd8\xff': 'JPEG', GIF8: 'GIF', BM: 'BMP', RIFF: 'WebP' };
/** A picture is not taken for an enlargement of one smaller than this. */
const LEAST_SIDE = 16;
/** Pixel artists' stand-in for transparency, which means it inside a figure too. */
const MAGENTA = nearestColour([255, 0, 255]);

const CUT_SHORT = 'the PNG is cut short; export it again';
const DAMAGED = 'the PNG is damaged; export it again';

/** By colour type: grey, RGB, a palette's index, grey with alpha, RGB with alpha. */
const SAMPLES_PER_PIXEL: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
type Pass = readonly [left: number, top: number, stepX: number, stepY: number];
const SINGLE_PASS: readonly Pass[] = [[0, 0, 1, 1]];
const ADAM7_PASSES: readonly Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** How many bytes of rows an IHDR chunk promises. Each row begins with a byte that names its filter. */
function promisedBytes(header: Buffer): number {
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  const bitsPerPixel = Math.min(16, header.readUInt8(8)) * (SAMPLES_PER_PIXEL[header.readUInt8(9)] ?? 0);
  return (header.readUInt8(12) ? ADAM7_PASSES : SINGLE_PASS).reduce((bytes, [left, top, stepX, stepY]) => {
    const [columns, rows] = [Math.ceil((width - left) / stepX), Math.ceil((height - top) / stepY)];
    return columns > 0 ? bytes + rows * (1 + Math.ceil((columns * bitsPerPixel) / 8)) : bytes;
  }, 0);
}

/**
 * pngjs believes any size that a file states, inflates without a limit, and fills missing rows from uninitialised
 * memory, so it gets only what has passed this. More rows than were promised make `inflateSync` throw.
 */
function checked(bytes: Buffer): Buffer | string {
  const compressed: Buffer[] = [];
  let promised = 0;
  for (let at = SIGNATURE.length; at + 12 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    const type = bytes.toString('latin1', at + 4, at + 8);
    const data = bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at));
    if (at + 12 + data.length > bytes.length) break;
    if (type === 'IDAT') compressed.push(data);
    if (type === 'IHDR') {
      const [width, height] = [data.readUInt32BE(0), data.readUInt32BE(4)];
      if (Math.max(width, height) > MAX_SIDE)
        return `it has ${grouped(width)} by ${grouped(height)} pixels, and the limit is ${grouped(MAX_SIDE)} by ${grouped(MAX_SIDE)}`;
      promised = promisedBytes(data);
    }
    if (type === 'IEND') {
      const rows = inflateSync(Buffer.concat(compressed), { maxOutputLength: promised });
      return rows.length < promised ? CUT_SHORT : bytes.subarray(0, at + 12);
    }
  }
  return CUT_SHORT;
}

/** The picture in a PNG file, or what is wrong with the file. */
export function decodePng(bytes: Buffer): Picture | string {
  if (bytes.length === 0) return 'the file is empty';
  if (bytes.length > MAX_PNG_BYTES) return `it is larger than the limit of ${MAX_PNG_MIB} MiB`;
  const start = bytes.toString('latin1', 0, SIGNATURE.length);
  if (start !== SIGNATURE) {
    const format = Object.entries(OTHER_FORMATS).find(([signature]) => start.startsWith(signature))?.[1];
    return format ? `it is a ${format} file, not a PNG; export it as PNG` : 'it is not a PNG file';
  }
  try {
    const whole = checked(bytes);
    if (typeof whole === 'string') return whole;
    const { width, height, data } = PNG.sync.read(whole);
    const picture = pictureOf(width, height, (x, y) => {
      const rgba = data.readUInt32BE(4 * (y * width + x));
      return (rgba & 0xff) < 128
        ? CLEAR
        : nearestColour([rgba >>> 24, (rgba >> 16) & 0xff, (rgba >> 8) & 0xff]);
    });
    return picture.pixels.some((colour) => colour !== CLEAR)
      ? asDrawn(picture)
      : 'every pixel is transparent';
  } catch {
    return DAMAGED;
  }
}

/** Pixel editors offer to export at several times the size. This takes that back. */
function asDrawn(picture: Picture): Picture {
  const { width, height, pixels } = picture;
  for (let times = Math.floor(Math.max(width, height) / LEAST_SIDE); times > 1; times--) {
    const likeItsBlock = (colour: number, index: number): boolean => {
      const [x, y] = [index % width, Math.floor(index / width)];
      return colour === pixelAt(picture, x - (x % times), y - (y % times));
    };
    if (width % times === 0 && height % times === 0 && pixels.every(likeItsBlock))
      return resized(picture, 1 / times);
  }
  return picture;
}

/** Some editors have no transparency. There, a colour that reaches in from all four corners is the paper. */
export function withoutPaper(picture: Picture): Picture {
  const { width, height } = picture;
  const pixels = picture.pixels.slice();
  const open = [0, width - 1, width * (height - 1), width * height - 1];
  const [paper] = pixels;
  if (pixels.includes(CLEAR) || open.some((corner) => pixels[corner] !== paper)) return picture;
  if (paper === MAGENTA) pixels.forEach((colour, at) => colour === MAGENTA && open.push(at));
  for (let at = open.pop(); at !== undefined; at = open.pop()) {
    if (pixels[at] !== paper) continue;
    pixels[at] = CLEAR;
    open.push(at - width, at + width, at % width > 0 ? at - 1 : -1, (at + 1) % width > 0 ? at + 1 : -1);
  }
  return pixels.some((colour) => colour !== CLEAR) ? { width, height, pixels } : picture;
}
