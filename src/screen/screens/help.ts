import type { GameDefinition } from '../../engine/definition';
import { rulesOf } from '../../engine/help';
import { cycle } from '../../engine/menu-items';
import { bind, directionOf, KEYS, moved, REPLAY_KEYS, type Binding, type KeySpec } from '../keymap';
import { onClick } from '../mouse';
import type { Screen } from '../screen';
import type { ScreenFront } from '../screen-front';
import { HelpView } from './help-view';

/** How the game is being shown, which decides its keys. */
type Mode = 'play' | 'replay' | 'room';

class HelpScreen implements Screen {
  readonly element: HelpView;
  /** 0 has the rules and the keys, and the game's glossaries follow. */
  private page = 0;

  constructor(
    private readonly front: ScreenFront,
    private game: GameDefinition,
    private readonly mode: Mode,
  ) {
    this.element = new HelpView(front);
  }

  update(): void {
    const { game, front } = this;
    const topics = front.session.arcade.games.playable.map(({ name }) => name);
    const glossary = game.help.glossaries?.[this.page - 1];
    if (glossary) this.element.updateGlossary(topics, game.name, glossary);
    else this.element.update(topics, game.name, rulesOf(game, this.mode === 'room'), this.keys());
  }

  bindings(): Binding[] {
    const { games } = this.front.session.arcade;
    const close = (): void => this.front.remove(this);
    const show = (game = this.game): void => void ([this.game, this.page] = [game, 0]);
    const pages = ['rules', ...(this.game.help.glossaries ?? []).map(({ title }) => title.toLowerCase())];
    const turn = bind(
      KEYS.move,
      (key) => void (this.page = moved(this.page, key, pages.length, 1, true)),
      pages[(this.page + 1) % pages.length],
    );
    return [
      ...(pages.length > 1 ? [turn] : []),
      bind(
        KEYS.sideways,
        (key) => show(cycle(games.playable, games.definitionOf({ game: this.game.name }), directionOf(key))),
        'other games',
      ),
      onClick('tab-label', (index) => show(games.playable[index])),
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
