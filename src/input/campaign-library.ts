import { promises as fs } from 'node:fs';
import path from 'node:path';
import { InputError, UserError } from '../text/errors';
import { grouped } from '../text/format';
import { clipName } from '../text/name';
import type { Campaign } from './campaigns';
import { ENEMIES_FILE, HERO_FILE, PORTRAITS_FILE } from './folder';
import type { ReadOptions } from './options';

export interface BrokenCampaign {
  readonly title: string;
  readonly folder: string;
  readonly problem: string;
  /** Reads it again, as it may have been repaired since it was listed. */
  reread(): Promise<ListedCampaign>;
}

export type ListedCampaign = Campaign | BrokenCampaign;

export function isPlayable(campaign: ListedCampaign): campaign is Campaign {
  return 'cast' in campaign;
}

/** How a server reads its host's campaigns. */
export interface HostedReading {
  /** Every save and replay of a campaign holds a copy of it, which the players' thread writes and checks. */
  readonly mostKiB: number;
  read?(folder: string): Promise<Campaign>;
}

const MEASURED_FILES = [HERO_FILE, ENEMIES_FILE, PORTRAITS_FILE];

/** The `stamp` changes when any file does. */
async function surveyOf(folder: string): Promise<{ stamp: string; kib: number }> {
  const names = await fs.readdir(folder).catch(() => []);
  const stats = await Promise.all(
    names.map((name) => fs.stat(path.join(folder, name)).catch(() => undefined)),
  );
  const stamps = stats.map(
    (file, index) => `${names[index]}:${file?.ctimeMs}:${file?.mtimeMs}:${file?.size}`,
  );
  const bytes = MEASURED_FILES.reduce(
    (sum, name) => sum + (stats[names.findIndex((each) => each.toLowerCase() === name)]?.size ?? 0),
    0,
  );
  return { stamp: stamps.join(), kib: Math.ceil(bytes / 1024) };
}

/** The campaigns on offer. Each is parsed once, and again only when its files change. */
export class CampaignLibrary {
  private readonly parsed = new Map<string, { stamp: string; campaign: Promise<ListedCampaign> }>();
  private readonly included: { campaigns?: Promise<Campaign[]>; studies?: Promise<Campaign[]> } = {};

  /** Both the package's assets and the save directory have a `campaigns` folder. */
  constructor(
    readonly assets: string,
    private readonly saves: string,
    private readonly hosted?: HostedReading,
  ) {}

  get ownFolder(): string {
    return path.join(this.saves, 'campaigns');
  }

  bundled(): Promise<Campaign[]> {
    return this.inAssets('campaigns');
  }

  /** Small bundled campaigns that each teach a trait. They are meant as puzzles only, so `all` leaves them out. */
  studies(): Promise<Campaign[]> {
    return this.inAssets('studies');
  }

  async all(): Promise<ListedCampaign[]> {
    return [...(await this.bundled()), ...(await this.inFolder(this.ownFolder))];
  }

  /**
   * The campaign of a folder, or of two files. Two from one folder bring its art. Files with a bundled campaign's cast
   * take its title, and its art if they bring none.
   */
  async campaignOf([first = '', enemiesFile]: readonly string[], options: ReadOptions): Promise<Campaign> {
    const { campaignId, readCampaign, readLooksBeside } = await import('./campaigns');
    if (enemiesFile === undefined) return readCampaign(first, options);
    const reading = await (await import('./cast')).readCast(first, enemiesFile, options);
    const { cast } = reading;
    const id = campaignId(cast);
    const title = clipName(`${cast.hero.name} vs ${path.basename(enemiesFile)}`).trim();
    const bundled = (await this.bundled()).find((campaign) => campaign.id === id);
    const folder = path.dirname(enemiesFile);
    const together = path.resolve(folder) === path.resolve(path.dirname(first));
    const looks = together ? await readLooksBeside(folder, cast, options) : undefined;
    return {
      ...(bundled ?? { id, title, about: '', portraits: [] }),
      ...reading,
      limits: undefined,
      ...(looks?.art && looks),
      warnings: [...reading.warnings, ...(looks?.warnings ?? [])],
    };
  }

  private inAssets(folder: 'campaigns' | 'studies'): Promise<Campaign[]> {
    return (this.included[folder] ??= this.inFolder(path.join(this.assets, folder), true).then((campaigns) =>
      campaigns.filter(isPlayable),
    ));
  }

  private async inFolder(parent: string, bundled = false): Promise<ListedCampaign[]> {
    const { campaignFolders, readCampaign } = await import('./campaigns');
    const broken = (folder: string, error: unknown): BrokenCampaign => {
      if (!(error instanceof UserError)) throw error;
      const problem = error.message.replaceAll(`${folder}${path.sep}`, '');
      return { title: clipName(path.basename(folder)), folder, problem, reread: () => read(folder) };
    };
    const hosted = bundled ? undefined : this.hosted;
    const parse = async (folder: string, kib: number): Promise<Campaign> => {
      if (hosted && kib > hosted.mostKiB)
        throw new InputError(
          `its fighters and portraits take ${grouped(kib)} KiB, and the limit is ${grouped(hosted.mostKiB)}; --max-campaign raises it`,
        );
      return hosted?.read?.(folder) ?? readCampaign(folder, { withoutSprites: bundled });
    };
    const read = async (folder: string): Promise<ListedCampaign> => {
      const { stamp, kib } = await surveyOf(folder);
      const known = this.parsed.get(folder);
      if (known?.stamp === stamp) return known.campaign;
      const campaign = parse(folder, kib).catch((error: unknown) => broken(folder, error));
      this.parsed.set(folder, { stamp, campaign });
      return campaign;
    };
    return campaignFolders(parent).then(
      (folders) => Promise.all(folders.map(read)),
      (error: unknown) => [broken(parent, error)],
    );
  }
}
