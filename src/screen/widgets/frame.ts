import type { Pen } from '../pen';
import { Box } from '../terminal/blessed';
import type { Style } from '../theme';
import { Widget, type WidgetOptions } from './widget';

/** A box with a line border and a title. The title is no blessed label, because it may hold a player's name. */
export class Frame<Data = never> extends Widget<Data> {
  private title: string;
  private titleStyle: Style = 'title';
  private borderStyle: Style = 'frame';

  constructor(options: WidgetOptions & { title?: string }) {
    super({ border: 'line', padding: { left: 1, right: 1 }, ...options });
    this.title = options.title ?? '';
  }

  setTitle(title: string, titleStyle: Style = 'title', borderStyle: Style = 'frame'): void {
    if (title === this.title && titleStyle === this.titleStyle && borderStyle === this.borderStyle) return;
    this.title = title;
    this.titleStyle = titleStyle;
    this.borderStyle = borderStyle;
    this.stale = true;
    this.markChanged();
  }

  protected override renderAll(pen: Pen): void {
    const { fg, bg } = this.screen.looks.plain;
    this.style = { fg, bg, border: this.screen.looks[this.borderStyle] };
    Box.prototype.render.call(this);
    if (this.title !== '') pen.text(0, -1, ` ${pen.fit(this.title, pen.width - 2)} `, this.titleStyle);
    if (this.current !== undefined) this.paint?.(pen, this.current);
  }
}
