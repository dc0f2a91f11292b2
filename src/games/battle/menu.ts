import path from 'node:path';
import { within } from '../../engine/clock';
import { PLAIN_ODDS_WAIT_MS, type Front } from '../../engine/front';
import { startGame } from '../../engine/launch';
import type { Item, Menu } from '../../engine/menu';
import { delayItem } from '../../engine/menu-items';
import { describeEstimate } from '../../engine/odds/tracker';
import type { Estimate } from '../../engine/workers/service';
import { isPlayable, type BrokenCampaign } from '../../input/campaign-library';
import type { Campaign } from '../../input/campaigns';
import { withoutFolder } from '../../input/problems';
import { UserError } from '../../text/errors';
import { count } from '../../text/format';
import { statLine } from '../common/fight/narration';
import { portraitOf } from '../common/fight/portraits';
import { newBattle } from './definition';
import { battleJob } from './job';
import { battleStart } from './rules';

/** The menu opens on a campaign whose end is in doubt. The first is nearly always won. */
const CONTEST = '2-a-mad-tea-party';

export function describeCampaign(
  campaign: Campaign,
): Required<Pick<Item, 'about' | 'portraits' | 'campaign'>> {
  const { about, cast, portraits, warnings } = campaign;
  const last = cast.enemies[0] ?? cast.hero;
  return {
    about: [
      about,
      `${cast.hero.name}: ${statLine(cast.hero)}.`,
      `${count(cast.enemies.length, 'enemy', 'enemies')}, ending with ${last.name}.`,
      ...warnings.slice(0, 1).map(withoutFolder),
    ].filter(Boolean),
    portraits: [portraitOf(portraits, cast.hero.name, 'hero'), portraitOf(portraits, last.name, 'enemy')],
    campaign,
  };
}

function brokenItem(front: Front, broken: BrokenCampaign): Item {
  return {
    label: broken.title,
    value: 'broken',
    about: broken.problem.split('\n'),
    async choose() {
      const campaign = await broken.reread();
      if (!isPlayable(campaign)) throw new UserError(campaign.problem);
      await startGame(front, newBattle(campaign, front.session.name));
    },
  };
}

export function battleMenu(front: Front): Menu {
  const { session } = front;
  const { workers, games, campaigns, hosted } = session.arcade;
  const chances = new Map<string, Estimate | undefined>();
  const asking: Promise<void>[] = [];
  let changed: (() => void) | undefined;

  function chanceOf({ id, cast }: Campaign): Estimate | undefined {
    if (!session.settings.showOdds || chances.has(id)) return chances.get(id);
    chances.set(id, undefined);
    const job = { game: 'battle', input: battleJob(cast, battleStart(cast.hero)) };
    const answered = (estimate: Estimate | undefined): void => {
      chances.set(id, estimate);
      if (front.can.redraw) changed?.();
    };
    asking.push(workers.estimate(job, { urgent: true, wanted: () => changed !== undefined }).then(answered));
    return undefined;
  }

  function campaignItem(campaign: Campaign): Item {
    const { id, title, folder = '' } = campaign;
    const chance = chanceOf(campaign);
    return {
      key: `${id} ${title}`,
      label: title,
      value: chance && describeEstimate(chance),
      ...describeCampaign(hosted ? { ...campaign, warnings: [] } : campaign),
      startsChosen: path.basename(folder) === CONTEST,
      chance,
      choose: () => startGame(front, newBattle(campaign, session.name)),
    };
  }

  return {
    async page() {
      // Visitors are not shown a broken campaign: they cannot fix it, and its problems name the host's files.
      const offered = (await campaigns.all()).filter((campaign) => !hosted || isPlayable(campaign));
      if (!front.can.redraw) {
        offered.filter(isPlayable).forEach(chanceOf);
        await within(session.clock, PLAIN_ODDS_WAIT_MS, Promise.all(asking.splice(0)));
      }
      const items = offered.map((campaign) =>
        isPlayable(campaign) ? campaignItem(campaign) : brokenItem(front, campaign),
      );
      const intro = session.settings.showOdds
        ? "Pick a campaign. Each shows the hero's chance to win."
        : 'Pick a campaign.';
      return {
        title: 'Battle',
        intro: [intro],
        items: [...items, delayItem(session, games.definitionOf({ game: 'battle' }), 'Delay')],
      };
    },
    watch(listener) {
      changed = listener;
      return () => (changed = undefined);
    },
  };
}
