import { createHash } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { causeOf, errorCode, InputError } from '../text/errors';
import { cleanName, clipName } from '../text/name';
import { shorten } from '../text/width';
import { readFighters, type CastReading } from './cast';
import { readText } from './file';
import { ABOUT_FILE, isFolder } from './folder';
import type { ReadOptions } from './options';
import { parsePortraits, type Portrait } from './portraits';
import { Problems, shownPath } from './problems';
import type { Cast } from './stats';

export type { Portrait };

export interface Campaign extends CastReading {
  id: string;
  title: string;
  about: string;
  portraits: Portrait[];
}

const ID_DIGITS = 12;
const ABOUT_COLUMNS = 300;
/** No more of about.txt than this can end up on a screen. */
const ABOUT_SAMPLE_LENGTH = 4000;

/** The same for the same fighters in the same order, however their files are written. Score files store it. */
export function campaignId({ hero, enemies }: Cast): string {
  const contents = [
    [hero.hp, hero.atk, hero.def, hero.med, hero.name],
    ...enemies.map(({ hp, atk, def, name }) => [hp, atk, def, name]),
  ];
  return createHash('sha256').update(JSON.stringify(contents)).digest('hex').slice(0, ID_DIGITS);
}

async function readOptional<T>(
  path: string,
  role: string,
  { encoding }: ReadOptions,
  parse: (text: string, problems: Problems) => T,
): Promise<T> {
  const problems = new Problems(path);
  const value = parse((await readText(path, role, problems, { optional: true, encoding })) ?? '', problems);
  if (problems.found) throw problems.toError();
  return value;
}

function parseAbout(text: string): { title: string; about: string } {
  const lines = text
    .trimStart()
    .slice(0, ABOUT_SAMPLE_LENGTH)
    .split(/[\r\n]/)
    .map(cleanName);
  const [title = '', ...blurb] = lines.filter((line) => line !== '');
  return { title, about: shorten(blurb.join(' '), ABOUT_COLUMNS) };
}

export async function readCampaign(folder: string, options: ReadOptions = {}): Promise<Campaign> {
  const reading = await readFighters([folder], options);
  const { cast } = reading;
  const { title, about } = await readOptional(join(folder, ABOUT_FILE), 'description', options, parseAbout);
  const portraits = await readOptional(
    join(folder, 'portraits.txt'),
    'portraits file',
    options,
    (text, problems) => {
      const names = text === '' ? [] : [cast.hero, ...cast.enemies].map(({ name }) => name);
      return parsePortraits(text, names, problems);
    },
  );
  const shownTitle = clipName(title || cleanName(basename(resolve(folder))) || cast.hero.name).trimEnd();
  return { ...reading, id: campaignId(cast), title: shownTitle, about, portraits };
}

/** The folders in `parent`, except hidden ones. `readCampaign` checks what they hold. */
export async function campaignFolders(parent: string): Promise<string[]> {
  const names = await readdir(parent).catch((error: unknown) => {
    if (['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '')) return [];
    throw new InputError(`${shownPath(parent)}: cannot list the campaigns: ${causeOf(error)}`);
  });
  return names
    .filter((name) => !name.startsWith('.'))
    .sort()
    .map((name) => resolve(parent, name))
    .filter(isFolder);
}
