import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { readAbout, withLimit, withTitle } from '../../../input/about';
import type { CampaignLibrary } from '../../../input/campaign-library';
import { readLooksBeside, type Campaign } from '../../../input/campaigns';
import { readFighters } from '../../../input/cast';
import { ABOUT_FILE } from '../../../input/folder';
import type { ReadOptions } from '../../../input/options';
import { shownPath } from '../../../input/problems';
import { lossFromRewriting } from '../../../input/writing';
import { InputError } from '../../../text/errors';
import { grouped } from '../../../text/format';
import { MAX_NAME_LENGTH } from '../../../text/name';
import { graphemes } from '../../../text/width';
import { castOf, draftOf, MOST_ENEMIES, type Draft } from './draft';
import {
  createFolder,
  filesOf,
  folderNameOf,
  FolderTaken,
  isVacant,
  MOST_NAME_BYTES,
  trimmingsOf,
  withChangedFiles,
} from './folders';

async function readDraft(folder: string): Promise<Draft> {
  return draftOf({ ...(await readFighters([folder])), limits: (await readAbout(folder)).limits });
}

function writesAlike(one: Draft, other: Draft): boolean {
  return one.limit === other.limit && isDeepStrictEqual(filesOf(one), filesOf(other));
}

/** The folder that the workshop saves to, and what it last read or wrote there. */
export class Source {
  saved: Draft;

  private constructor(
    private readonly library: CampaignLibrary,
    public folder: string,
    public campaign: Campaign,
    private options: ReadOptions,
  ) {
    this.saved = draftOf(campaign);
  }

  static async open(library: CampaignLibrary, folder: string, options: ReadOptions = {}): Promise<Source> {
    const campaign = await library.campaignOf([folder], options);
    if (campaign.cast.enemies.length > MOST_ENEMIES)
      throw new InputError(
        `${shownPath(folder)}: the workshop takes at most ${grouped(MOST_ENEMIES)} enemies`,
      );
    return new Source(library, folder, campaign, options);
  }

  holds(draft: Draft): boolean {
    return isDeepStrictEqual(draft, this.saved);
  }

  /** Reads the folder's art again, for a draft's names. */
  async findArt(draft: Draft): Promise<void> {
    const { portraits, art } = await readLooksBeside(this.folder, castOf(draft), this.options);
    if (!isDeepStrictEqual([portraits, art], [this.campaign.portraits, this.campaign.art]))
      this.campaign = { ...this.campaign, portraits, art };
  }

  /** Saves in place, or resolves to why the files must be left as they are. */
  async rewrite(draft: Draft): Promise<string | undefined> {
    const { folder, library, options } = this;
    const real = await realpath(folder).catch(() => undefined);
    if (real === undefined) return 'its folder is gone';
    if (real.startsWith(`${await realpath(library.assets)}${path.sep}`)) return 'it comes with the arcade';
    if (options.columns ?? options.encoding) return 'it was read with --columns or --encoding';
    return withChangedFiles(folder, draft, this.saved, async (rewrite) => {
      const loss = await lossFromRewriting(folder);
      if (loss) return loss;
      if (!writesAlike(await readDraft(folder), this.saved)) return 'another program has changed it';
      try {
        const refusal = await rewrite();
        if (refusal) return refusal;
      } catch (error) {
        // The first files may be written by now, and are not another program's change.
        const now = await readDraft(folder).catch(() => undefined);
        for (const part of ['hero', 'enemies'] as const) {
          const written = { ...this.saved, [part]: draft[part] };
          if (now && writesAlike({ ...written, [part]: now[part] }, written)) this.saved = written;
        }
        throw error;
      }
      this.saved = draft;
      return undefined;
    });
  }

  /**
   * Writes a copy among the player's own campaigns, which is the one to save to from then on.
   * Resolves to false if the title is taken.
   */
  async copy(draft: Draft, title: string): Promise<boolean> {
    const folder = this.folderFor(title);
    const files = await trimmingsOf(this.folder, this.options);
    const titled = withTitle(String(files[ABOUT_FILE] ?? ''), title);
    const about = withLimit(titled, draft.limit);
    try {
      await createFolder(folder, { ...files, ...filesOf(draft), [ABOUT_FILE]: about });
    } catch (error) {
      if (error instanceof FolderTaken) return false;
      throw error;
    }
    [this.folder, this.campaign, this.saved, this.options] = [folder, { ...this.campaign, title }, draft, {}];
    return true;
  }

  /** A title for a copy that no campaign of the player's has yet. */
  async freeTitle(mark: string): Promise<string> {
    for (let number = 1; ; number++) {
      const suffix = ` (${mark}${number > 1 ? ` ${number}` : ''})`;
      const start = graphemes(this.campaign.title).slice(0, MAX_NAME_LENGTH - suffix.length);
      // The folder's name must have room for the number too.
      while (Buffer.byteLength(start.join('') + suffix) > MOST_NAME_BYTES) start.pop();
      const title = `${start.join('').trimEnd()}${suffix}`;
      if (await isVacant(this.folderFor(title))) return title;
    }
  }

  /** Keeps a draft as a campaign of its own. Another workshop that is closing may take a free title first. */
  async rescue(draft: Draft): Promise<string> {
    let copied = false;
    while (!copied) copied = await this.copy(draft, await this.freeTitle('unsaved'));
    return this.folder;
  }

  private folderFor(title: string): string {
    return path.join(this.library.ownFolder, folderNameOf(title));
  }
}
