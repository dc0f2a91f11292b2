import path from 'node:path';
import type { Front } from '../../../engine/front';
import type { Item, Menu } from '../../../engine/menu';
import { nameField } from '../../../engine/menu-items';
import { isPlayable, type ListedCampaign } from '../../../input/campaign-library';
import { withoutFolder } from '../../../input/problems';
import { showsScreens } from '../../../screen/screen-front';
import { count } from '../../../text/format';
import type { GameEntry } from '../../entry';
import { describeCampaign } from '../menu';
import { checkForGames } from './check';
import { ask, TITLE_TAKEN } from './dialogs';
import { folderNameOf, isVacant, startFolder } from './folders';
import { plainWorkshop } from './plain';
import { Source } from './source';
import { Workshop } from './workshop';

/** More would cover the table. */
const MOST_WARNINGS = 3;

export async function openWorkshop(front: Front, games: readonly GameEntry[], source: Source): Promise<void> {
  const workshop = new Workshop(
    front,
    source,
    games.flatMap(({ fromCampaign }) => fromCampaign ?? []),
  );
  const { doubts, unplayable } = await checkForGames(source.campaign, games);
  const problems = unplayable.map(({ problem }) => problem.replace(path.join(source.folder, path.sep), ''));
  const warnings = [...problems, ...source.campaign.warnings, ...doubts];
  const shown = front.can.redraw ? warnings.slice(0, MOST_WARNINGS) : warnings;
  for (const warning of shown) front.session.notify(withoutFolder(warning));
  if (warnings.length > shown.length)
    front.session.notify(
      `"wonderland campaign check" lists ${count(warnings.length - shown.length, 'more warning')}.`,
    );
  if (!showsScreens(front)) return front.open(plainWorkshop(workshop));
  await front.push(new (await import('./screen')).WorkshopScreen(front, workshop));
}

/** The campaigns that can be edited: the player's own first. */
export function workshopMenu(front: Front, games: readonly GameEntry[]): Menu {
  const { campaigns } = front.session.arcade;
  const open = async (folder: string): Promise<void> =>
    openWorkshop(front, games, await Source.open(campaigns, folder));

  function askForNew(): Promise<void> {
    let folder = '';
    const field = nameField('My campaign', async (title) => {
      folder = path.join(campaigns.ownFolder, folderNameOf(title));
      if (!(await isVacant(folder))) return TITLE_TAKEN;
      return void (await startFolder(folder, title));
    });
    const text = 'It starts with a hero and three enemies, and appears in the Battle menu.';
    return ask(front, { title: 'New campaign', text, label: 'Title' }, field, () => open(folder));
  }

  function itemOf(campaign: ListedCampaign, bundled: boolean): Item {
    const { folder = '', title } = campaign;
    const common = { key: folder, label: title, choose: () => open(folder) };
    if (!isPlayable(campaign)) return { ...common, value: 'broken', about: campaign.problem.split('\n') };
    const { about, portraits } = describeCampaign(campaign);
    const note = bundled ? ['Your changes are saved as a copy.'] : [];
    return {
      ...common,
      value: bundled ? 'bundled' : 'yours',
      portraits,
      campaign,
      about: [...about, ...note],
    };
  }

  return {
    async page() {
      const bundled: ListedCampaign[] = await campaigns.bundled();
      const own = (await campaigns.all()).filter((campaign) => !bundled.includes(campaign));
      const about = [
        'Make a hero and a line of enemies, and see the exact chance to win follow every change.',
        'Tune it to the chance that you want, try it out, and save it as two ordinary text files.',
      ];
      return {
        title: 'Workshop',
        intro: ['Start a campaign, or pick one to change.'],
        items: [
          { label: 'New campaign', about, choose: askForNew },
          ...own.map((campaign) => itemOf(campaign, false)),
          ...bundled.map((campaign) => itemOf(campaign, true)),
        ],
      };
    },
  };
}
