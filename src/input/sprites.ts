import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { causeOf } from '../text/errors';
import { count } from '../text/format';
import { BACKDROP, keyOfFile, noSuchFighter, spriteKey } from './art-names';
import { pack, shrunk, trimmed, type PackedPicture, type Picture } from './picture';
import { MAX_PROBLEMS, quoted, shownPath } from './problems';

/** The PNGs of a campaign's folder. */
export interface Art {
  /** Each is named by its `spriteKey`. */
  readonly sprites: readonly (PackedPicture & { readonly name: string })[];
  readonly backdrop?: PackedPicture;
}

/** No more than this is kept of a picture, since each saved game holds a copy. */
const KEPT = { side: 72, backdropWidth: 256, backdropHeight: 48 };

const OTHER_PICTURE = /^[^.].*\.(jpe?g|gif|bmp|webp)$/i;

async function readPicture(
  path: string,
  isBackdrop: boolean,
  warn: (doubt: string) => void,
): Promise<Picture | string> {
  const { decodePng, MAX_PNG_BYTES, withoutPaper } = await import('./png');
  let bytes: Buffer;
  try {
    if (!(await stat(path)).isFile()) return 'it is not a file';
    bytes = Buffer.concat(await createReadStream(path, { end: MAX_PNG_BYTES }).toArray());
  } catch (error) {
    return causeOf(error);
  }
  const picture = decodePng(bytes);
  if (typeof picture === 'string') return picture;
  if (isBackdrop) return shrunk(picture, KEPT.backdropWidth, KEPT.backdropHeight);
  const drawing = withoutPaper(picture);
  const frame = (await import('./sheet')).firstFrame(drawing);
  if (frame) warn('this is a sprite sheet, so its first frame is used');
  const sprite = frame ?? drawing;
  // A large canvas gives up its margins before the drawing gives up any pixels.
  const fits = Math.max(sprite.width, sprite.height) <= KEPT.side;
  return fits ? sprite : shrunk(trimmed(sprite), KEPT.side, KEPT.side);
}

/** A picture that cannot be used only warns, because the game can do without it. */
export async function readSprites(
  folder: string,
  fighters: readonly string[],
): Promise<{ art: Art; warnings: string[] }> {
  const all = (await readdir(folder).catch(() => [])).sort();
  const files = all.filter(keyOfFile);
  const others = all.filter((file) => OTHER_PICTURE.test(file));
  const wanted = new Set(files.length + others.length > 0 ? [BACKDROP, ...fighters.map(spriteKey)] : []);
  const found = new Map<string, { file: string; picture: PackedPicture }>();
  const doubts: (readonly [file: string, say: () => string])[] = [];
  for (const file of files) {
    const key = keyOfFile(file) ?? '';
    const rival = found.get(key);
    if (!wanted.has(key)) doubts.push([file, () => noSuchFighter(parse(file).name, fighters)]);
    else if (rival) doubts.push([file, () => `${quoted(rival.file)} is used in its place`]);
    else {
      const picture = await readPicture(join(folder, file), key === BACKDROP, (doubt) =>
        doubts.push([file, () => doubt]),
      );
      // These come first: a folder may hold any number of pictures that are not meant for the game.
      if (typeof picture === 'string') doubts.unshift([file, () => `cannot use the picture: ${picture}`]);
      else found.set(key, { file, picture: pack(picture) });
    }
  }
  for (const file of others) {
    const key = spriteKey(parse(file).name);
    if (wanted.has(key) && !found.has(key))
      doubts.push([file, () => 'only PNG files are used; export it as PNG']);
  }
  const warnings = doubts
    .slice(0, MAX_PROBLEMS)
    .map(([file, say]) => `${shownPath(join(folder, file))}: warning: ${say()}`);
  if (doubts.length > MAX_PROBLEMS)
    warnings.push(
      `${shownPath(folder)}: warning: ${count(doubts.length - MAX_PROBLEMS, 'more warning')} about pictures`,
    );
  const backdrop = found.get(BACKDROP)?.picture;
  found.delete(BACKDROP);
  const sprites = [...found].map(([name, { picture }]) => ({ name, ...picture }));
  return { art: { sprites, ...(backdrop && { backdrop }) }, warnings };
}
