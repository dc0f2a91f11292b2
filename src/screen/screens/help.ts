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
    const { game, host, keys = host.screensOf(game.name).keys } = this;
    this.element.update(
      host.session.arcade.games.playable.map(({ name }) => name),
      game.name,
      game.help.rules,
      keys,
    );
  }

  bindings(): Binding[] {
    const close = (): void => this.host.remove(this);
    return [
      bind(
        KEYS.sideways,
        (key) =>
          void (this.game = cycle(this.host.session.arcade.games.playable, this.game, directionOf(key))),
        'other games',
      ),
      onClick(
        'tab-label',
        (index) => void (this.game = this.host.session.arcade.games.playable[index] ?? this.game),
      ),
      bind(KEYS.back, close),
      { keys: ['?', 'enter'], shown: '', label: '', hidden: true, run: close },
    ];
  }
}

/** `keys` replaces each game's own, as in a replay. */
export function helpBinding(host: ScreenHost, game?: string, keys?: readonly KeySpec[]): Binding {
  const { games } = host.session.arcade;
  return bind(KEYS.help, () =>
    host.push(
      new HelpScreen(
        host,
        games.definitionOf({
          game: games.playable.find(({ name }) => name === game)?.name ?? games.names[0] ?? '',
        }),
        keys,
      ),
    ),
  );
}
