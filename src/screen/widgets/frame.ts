import type { Pen } from '../pen';
import type { Coords } from '../terminal/blessed';
import type { Style } from '../theme';
import { Widget, type WidgetOptions } from './widget';

/** A box with a line border and a title. The title is no blessed label, because it may hold a player's name. */
export class Frame<Data = never> extends Widget<Data> {
  private title: string;
  private retitled = false;
  private recoloured = false;
  private titleStyle: Style = 'title';
  private borderStyle: Style = 'frame';

  constructor(options: WidgetOptions & { title?: string }) {
    super({ border: 'line', padding: { left: 1, right: 1 }, ...options });
    this.title = options.title ?? '';
  }

  setTitle(title: string, titleStyle: Style = 'title', borderStyle: Style = 'frame'): void {
    if (title === this.title && titleStyle === this.titleStyle && borderStyle === this.borderStyle) return;
    this.recoloured ||= borderStyle !== this.borderStyle;
    this.title = title;
    this.titleStyle = titleStyle;
    this.borderStyle = borderStyle;
    this.retitled = true;
    this.markChanged();
  }

  override render(): Coords {
    const rendered = super.render();
    if (this.retitled && !this.hidden) {
      // The bottom border may hold a caption.
      this.paintBorder(this.pen, this.recoloured ? Infinity : 1);
      this.paintTitle(this.pen);
    }
    return rendered;
  }

  protected override renderAll(pen: Pen): void {
    for (let y = 1 - this.itop; y < pen.height; y++)
      pen.run(1 - this.ileft, y, pen.width + this.iwidth - 2, ' ', 'plain');
    this.paintBorder(pen);
    for (const child of this.children) child.render();
    this.paintTitle(pen);
    if (this.current !== undefined) this.paint?.(pen, this.current);
  }

  /** blessed's own `render` makes a new array of every cell in these rows, which was a fifth of a frame's time. */
  private paintBorder(pen: Pen, rows = Infinity): void {
    const [left, top] = [-this.ileft, -this.itop];
    const [width, height] = [pen.width + this.iwidth, pen.height + this.iheight];
    for (let row = 0; row < Math.min(height, rows); row++) {
      const ends = row === 0 ? '┌┐' : row === height - 1 ? '└┘' : '││';
      if (ends !== '││') pen.run(left + 1, top + row, width - 2, '─', this.borderStyle);
      pen.run(left, top + row, 1, ends.charAt(0), this.borderStyle);
      pen.run(left + width - 1, top + row, 1, ends.charAt(1), this.borderStyle);
    }
  }

  private paintTitle(pen: Pen): void {
    this.retitled = this.recoloured = false;
    if (this.title !== '') pen.text(0, -1, ` ${pen.fit(this.title, pen.width - 2)} `, this.titleStyle);
  }
}
