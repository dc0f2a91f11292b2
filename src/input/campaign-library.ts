import { promises as fs } from 'node:fs';
import path from 'node:path';
import { UserError } from '../text/errors';
import { clipName } from '../text/name';
import type { Campaign } from './campaigns';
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

async function stampOf(folder: string): Promise<string> {
  const names = await fs.readdir(folder).catch(() => []);
  const stats = await Promise.all(
    names.map((name) => fs.stat(path.join(folder, name)).catch(() => undefined)),
  );
  return stats.map((file, index) => `${names[index]}:${file?.ctimeMs}:${file?.mtimeMs}:${file?.size}`).join();
}

/** The campaigns on offer. Each is parsed once, and again only when its files change. */
export class CampaignLibrary {
  private readonly parsed = new Map<string, { stamp: string; campaign: Promise<ListedCampaign> }>();
  private included: Promise<Campaign[]> | undefined;

  /** Both the package's assets and the save directory have a `campaigns` folder. */
  constructor(
    readonly assets: string,
    private readonly saves: string,
  ) {}

  get ownFolder(): string {
    return path.join(this.saves, 'campaigns');
  }

  bundled(): Promise<Campaign[]> {
    return (this.included ??= this.inFolder(path.join(this.assets, 'campaigns'), true).then((campaigns) =>
      campaigns.filter(isPlayable),
    ));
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
      ...(looks?.art && looks),
      warnings: [...reading.warnings, ...(looks?.warnings ?? [])],
    };
  }

  private async inFolder(parent: string, withoutSprites = false): Promise<ListedCampaign[]> {
    const { campaignFolders, readCampaign } = await import('./campaigns');
    const broken = (folder: string, error: unknown): BrokenCampaign => {
      if (!(error instanceof UserError)) throw error;
      const problem = error.message.replaceAll(`${folder}${path.sep}`, '');
      return { title: clipName(path.basename(folder)), folder, problem, reread: () => read(folder) };
    };
    const read = async (folder: string): Promise<ListedCampaign> => {
      const stamp = await stampOf(folder);
      const known = this.parsed.get(folder);
      if (known?.stamp === stamp) return known.campaign;
      const campaign = readCampaign(folder, { withoutSprites }).catch((error: unknown) =>
        broken(folder, error),
      );
      this.parsed.set(folder, { stamp, campaign });
      return campaign;
    };
    return campaignFolders(parent).then(
      (folders) => Promise.all(folders.map(read)),
      (error: unknown) => [broken(parent, error)],
    );
  }
}
