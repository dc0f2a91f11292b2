import { promises as fs } from 'node:fs';
import path from 'node:path';
import { withLimit } from '../../../input/about';
import { readText } from '../../../input/file';
import { ABOUT_FILE, ENEMIES_FILE, HERO_FILE, PORTRAITS_FILE } from '../../../input/folder';
import type { ReadOptions } from '../../../input/options';
import { Problems, shownPath } from '../../../input/problems';
import { enemiesText, heroText } from '../../../input/writing';
import { Disk } from '../../../storage/disk';
import { PUBLIC_MODES } from '../../../storage/sharing';
import { flushFolder } from '../../../storage/flush';
import { causeOf, InputError, isSystemError, UserError } from '../../../text/errors';
import { TEMPLATE, type Draft } from './draft';

export const MOST_NAME_BYTES = 200;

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
export async function isVacant(folder: string): Promise<boolean> {
  const names = await fs.readdir(folder).catch(() => undefined);
  return names ? names.length === 0 : !(await fs.lstat(folder).catch(() => undefined));
}

export class FolderTaken extends InputError {
  constructor(folder: string) {
    super(`${shownPath(folder)}: something is there already; choose another name`);
  }
}

export async function refuseIfTaken(folder: string): Promise<void> {
  if (!(await isVacant(folder))) throw new FolderTaken(folder);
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
  const disk = new Disk(path.dirname(path.resolve(folder)), PUBLIC_MODES);
  const hidden = `.campaign-${crypto.randomUUID().slice(0, 8)}`;
  await naming(folder, async () => {
    try {
      for (const [name, contents] of Object.entries(files))
        await disk.write(path.join(hidden, name), contents);
      await flushFolder(disk.pathOf(hidden));
      await fs.rename(disk.pathOf(hidden), path.resolve(folder)).catch(async (error: unknown) => {
        // Another process may have taken the name meanwhile.
        await refuseIfTaken(folder);
        throw error;
      });
      await flushFolder(disk.root);
    } finally {
      await fs.rm(disk.pathOf(hidden), { recursive: true, force: true });
    }
  });
}

/** The text of about.txt with a draft's limit. Undefined if the rest of the file might not survive rewriting. */
async function aboutWith(file: string, { limit }: Draft): Promise<string | undefined> {
  const problems = new Problems(file);
  const text = await readText(file, ABOUT_FILE, problems, { optional: true });
  return problems.found || problems.warnings.length > 0 ? undefined : withLimit(text ?? '', limit);
}

/** A file's own path, if it is a link, or else where it would be made. */
async function writablePath(file: string): Promise<string> {
  const real = await fs.realpath(file).catch(() => undefined);
  if (real) await fs.access(real, fs.constants.W_OK);
  return real ?? file;
}

/**
 * Runs `work` with the locks of the files that differ from `before`, so that no other workshop writes between its
 * check and its `rewrite`. That replaces each file atomically, follows a link, and keeps permissions. It writes
 * nothing, and resolves to why, if about.txt would suffer.
 */
export function withChangedFiles<T>(
  folder: string,
  draft: Draft,
  before: Draft,
  work: (rewrite: () => Promise<string | undefined>) => Promise<T>,
): Promise<T> {
  return naming(folder, async () => {
    const [old, texts] = [filesOf(before), filesOf(draft)];
    const names = Object.keys(texts).filter((name) => texts[name] !== old[name]);
    if (draft.limit !== before.limit) names.push(ABOUT_FILE);
    const changed = new Map<string, { disk: Disk; name: string; text: string | undefined }>();
    for (const name of names) {
      const file = await writablePath(path.join(folder, name));
      changed.set(file, { disk: new Disk(path.dirname(file)), name: path.basename(file), text: texts[name] });
    }
    const rewrite = async (): Promise<string | undefined> => {
      const about = names.includes(ABOUT_FILE) ? await aboutWith(path.join(folder, ABOUT_FILE), draft) : '';
      if (about === undefined) return `${ABOUT_FILE} is not UTF-8`;
      for (const [file, { disk, name, text = about }] of changed) {
        // A new about.txt is as open as the fighters are.
        const { mode } = await fs.stat(file).catch(() => fs.stat(path.join(folder, ENEMIES_FILE)));
        await disk.replace(name, text, mode);
        await fs.chmod(file, mode);
        await disk.flushFolderOf(name);
      }
      return undefined;
    };
    const locking = ([first, ...rest]: { disk: Disk; name: string }[]): Promise<T> =>
      first ? first.disk.locked(first.name, () => locking(rest)) : work(rewrite);
    return locking([...changed.values()]);
  });
}

/** A new campaign from the template. */
export function startFolder(folder: string, title: string): Promise<void> {
  return createFolder(folder, { ...filesOf(TEMPLATE), [ABOUT_FILE]: `${title}\n` });
}
