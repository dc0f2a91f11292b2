import type { GameDefinition } from '../../engine/definition';
import { rulesOf } from '../../engine/help';
import { cycle } from '../../engine/menu-items';
import { bind, directionOf, KEYS, REPLAY_KEYS, type Binding, type KeySpec } from '../keymap';
import { onClick } from '../mouse';
import type { Screen } from '../screen';
import type { ScreenFront } from '../screen-front';
import { HelpView } from './help-view';

/** How the game is being shown, which decides its keys. */
type Mode = 'play' | 'replay' | 'room';

class HelpScreen implements Screen {
  readonly element: HelpView;

  constructor(
    private readonly front: ScreenFront,
    private game: GameDefinition,
    private readonly mode: Mode,
  ) {
    this.element = new HelpView(front);
  }

  update(): void {
    const { game, front } = this;
    this.element.update(
      front.session.arcade.games.playable.map(({ name }) => name),
      game.name,
      rulesOf(game, this.mode === 'room'),
      this.keys(),
    );
  }

  bindings(): Binding[] {
    const { games } = this.front.session.arcade;
    const close = (): void => this.front.remove(this);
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

  private keys(): readonly KeySpec[] {
    const { game, mode } = this;
    const { keys, replayKeys = [] } = this.front.screensOf(game);
    if (mode === 'replay') return [...replayKeys, ...REPLAY_KEYS];
    if (mode === 'play' || !game.round) return keys;
    const notInRooms: KeySpec[] = [KEYS.menu, ...(game.round.shared ? [KEYS.speed, KEYS.skip] : [])];
    return [...keys.filter((key) => !key.hint && !notInRooms.includes(key)), KEYS.room];
  }
}

/** A `game` given by name has its latest rules. */
export function helpBinding(
  front: ScreenFront,
  game?: GameDefinition | string,
  mode: Mode = front.session.room ? 'room' : 'play',
): Binding {
  return bind(KEYS.help, () => {
    const { playable } = front.session.arcade.games;
    const shown =
      typeof game === 'object' ? game : (playable.find(({ name }) => name === game) ?? playable[0]);
    return shown && front.push(new HelpScreen(front, shown, mode));
  });
}
