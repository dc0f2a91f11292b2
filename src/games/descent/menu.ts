import type { Front } from '../../engine/front';
import { startGame } from '../../engine/launch';
import type { Item, Menu } from '../../engine/menu';
import { cycle, delayItem, nameItem } from '../../engine/menu-items';
import { UserError } from '../../text/errors';
import { capitalised } from '../../text/format';
import { newDescent } from './new-game';
import { HERO_NAMES, HEROES, type HeroName } from './rules/heroes';
import { LEVEL_TERMS, LEVELS } from './rules/levels';
import { descentSettings } from './schema';
import { featsOf, howToOpen, isOpen } from './trophies';
import { charmText, livesText } from './words';

export function descentMenu(front: Front): Menu {
  const { session } = front;
  let deepest: number | undefined;

  function heroItem(name: HeroName, open: boolean): Item {
    const { hero, charms } = HEROES[name];
    const { descentLevel: level, descentHero: last } = descentSettings(session.settings);
    const when = session.player.guest
      ? "A guest's descents are not recorded, so this needs a player of your own."
      : 'It counts once that descent has ended.';
    const locked = `To open the ${hero.name}, ${howToOpen(name)}. ${when}`;
    return {
      label: hero.name,
      value: open ? `${hero.hp} HP, ${hero.atk} ATK, ${hero.def} DEF` : `locked: ${howToOpen(name)}`,
      about: [
        open ? `Go down the rabbit hole with ${livesText(LEVEL_TERMS[level].lives)}.` : locked,
        ...charms.map((charm) => `Starts with a charm. ${charmText(charm)}`),
        ...(charms.length > 0
          ? []
          : ['Plan six floors, take a charm on each new one, and watch the dice play your plans.']),
      ],
      startsChosen: open && name === last,
      choose() {
        if (!open) throw new UserError(locked);
        if (name !== last) session.change({ descentHero: name });
        return startGame(front, newDescent(session.name, name, level));
      },
    };
  }

  function levelItem(): Item {
    const { descentLevel: level } = descentSettings(session.settings);
    const { lives, hidesHealth } = LEVEL_TERMS[level];
    return {
      label: 'Level',
      value: `${capitalised(level)}, ${livesText(lives)}`,
      about: [
        `${livesText(lives)}${hidesHealth ? ', and the planner shows tolls but not the health left' : ''}.`,
        'The floors are as hard at every level, and each level has its own top 5.',
      ],
      adjust: (direction) => session.change({ descentLevel: cycle(LEVELS, level, direction) }),
    };
  }

  return {
    async page() {
      const { arcade, store } = session;
      const floors = (deepest ??= featsOf(await arcade.historyKeeper.read(store)).deepest);
      return {
        title: 'Descent',
        items: [
          ...HERO_NAMES.map((name) => heroItem(name, isOpen(name, floors))),
          levelItem(),
          delayItem(session, arcade.games.definitionOf({ game: 'descent' }), 'Delay'),
          nameItem(session, 'Your name'),
        ],
      };
    },
  };
}
