import type { Front } from '../engine/front';
import type { Item, Menu } from '../engine/menu';
import { cycle, delayItem, nameItem } from '../engine/menu-items';
import { THEMES } from '../storage/settings';
import { capitalised, listed } from '../text/format';

type Switch = 'reducedMotion' | 'ascii' | 'showOdds' | 'watchable';

export function settingsMenu({ session }: Front): Menu {
  const games = session.arcade.games.all;
  const withOdds = listed(games.filter(({ odds }) => odds).map(({ name }) => capitalised(name)));
  const toggle = (setting: Switch, label: string, about: string): Item => ({
    label,
    value: session.settings[setting] ? 'On' : 'Off',
    about: [about],
    adjust: () => session.change({ [setting]: !session.settings[setting] }),
  });
  return {
    page: () => ({
      title: 'Settings',
      items: [
        nameItem(session),
        {
          label: 'Theme',
          value: capitalised(session.settings.theme),
          about: ['Dark, light or high contrast. No meaning rests on colour alone in any of them.'],
          adjust: (direction) => session.change({ theme: cycle(THEMES, session.settings.theme, direction) }),
        },
        toggle('reducedMotion', 'Reduced motion', 'Tokens jump instead of walking, and bars do not drain.'),
        toggle('ascii', 'ASCII only', 'Draw with plain ASCII, for fonts that lack lines and blocks.'),
        toggle('showOdds', 'Chance to win', `Show the live chance to win in ${withOdds}.`),
        ...games.map((game) => delayItem(session, game, `${capitalised(game.name)} delay`)),
        ...(session.hosting
          ? [toggle('watchable', 'Let others watch', 'Others in the lobby may watch your games live.')]
          : []),
      ],
    }),
  };
}
