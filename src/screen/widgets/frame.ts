import { Pen } from '../pen';
import type { Style } from '../theme';
import { Widget, type WidgetOptions } from './widget';

/** A box with a line border and a title. The title is no blessed label, because it may hold a player's name. */
export class Frame<Data = never> extends Widget<Data> {
  private title: string;
  private titleStyle: Style = 'title';

  constructor(options: WidgetOptions & { title?: string }) {
    super({ border: 'line', padding: { left: 1, right: 1 }, ...options });
    this.title = options.title ?? '';
  }

  setTitle(title: string, titleStyle: Style = 'title', borderStyle: Style = 'frame'): void {
    this.stale ||= title !== this.title || titleStyle !== this.titleStyle || borderStyle !== this.borderStyle;
    this.title = title;
    this.titleStyle = titleStyle;
    this.borderStyle = borderStyle;
  }

  protected override renderAll(): void {
    super.renderAll();
    if (this.stale || this.title === '') return;
    const pen = new Pen(this);
    pen.text(0, -1, ` ${pen.fit(this.title, pen.width - 2)} `, this.titleStyle);
  }
}
