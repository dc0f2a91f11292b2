import type { Session } from '../../engine/session';
import type { KeySpec } from '../keymap';
import { keyAt, type Target } from '../mouse';
import type { Pen } from '../pen';
import type { Box, Coords, Display } from '../terminal/blessed';
import { Frame } from './frame';
import { inTone, Lines } from './text';
import { isWidget, Widget } from './widget';

export const LEAST_COLUMNS = 80;
export const LEAST_ROWS = 24;

const ASCII_ARROWS: Readonly<Record<string, string>> = { '↑↓': 'Up/Dn', '←→': 'Lt/Rt', '↑↓←→': 'Arrows' };

export function keyName({ ascii }: Display, { shown }: KeySpec): string {
  return (ascii && ASCII_ARROWS[shown]) || shown;
}

/** A line of keys, each of which can be clicked. */
export class Footer extends Widget<readonly KeySpec[]> {
  private readonly starts: number[] = [];

  setKeys(keys: readonly KeySpec[]): void {
    const known = this.current;
    const isKnown = ({ keys, shown, label }: KeySpec, index: number): boolean =>
      label === known?.[index]?.label && shown === known[index].shown && keys[0] === known[index].keys[0];
    if (keys.length === known?.length && keys.every(isKnown)) return;
    this.setData(keys.map(({ keys, shown, label }) => ({ keys, shown, label })));
  }

  /** The key is worked out at the click, because clicks are far rarer than changes of the line. */
  override targetAt(x: number, y: number): Target | undefined {
    const { name, index = 0 } = super.targetAt(x, y) ?? {};
    const key = this.current?.[index];
    if (name === undefined || !key) return undefined;
    const start = this.pen.bounds.xi + this.starts[index]!;
    return { name: keyAt(key, (x - start) / this.pen.measure(keyName(this.screen, key))) };
  }

  protected override paint(pen: Pen, keys: readonly KeySpec[]): void {
    const names = keys.map((key) => keyName(this.screen, key));
    const needed = keys.reduce((sum, { label }, index) => sum + names[index]!.length + 1 + label.length, 1);
    const gap = needed + 3 * (keys.length - 1) <= pen.width ? 3 : 2;
    let x = 1;
    keys.forEach(({ label }, index) => {
      const end = pen.text(pen.text(x, 0, names[index]!, 'key') + 1, 0, label, 'quiet');
      pen.target(x, 0, end - x, 1, { name: 'key', index });
      this.starts[index] = x;
      x = end + gap;
    });
  }
}

/** The data is the sentence about plain mode, which is dropped first in a tiny window. */
class SizeWarning extends Widget<string> {
  protected override paint(pen: Pen, plainMode: string): void {
    const { width, height } = pen;
    const needed = `${LEAST_COLUMNS}x${LEAST_ROWS}`;
    const problem = pen.wrap(
      `The window is too small: it is ${width}x${height} and needs to be ${needed}.`,
      width,
    );
    const versions = width < 12 ? [] : [[...problem, ...pen.wrap(plainMode, width)], problem];
    const lines = versions.find(({ length }) => length <= height) ?? pen.wrap(needed, width);
    const top = Math.max(0, (height - lines.length) >> 1);
    lines.forEach((line, row) => pen.centred(top + row, line, 'warning'));
  }
}

class Layers extends Widget {
  protected override readonly layered = true;
}

function wayToPlainMode({ arcade, hosting }: Session): string {
  if (hosting?.inBrowser) return 'add ?plain to the address';
  return arcade.hosted ? 'connect with ssh -T' : 'start with --plain';
}

/** All that a terminal shows: the attached screens, the notices over them and the bottom line. */
export class Window extends Widget {
  private readonly layers = new Layers({ parent: this, top: 0, bottom: 1 });
  private readonly notices = new Frame({ parent: this.layers, bottom: 0, height: 3, hidden: true });
  private readonly noticeLines = new Lines({ parent: this.notices });
  private readonly footer = new Footer({ parent: this, bottom: 0, height: 1 });
  private readonly warning = new SizeWarning({ parent: this, hidden: true });
  private screens: readonly Box[] = [];
  /** The top screen of the last frame. */
  drawnScreen: Box | undefined = undefined;

  setTooSmall(tooSmall: boolean, session: Session): void {
    this.layers.showIf(!tooSmall);
    this.warning.showIf(tooSmall)?.setData(`Plain mode fits any window: ${wayToPlainMode(session)}.`);
  }

  /** Attaches these elements, the lowest first, and detaches any others. */
  setScreens(screens: readonly Box[]): void {
    if (
      screens.length === this.screens.length &&
      screens.every((each, index) => each === this.screens[index])
    )
      return;
    for (const element of this.screens) element.detach();
    for (const element of screens) this.layers.insertBefore(element, this.notices);
    this.screens = screens;
    this.screen.invalidate();
  }

  /** Only the top screen and the bottom line answer, and not through a notice. */
  override targetAt(x: number, y: number): Target | undefined {
    const top = this.topScreen;
    if (top !== this.drawnScreen) return undefined;
    if (y === this.screen.rows - 1) return this.footer.targetAt(x, y);
    if (!this.notices.hidden && y >= this.notices.pen.bounds.yi) return undefined;
    return isWidget(top) ? top.targetAt(x, y) : undefined;
  }

  override render(): Coords {
    this.drawnScreen = this.topScreen;
    return super.render();
  }

  /** The top attached screen, which may not have been drawn yet. */
  get topScreen(): Box | undefined {
    return this.screens.at(-1);
  }

  /** Returns the notices that fit. The oldest are dropped, or an unattended screen would hide the newest. */
  showNotices(notices: string[]): string[] {
    if (!this.notices.showIf(notices.length > 0)) return notices;
    const room = this.height - 5;
    const wrapped = notices.map((notice) =>
      notice.split('\n').flatMap((line) => this.pen.wrap(line, this.width - 4)),
    );
    while (wrapped.length > 1 && wrapped.flat().length > room) wrapped.shift();
    const lines = wrapped.flat().slice(0, room);
    this.notices.place({ height: lines.length + 2 }).setTitle('Note', 'warning', 'warning');
    this.noticeLines.setData(inTone('strong', lines));
    return notices.slice(-wrapped.length);
  }

  setKeys(keys: readonly KeySpec[]): void {
    this.footer.setKeys(keys);
  }
}
