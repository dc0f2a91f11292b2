import type { Binding, KeySpec } from '../keymap';
import type { Pen } from '../pen';
import type { Box, Display } from '../terminal/blessed';
import { Frame } from './frame';
import { inTone, Lines } from './text';
import { Widget } from './widget';

export const LEAST_COLUMNS = 80;
export const LEAST_ROWS = 24;

const ASCII_ARROWS: Readonly<Record<string, string>> = { '↑↓': 'Up/Dn', '←→': 'Lt/Rt' };

export function keyName({ ascii }: Display, { shown }: KeySpec): string {
  return (ascii && ASCII_ARROWS[shown]) || shown;
}

type KeyHints = readonly (readonly [key: string, label: string])[];

class Footer extends Widget<KeyHints> {
  protected override paint(pen: Pen, hints: KeyHints): void {
    const needed = hints.reduce((sum, [key, label]) => sum + key.length + 1 + label.length, 1);
    const gap = needed + 3 * (hints.length - 1) <= pen.width ? 3 : 2;
    let x = 1;
    for (const [key, label] of hints) x = pen.text(pen.text(x, 0, key, 'key') + 1, 0, label, 'quiet') + gap;
  }
}

class SizeWarning extends Widget<true> {
  protected override paint(pen: Pen): void {
    const { width, height } = pen;
    const needed = `${LEAST_COLUMNS}x${LEAST_ROWS}`;
    const full = pen.wrap(
      `The window is too small: it is ${width}x${height} and needs to be ${needed}.`,
      width,
    );
    const lines = width >= 12 && full.length <= height ? full : pen.wrap(needed, width);
    const top = Math.max(0, (height - lines.length) >> 1);
    lines.forEach((line, row) => pen.centred(top + row, line, 'warning'));
  }
}

/** All that a terminal shows: the attached screens, the notices over them and the bottom line. */
export class Window extends Widget {
  private readonly screens = new Widget({ parent: this, bottom: 1, top: 0 });
  private readonly notices = new Frame({ parent: this, bottom: 1, height: 3, hidden: true });
  private readonly noticeLines = new Lines({ parent: this.notices });
  private readonly footer = new Footer({ parent: this, bottom: 0, height: 1 });
  private readonly warning = new SizeWarning({ parent: this, hidden: true });

  setTooSmall(tooSmall: boolean): void {
    this.screens.showIf(!tooSmall);
    this.warning.showIf(tooSmall)?.setData(true);
  }

  /** Attaches these elements, the lowest first, and detaches any others. */
  setScreens(elements: readonly Box[]): void {
    const { children } = this.screens;
    if (children.length === elements.length && children.every((child, index) => child === elements[index]))
      return;
    for (const child of [...children]) child.detach();
    for (const element of elements) this.screens.append(element);
    this.screen.invalidate();
  }

  setNotices(notices: readonly string[]): void {
    if (!this.notices.showIf(notices.length > 0)) return;
    const lines = notices
      .flatMap((notice) => notice.split('\n'))
      .flatMap((line) => this.pen.wrap(line, this.width - 4))
      .slice(0, this.height - 5);
    this.notices.place({ height: lines.length + 2 }).setTitle('Note', 'warning', 'warning');
    this.noticeLines.setData(inTone('strong', lines));
  }

  setKeys(bindings: readonly Binding[]): void {
    const shown = bindings.filter(({ hidden }) => !hidden);
    this.footer.setData(shown.map((binding) => [keyName(this.screen, binding), binding.label]));
  }
}
