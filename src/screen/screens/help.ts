import { cycle } from '../../engine/menu-items';
import { RULEBOOK } from '../../engine/rulebook';
import { GAME_NAMES, type GameName } from '../../storage/formats/games';
import { capitalised } from '../../text/format';
import { directionOf, GAME_KEYS, KEYS, type KeySpec } from '../keymap';
import { bind, type Binding, type Screen, type ScreenHost } from '../screen';
import { HelpView } from './help-view';

class HelpScreen implements Screen {
  readonly element: HelpView;

  constructor(
    private readonly host: ScreenHost,
    private game: GameName,
    private readonly keys: readonly KeySpec[] | undefined,
  ) {
    this.element = new HelpView({ screen: host.display });
  }

  update(): void {
    const { game, keys = GAME_KEYS[game] } = this;
    this.element.update(GAME_NAMES.map(capitalised), GAME_NAMES.indexOf(game), RULEBOOK[game], keys);
  }

  bindings(): Binding[] {
    const close = (): void => this.host.remove(this);
    return [
      bind(
        KEYS.sideways,
        (key) => void (this.game = cycle(GAME_NAMES, this.game, directionOf(key))),
        'other games',
      ),
      bind(KEYS.back, close),
      { keys: ['?', 'enter'], shown: '', label: '', hidden: true, run: close },
    ];
  }
}

/** `keys` replaces each game's own, as in a replay. */
export function helpBinding(host: ScreenHost, game: GameName = 'race', keys?: readonly KeySpec[]): Binding {
  return bind(KEYS.help, () => host.push(new HelpScreen(host, game, keys)));
}
