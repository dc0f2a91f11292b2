import { createHash } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { causeOf, errorCode, InputError } from '../text/errors';
import { cleanName, clipName } from '../text/name';
import { readAbout, type About } from './about';
import { readFighters, type CastReading } from './cast';
import { readText } from './file';
import { isFolder, PORTRAITS_FILE } from './folder';
import type { ReadOptions } from './options';
import { parsePortraits, type Portrait } from './portraits';
import { Problems, shownPath } from './problems';
import { readSprites, type Art } from './sprites';
import type { Cast } from './stats';

export type { Portrait };

export interface Campaign extends CastReading {
  id: string;
  title: string;
  about: string;
  /** Both are left out for two loose files. */
  limits?: About['limits'];
  folder?: string;
  portraits: Portrait[];
  /** Left out where the folder has no art, and by a bundled campaign, whose sprites are found by name. */
  art?: Art;
}

interface CampaignOptions extends ReadOptions {
  readonly withoutSprites?: boolean;
}

const ID_DIGITS = 12;

/** The same for the same fighters in the same order, however their files are written. Score files store it. */
export function campaignId({ hero, enemies }: Cast): string {
  const contents = [
    [hero.hp, hero.atk, hero.def, hero.med, hero.name],
    ...enemies.map(({ hp, atk, def, name }) => [hp, atk, def, name]),
  ];
  return createHash('sha256').update(JSON.stringify(contents)).digest('hex').slice(0, ID_DIGITS);
}

type Looks = Pick<Campaign, 'portraits' | 'art' | 'warnings'>;

async function readLooks(
  folder: string,
  cast: Cast,
  options: CampaignOptions,
  problems: Problems,
): Promise<Looks> {
  const names = [cast.hero, ...cast.enemies].map(({ name }) => name);
  const { encoding } = options;
  const text = await readText(problems.path, 'portraits file', problems, { optional: true, encoding });
  const portraits = text ? parsePortraits(text, names, problems) : [];
  if (problems.found) throw problems.toError();
  if (options.withoutSprites) return { portraits, warnings: problems.warnings };
  const { art, warnings } = await readSprites(folder, names);
  const hasAny = portraits.length > 0 || art.sprites.length > 0 || art.backdrop;
  return { portraits, ...(hasAny && { art }), warnings: [...problems.warnings, ...warnings] };
}

/** Makes every problem a warning, and remembers that there was one. */
class Doubts extends Problems {
  doubted = false;

  override add(problem: string, line?: number): void {
    this.doubted = true;
    this.warn(`${problem}; the portraits are left out`, line);
  }
}

/** The art that lies beside two loose files. They can be played whatever is wrong with it. */
export async function readLooksBeside(folder: string, cast: Cast, options: ReadOptions): Promise<Looks> {
  const doubts = new Doubts(join(folder, PORTRAITS_FILE));
  const looks = await readLooks(folder, cast, options, doubts);
  return doubts.doubted ? { ...looks, portraits: [] } : looks;
}

export async function readCampaign(folder: string, options: CampaignOptions = {}): Promise<Campaign> {
  const reading = await readFighters([folder], options);
  const { cast } = reading;
  const { title, about, limits, warnings: doubts } = await readAbout(folder, options);
  const looks = await readLooks(folder, cast, options, new Problems(join(folder, PORTRAITS_FILE)));
  const shownTitle = clipName(title || cleanName(basename(resolve(folder))) || cast.hero.name).trimEnd();
  const warnings = [...reading.warnings, ...doubts, ...looks.warnings];
  return { ...reading, ...looks, id: campaignId(cast), title: shownTitle, about, limits, folder, warnings };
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
