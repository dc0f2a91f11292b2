import type { ScreenFront } from '../screen-front';
import { Frame } from '../widgets/frame';
import { ItemList } from '../widgets/item-list';
import { inTone, Lines } from '../widgets/text';
import { Widget } from '../widgets/widget';
import type { MenuState, MenuView } from './menu-view';

/** A band across the window, with the question in its middle. */
export class DialogView extends Widget implements MenuView {
  private readonly frame = new Frame({ parent: this, width: 60 });
  private readonly intro = new Lines({ parent: this.frame, top: 1 });
  readonly list = new ItemList({ parent: this.frame });
  private readonly problem = new Lines({ parent: this.frame, bottom: 0, height: 2 });

  constructor(front: ScreenFront, parent?: Widget) {
    super(parent ? { parent } : { screen: front.display });
  }

  update(state: MenuState): void {
    const height = this.fill(state);
    this.place({ top: (this.screen.rows - 1 - height) >> 1, height });
  }

  /** Sets the dialog's content, and returns the height that the content needs. */
  fill(state: MenuState): number {
    const { title, intro = [], items, style } = state.page;
    const { frame, pen } = this;
    const gap = style === 'form' ? [''] : [];
    const lines = intro.flatMap((line) => [...gap, ...pen.wrap(line, frame.pen.width, 4)]).slice(gap.length);
    frame.place({ left: (this.width - frame.width) >> 1 }).setTitle(title, 'title', 'title');
    this.intro.place({ height: lines.length }).setData(inTone('plain', lines));
    this.list.place({ top: lines.length + 2, height: items.length }).update(state);
    const problem = pen.wrap(state.editor?.problem ?? '', frame.pen.width, 2);
    this.problem.showIf(style === 'form')?.setData(inTone('bad', problem));
    return lines.length + items.length + (style === 'form' ? 7 : 5);
  }
}
