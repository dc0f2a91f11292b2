import { GAME_NAMES } from '../../storage/formats/games';
import { THEMES } from '../../storage/settings';
import { capitalised } from '../../text/format';
import type { Front, Item, Menu } from '../front';
import { cycle, delayItem, nameItem } from './items';

type Switch = 'reducedMotion' | 'ascii' | 'showOdds' | 'watchable';

export function settingsMenu({ visit }: Front): Menu {
  const toggle = (setting: Switch, label: string, about: string): Item => ({
    label,
    value: visit.settings[setting] ? 'On' : 'Off',
    about: [about],
    adjust: () => visit.change({ [setting]: !visit.settings[setting] }),
  });
  return {
    page: () => ({
      title: 'Settings',
      items: [
        nameItem(visit),
        {
          label: 'Theme',
          value: capitalised(visit.settings.theme),
          about: ['Dark, light or high contrast. No meaning rests on colour alone in any of them.'],
          adjust: (direction) => visit.change({ theme: cycle(THEMES, visit.settings.theme, direction) }),
        },
        toggle('reducedMotion', 'Reduced motion', 'Tokens jump instead of walking, and bars do not drain.'),
        toggle('ascii', 'ASCII only', 'Draw with plain ASCII, for fonts that lack lines and blocks.'),
        toggle('showOdds', 'Chance to win', 'Show the live chance to win in Race and Battle.'),
        ...GAME_NAMES.map((game) => delayItem(visit, game, `${capitalised(game)} delay`)),
        ...(visit.hosting
          ? [toggle('watchable', 'Let others watch', 'Others in the lobby may watch your games live.')]
          : []),
      ],
    }),
  };
}
