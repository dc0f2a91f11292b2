import type { Front } from '../engine/front';
import type { Item, Menu } from '../engine/menu';
import { cycle, delayItem, nameItem } from '../engine/menu-items';
import { THEMES } from '../storage/settings';
import { capitalised, listed } from '../text/format';

type Switch = 'reducedMotion' | 'ascii' | 'mouse' | 'showOdds' | 'watchable';

export function settingsMenu(front: Front): Menu {
  const { session } = front;
  const { hosting } = session;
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
          about: [
            "Terminal keeps your window's own background and colours; the others paint theirs.",
            'No meaning rests on colour alone in any of them.',
          ],
          adjust: (direction) => session.change({ theme: cycle(THEMES, session.settings.theme, direction) }),
        },
        toggle('reducedMotion', 'Reduced motion', 'Tokens jump instead of walking, and bars do not drain.'),
        toggle('ascii', 'ASCII only', 'Draw with plain ASCII, for fonts that lack lines and blocks.'),
        toggle(
          'mouse',
          'Mouse',
          'Click and scroll wherever keys work. Turn it off to select text as usual; most terminals also select with Shift held.',
        ),
        toggle('showOdds', 'Chance to win', `Show the live chance to win in ${withOdds}.`),
        ...games.map((game) => delayItem(session, game, `${capitalised(game.name)} delay`)),
        ...(hosting
          ? [toggle('watchable', 'Let others watch', 'Others in the lobby may watch your games live.')]
          : []),
        ...(hosting && !session.player.guest
          ? [
              {
                label: hosting.addresses.origin ? 'Keys and browsers' : 'SSH keys',
                about: ['See your keys, link one from another computer, or remove one.'],
                choose: () => front.open(hosting.keys()),
              },
            ]
          : []),
      ],
    }),
  };
}
