import { cycle } from '../../play/menus/items';
import { RULEBOOK } from '../../play/rulebook';
import { GAME_NAMES, type GameName } from '../../storage/formats/games';
import { capitalised } from '../../text/format';
import type { Canvas, Rect } from '../canvas';
import { drawHeader, keyName } from '../chrome';
import { directionOf, GAME_KEYS, KEYS } from '../keymap';
import { bind, type Binding, type Screen, type Stage } from '../screen';
import { drawParagraphs } from '../widgets/log';
import { drawTabs } from '../widgets/tabs';

class HelpScreen implements Screen {
  constructor(
    private readonly stage: Stage,
    private game: GameName,
  ) {}

  draw(canvas: Canvas, whole: Rect): void {
    const area = drawHeader(canvas, whole, 'Help', 'Ctrl-C quits from anywhere, and saves');
    drawTabs(canvas, area, GAME_NAMES.map(capitalised), GAME_NAMES.indexOf(this.game));
    const keys = GAME_KEYS[this.game];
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
    const close = (): void => this.stage.remove(this);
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

export function helpBinding(stage: Stage, game: GameName = 'race'): Binding {
  return bind(KEYS.help, () => stage.push(new HelpScreen(stage, game)));
}
