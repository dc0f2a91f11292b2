import { dailyPart, watchDaily } from '../../engine/daily/menu-item';
import type { Front } from '../../engine/front';
import { startGame } from '../../engine/launch';
import type { Item, Menu } from '../../engine/menu';
import { delayItem, nameItem } from '../../engine/menu-items';
import { isPlayable } from '../../input/campaign-library';
import type { Campaign } from '../../input/campaigns';
import { withoutFolder } from '../../input/problems';
import { capitalised, count, grouped } from '../../text/format';
import { portraitOf } from '../common/fight/portraits';
import { countPlans } from '../common/puzzle/rules/puzzle';
import { ignoredTraits } from './file-traits';
import { MOST_GUARDS, newGame, offer } from './hosted';
import { newGauntlet } from './new-game';
import { KINDS, LEVELS, type Level } from './rules/levels';
import { studiesItem } from './studies';

const ABOUT_LEVELS: Record<Level, string> = {
  beginner: 'Start here.',
  intermediate: 'About five minutes of thought.',
  advanced: 'The most to weigh.',
  expert: 'Four guards have a trait, and the puzzle turns on an idea.',
};

function campaignsMenu(front: Front): Menu {
  const item = (campaign: Campaign): Item => {
    const { id, title, cast, portraits } = campaign;
    const [boss = cast.hero, ...guards] = cast.enemies;
    return {
      key: `${id} ${title}`,
      label: title,
      value: count(guards.length, 'guard'),
      about: [
        `${cast.hero.name} against ${boss.name}, with the other enemies as guards. Unranked.`,
        ...ignoredTraits(campaign).map(withoutFolder),
      ],
      portraits: [portraitOf(portraits, cast.hero.name, 'hero'), portraitOf(portraits, boss.name, 'enemy')],
      campaign,
      choose: async () => startGame(front, await newGame(campaign, front.session)),
    };
  };
  return {
    async page() {
      const { arcade } = front.session;
      const campaigns = (await arcade.campaigns.all()).filter(isPlayable);
      return {
        title: 'Gauntlet from a campaign',
        intro: [`Any campaign with up to ${MOST_GUARDS + 1} enemies is a puzzle too.`],
        items: campaigns.filter((campaign) => offer(campaign, arcade)).map(item),
      };
    },
  };
}

export function gauntletMenu(front: Front): Menu {
  const { session } = front;
  const levelItem = (level: Level): Item => {
    const { guards, limit } = KINDS[level];
    return {
      label: capitalised(level),
      value: `${limit} of ${guards} guards`,
      about: [
        'Every guard keeps a prize, and every prize costs health. Pick whom to fight before the boss, and in what order.',
        `A new puzzle with ${grouped(countPlans(guards, limit))} possible plans. ${ABOUT_LEVELS[level]}`,
      ],
      choose: () => startGame(front, newGauntlet(session.name, level)),
    };
  };
  const fromCampaign: Item = {
    label: 'Campaign',
    about: ['Make a puzzle of a campaign: its last enemy is the boss, and the others are guards.'],
    choose: () => front.open(campaignsMenu(front)),
  };
  return {
    async page() {
      const { item, intro, share } = await dailyPart(front, 'gauntlet', 'One puzzle, the world over,');
      const delay = delayItem(session, session.arcade.games.definitionOf({ game: 'gauntlet' }), 'Delay');
      return {
        title: 'Gauntlet',
        intro,
        share,
        items: [
          ...LEVELS.map(levelItem),
          item,
          studiesItem(front),
          fromCampaign,
          delay,
          nameItem(session, 'Your name'),
        ],
      };
    },
    watch: (changed) => watchDaily(front, changed),
  };
}
