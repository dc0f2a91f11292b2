import { cycle } from '../../engine/menu-items';
import { RULEBOOK } from '../../engine/rulebook';
import { GAME_NAMES, type GameName } from '../../storage/formats/games';
import { capitalised } from '../../text/format';
import type { Canvas, Rect } from '../canvas';
import { drawHeader, keyName } from '../chrome';
import { directionOf, GAME_KEYS, KEYS, type KeySpec } from '../keymap';
import { bind, type Binding, type Screen, type ScreenHost } from '../screen';
import { drawParagraphs } from '../widgets/log';
import { drawTabs } from '../widgets/tabs';

class HelpScreen implements Screen {
  constructor(
    private readonly host: ScreenHost,
    private game: GameName,
    private readonly keys: readonly KeySpec[] | undefined,
  ) {}

  draw(canvas: Canvas, whole: Rect): void {
    const area = drawHeader(canvas, whole, 'Help', 'q works as Esc · Ctrl-C saves and quits');
    drawTabs(canvas, area, GAME_NAMES.map(capitalised), GAME_NAMES.indexOf(this.game));
    const keys = this.keys ?? GAME_KEYS[this.game];
    const keysHeight = Math.ceil(keys.length / 2) + 2;
    const rulesFrame = { ...area, y: area.y + 1, height: area.height - 1 - keysHeight };
    const rules = canvas.box(rulesFrame, 'Rules');
    drawParagraphs(
      canvas,
      { ...rules, y: rules.y + 1, width: Math.min(rules.width, 120), height: rules.height - 1 },
      RULEBOOK[this.game],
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
