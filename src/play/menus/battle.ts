import { battleStart } from '../../games/battle/rules';
import type { Campaign } from '../../input/campaigns';
import { UserError } from '../../text/errors';
import { count } from '../../text/format';
import { within } from '../clock';
import { PRINTING_PATIENCE_MS, type Front, type Item, type Menu } from '../front';
import { statLine } from '../kinds/fighting';
import { startGame } from '../launch';
import type { Estimate } from '../odds/service';
import { describeEstimate } from '../odds/tracker';
import { battlePlan } from '../plans';
import { portraitOf } from '../portraits';
import { isSound, type BrokenCampaign } from '../shelf';
import { delayItem } from './items';

function brokenItem({ title, problem }: BrokenCampaign): Item {
  return {
    label: title,
    value: 'broken',
    about: problem.split('\n'),
    choose() {
      throw new UserError(problem);
    },
  };
}

export function battleMenu(front: Front): Menu {
  const { visit } = front;
  const { odds, shelf, hosted } = visit.arcade;
  const chances = new Map<string, Estimate | undefined>();
  const asking: Promise<void>[] = [];
  let changed: (() => void) | undefined;

  function chanceOf({ id, cast }: Campaign): Estimate | undefined {
    if (!visit.settings.showOdds || chances.has(id)) return chances.get(id);
    chances.set(id, undefined);
    const asked = odds.battle(cast, battleStart(cast.hero), {
      urgent: true,
      wanted: () => changed !== undefined,
    });
    asking.push(
      asked.then((estimate) => {
        chances.set(id, estimate);
        if (front.fullScreen) changed?.();
      }),
    );
    return undefined;
  }

  function campaignItem(campaign: Campaign): Item {
    const { id, title, about, cast, portraits } = campaign;
    const chance = chanceOf(campaign);
    const last = cast.enemies[0] ?? cast.hero;
    return {
      key: `${id} ${title}`,
      label: title,
      value: chance && describeEstimate(chance),
      about: [
        about,
        `${cast.hero.name}: ${statLine(cast.hero)}.`,
        `${count(cast.enemies.length, 'enemy', 'enemies')}, ending with ${last.name}.`,
      ].filter(Boolean),
      portraits: [portraitOf(portraits, cast.hero.name, 'hero'), portraitOf(portraits, last.name, 'enemy')],
      chance,
      choose: () => startGame(front, battlePlan(campaign, visit.name)),
    };
  }

  return {
    async page() {
      // A broken campaign is the host's to mend, and its problems name the host's files.
      const campaigns = (await shelf.all()).filter((campaign) => !hosted || isSound(campaign));
      if (!front.fullScreen) {
        campaigns.filter(isSound).forEach(chanceOf);
        await within(visit.clock, PRINTING_PATIENCE_MS, Promise.all(asking.splice(0)));
      }
      const items = campaigns.map((campaign) =>
        isSound(campaign) ? campaignItem(campaign) : brokenItem(campaign),
      );
      const intro = visit.settings.showOdds
        ? "Pick a campaign. Each shows the hero's chance to win."
        : 'Pick a campaign.';
      return { title: 'Battle', intro: [intro], items: [...items, delayItem(visit, 'battle', 'Delay')] };
    },
    watch(listener) {
      changed = listener;
      return () => (changed = undefined);
    },
  };
}
