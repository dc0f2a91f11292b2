import type { Pen } from '../pen';
import { Widget } from './widget';

class Header extends Widget<readonly [title: string, status: string]> {
  protected override paint(pen: Pen, [title, status]: readonly [string, string]): void {
    const statusStart = pen.textRight(pen.width - 1, 0, status, 'quiet', pen.width - 22);
    pen.text(1, 0, title, 'title', statusStart - 3);
  }
}

/** The root of a screen that has a top line. Its other elements go in `body`. */
export class Page extends Widget {
  private readonly header = new Header({ parent: this, height: 1 });
  readonly body = new Widget({ parent: this, top: 1 });

  setHeader(title: string, status = ''): void {
    this.header.setData([title, status]);
  }
}
