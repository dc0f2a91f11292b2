import type { Pen } from '../pen';
import { Widget } from './widget';

class Header extends Widget<readonly [title: string, status: string, warning: string]> {
  protected override paint(pen: Pen, [title, status, warning]: readonly [string, string, string]): void {
    let start = pen.textRight(pen.width - 1, 0, status, 'quiet', pen.width - 22 - warning.length);
    if (warning) start = pen.textRight(start - 2, 0, warning, 'warning', warning.length);
    pen.text(1, 0, title, 'title', start - 3);
  }
}

/** The root of a screen that has a top line. Its other elements go in `body`. */
export class Page extends Widget {
  private readonly header = new Header({ parent: this, height: 1 });
  readonly body = new Widget({ parent: this, top: 1 });

  setHeader(title: string, status = '', warning = ''): void {
    this.header.setData([title, status, warning]);
  }
}
