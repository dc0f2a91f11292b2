import { promises as fs } from 'node:fs';
import path from 'node:path';
import { readText } from '../../../input/file';
import { ABOUT_FILE, ENEMIES_FILE, HERO_FILE, PORTRAITS_FILE } from '../../../input/folder';
import type { ReadOptions } from '../../../input/options';
import { Problems, shownPath } from '../../../input/problems';
import { enemiesText, heroText } from '../../../input/writing';
import { Disk } from '../../../storage/disk';
import { causeOf, errorCode, InputError, isSystemError, UserError } from '../../../text/errors';
import { TEMPLATE, type Draft } from './draft';

const MOST_NAME_BYTES = 200;

export function filesOf({ hero, enemies }: Draft): Record<string, string> {
  return { [HERO_FILE]: heroText(hero), [ENEMIES_FILE]: enemiesText(enemies.toReversed()) };
}

/** A folder's name for a title, without what any common system forbids. */
export function folderNameOf(title: string): string {
  const letters = [...title.replace(/[<>:"/\\|?*]/g, '-').replace(/^[.\s]+|[.\s]+$/g, '')];
  while (Buffer.byteLength(letters.join('')) > MOST_NAME_BYTES) letters.pop();
  return letters.join('') || 'campaign';
}

async function naming<T>(folder: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new UserError(`${shownPath(folder)}: cannot write the campaign: ${causeOf(error)}`);
  }
}

/** Whether a new campaign may go there: nothing is there, or an empty folder. */
export function isVacant(folder: string): Promise<boolean> {
  return fs.readdir(folder).then(
    (names) => names.length === 0,
    (error: unknown) => errorCode(error) === 'ENOENT',
  );
}

export async function refuseIfTaken(folder: string): Promise<void> {
  if (!(await isVacant(folder)))
    throw new InputError(`${shownPath(folder)}: something is there already; choose another name`);
}

/** The files besides the fighters' that make a campaign. Text comes out as UTF-8, like the rest of the copy. */
export async function trimmingsOf(
  folder: string,
  { encoding }: ReadOptions,
): Promise<Record<string, string | Buffer>> {
  const files: Record<string, string | Buffer> = {};
  for (const name of await fs.readdir(folder).catch(() => [])) {
    const file = path.join(folder, name);
    const contents = [ABOUT_FILE, PORTRAITS_FILE].includes(name)
      ? await readText(file, name, new Problems(file), { encoding })
      : /\.png$/i.test(name) && (await fs.readFile(file).catch(() => undefined));
    if (contents) files[name] = contents;
  }
  return files;
}

/** Makes a campaign's folder under a hidden name and then renames it, so that it appears whole or not at all. */
export async function createFolder(folder: string, files: Record<string, string | Buffer>): Promise<void> {
  await refuseIfTaken(folder);
  const disk = new Disk(path.dirname(path.resolve(folder)));
  const hidden = `.campaign-${crypto.randomUUID().slice(0, 8)}`;
  await naming(folder, async () => {
    try {
      for (const [name, contents] of Object.entries(files))
        await disk.write(path.join(hidden, name), contents);
      await fs.rename(disk.pathOf(hidden), path.resolve(folder));
    } finally {
      await fs.rm(disk.pathOf(hidden), { recursive: true, force: true });
    }
  });
}

/** Replaces those of the two files that differ, each atomically. A link is followed, and permissions are kept. */
export function rewriteFolder(folder: string, draft: Draft, before: Draft): Promise<void> {
  const old = filesOf(before);
  return naming(folder, async () => {
    for (const [name, text] of Object.entries(filesOf(draft))) {
      if (text === old[name]) continue;
      const file = await fs.realpath(path.join(folder, name));
      await fs.access(file, fs.constants.W_OK);
      const { mode } = await fs.stat(file);
      await new Disk(path.dirname(file)).replace(path.basename(file), text, mode);
      await fs.chmod(file, mode);
    }
  });
}

/** A new campaign from the template. */
export function startFolder(folder: string, title: string): Promise<void> {
  return createFolder(folder, { ...filesOf(TEMPLATE), [ABOUT_FILE]: `${title}\n` });
}
