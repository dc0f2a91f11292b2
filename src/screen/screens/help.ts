import type { GameDefinition } from '../../engine/definition';
import { cycle } from '../../engine/menu-items';
import { capitalised } from '../../text/format';
import type { Canvas, Rect } from '../canvas';
import { drawHeader, keyName } from '../chrome';
import { directionOf, KEYS, type KeySpec } from '../keymap';
import { bind, type Binding, type Screen, type ScreenHost } from '../screen';
import { drawParagraphs } from '../widgets/log';
import { drawTabs } from '../widgets/tabs';

class HelpScreen implements Screen {
  constructor(
    private readonly host: ScreenHost,
    private game: GameDefinition,
    private readonly keys: readonly KeySpec[] | undefined,
  ) {}

  draw(canvas: Canvas, whole: Rect): void {
    const area = drawHeader(canvas, whole, 'Help', 'q works as Esc · Ctrl-C saves and quits');
    const { names } = this.host.session.arcade.games;
    drawTabs(canvas, area, names.map(capitalised), names.indexOf(this.game.name));
    const keys = this.keys ?? this.host.screensOf(this.game.name).keys;
    const keysHeight = Math.ceil(keys.length / 2) + 2;
    const rulesFrame = { ...area, y: area.y + 1, height: area.height - 1 - keysHeight };
    const rules = canvas.box(rulesFrame, 'Rules');
    drawParagraphs(
      canvas,
      { ...rules, y: rules.y + 1, width: Math.min(rules.width, 120), height: rules.height - 1 },
      this.game.help.rules,
    );
    const inner = canvas.box({ ...area, y: rulesFrame.y + rulesFrame.height, height: keysHeight }, 'Keys');
    keys.forEach((key, index) => {
      const [x, y] = [inner.x + (index % 2) * Math.min(60, inner.width >> 1), inner.y + (index >> 1)];
      canvas.text(x, y, keyName(canvas, key), 'key');
      canvas.text(x + 7, y, key.help ?? key.label);
    });
  }

  bindings(): Binding[] {
    const close = (): void => this.host.remove(this);
    return [
      bind(
        KEYS.sideways,
        (key) => void (this.game = cycle(this.host.session.arcade.games.all, this.game, directionOf(key))),
        'other games',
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
    host.push(new HelpScreen(host, games.definitionOf({ game: game ?? games.names[0] ?? '' }), keys)),
  );
}
