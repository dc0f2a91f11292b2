import type { Front } from '../../engine/front';
import { startGame } from '../../engine/launch';
import type { Item, Menu } from '../../engine/menu';
import type { Session } from '../../engine/session';
import type { Campaign } from '../../input/campaigns';
import { TOP_SCORE } from '../common/puzzle/rules/puzzle';
import { newGame } from './hosted';

interface Study {
  readonly campaign: Campaign;
  readonly solved: boolean;
}

async function studiesOf({ arcade, store }: Session): Promise<Study[]> {
  const [studies, history] = await Promise.all([
    arcade.campaigns.studies(),
    arcade.historyKeeper.read(store),
  ]);
  const solved = new Set(
    history.flatMap(({ game, result }) => (game === 'gauntlet' && result.won ? [result.level] : [])),
  );
  return studies.map((campaign) => ({ campaign, solved: solved.has(campaign.title) }));
}

function studiesMenu(front: Front): Menu {
  const { session } = front;
  return {
    outlastsGames: true,
    async page() {
      const studies = await studiesOf(session);
      const next = studies.find(({ solved }) => !solved);
      const items = studies.map((study): Item => {
        const { campaign, solved } = study;
        return {
          label: campaign.title,
          value: solved ? '✓ solved' : undefined,
          about: [campaign.about],
          campaign,
          startsChosen: study === next,
          choose: async () => startGame(front, await newGame(campaign, session)),
        };
      });
      const ticks = session.player.guest
        ? "A guest's games are not recorded, so none gets a tick."
        : `A score of ${TOP_SCORE} earns the tick.`;
      return { title: 'Studies', intro: [`A small puzzle for each trait, with one idea. ${ticks}`], items };
    },
  };
}

export function studiesItem(front: Front): Item {
  return {
    label: 'Studies',
    value: 'one for each trait',
    about: ['Small puzzles that each teach a trait. Play these before Expert and the daily. Unranked.'],
    choose: () => front.open(studiesMenu(front)),
  };
}
