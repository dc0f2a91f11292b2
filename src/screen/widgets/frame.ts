import type { Pen } from '../pen';
import { Box, type Rendered } from '../terminal/blessed';
import type { Style } from '../theme';
import { Widget, type WidgetOptions } from './widget';

/** A box with a line border and a title. The title is no blessed label, because it may hold a player's name. */
export class Frame<Data = never> extends Widget<Data> {
  private title: string;
  private retitled = false;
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
    this.retitled = true;
    this.markChanged();
  }

  override render(): Rendered {
    const rendered = super.render();
    if (this.retitled && !this.hidden) this.paintBorder(this.pen);
    return rendered;
  }

  protected override renderAll(pen: Pen): void {
    const { fg, bg } = this.screen.looks.plain;
    this.style = { fg, bg, border: this.screen.looks[this.borderStyle] };
    Box.prototype.render.call(this);
    this.paintTitle(pen);
    if (this.current !== undefined) this.paint?.(pen, this.current);
  }

  /** blessed would render the whole box again for a new title, and a race changes two on every turn. */
  private paintBorder(pen: Pen): void {
    for (let y = -1; y <= pen.height; y++) {
      const ends = y < 0 ? '┌┐' : y === pen.height ? '└┘' : '││';
      if (ends !== '││') pen.run(-1, y, pen.width + 2, '─', this.borderStyle);
      pen.run(-2, y, 1, ends.charAt(0), this.borderStyle);
      pen.run(pen.width + 1, y, 1, ends.charAt(1), this.borderStyle);
    }
    this.paintTitle(pen);
  }

  private paintTitle(pen: Pen): void {
    this.retitled = false;
    if (this.title !== '') pen.text(0, -1, ` ${pen.fit(this.title, pen.width - 2)} `, this.titleStyle);
  }
}
