import type { GameDefinition } from '../../engine/definition';
import { cycle } from '../../engine/menu-items';
import { bind, directionOf, KEYS, type Binding, type KeySpec } from '../keymap';
import { onClick } from '../mouse';
import type { Screen } from '../screen';
import type { ScreenHost } from '../screen-host';
import { HelpView } from './help-view';

class HelpScreen implements Screen {
  readonly element: HelpView;

  constructor(
    private readonly host: ScreenHost,
    private game: GameDefinition,
    private readonly keys: readonly KeySpec[] | undefined,
  ) {
    this.element = new HelpView(host);
  }

  update(): void {
    const { game, host, keys = host.screensOf(game).keys } = this;
    this.element.update(
      host.session.arcade.games.playable.map(({ name }) => name),
      game.name,
      game.help.rules,
      keys,
    );
  }

  bindings(): Binding[] {
    const { games } = this.host.session.arcade;
    const close = (): void => this.host.remove(this);
    return [
      bind(
        KEYS.sideways,
        (key) =>
          void (this.game = cycle(
            games.playable,
            games.definitionOf({ game: this.game.name }),
            directionOf(key),
          )),
        'other games',
      ),
      onClick('tab-label', (index) => void (this.game = games.playable[index] ?? this.game)),
      bind(KEYS.back, close),
      { keys: ['?', 'enter'], shown: '', label: '', hidden: true, run: close },
    ];
  }
}

/** A `game` given by name has its latest rules. `keys` replaces each game's own keys, as in a replay. */
export function helpBinding(
  host: ScreenHost,
  game?: GameDefinition | string,
  keys?: readonly KeySpec[],
): Binding {
  return bind(KEYS.help, () => {
    const { playable } = host.session.arcade.games;
    const shown =
      typeof game === 'object' ? game : (playable.find(({ name }) => name === game) ?? playable[0]);
    return shown && host.push(new HelpScreen(host, shown, keys));
  });
}
