import type { Item } from '../../engine/menu';
import { fitsScenery, type Scenery } from '../scenery';
import type { ScreenFront } from '../screen-front';
import { Frame } from '../widgets/frame';
import { ItemList } from '../widgets/item-list';
import { Page } from '../widgets/page';
import { inTone, Lines } from '../widgets/text';
import { AboutPanel } from './about-panel';
import type { MenuState, MenuView } from './menu-view';

const MOST_MEASURED = 20;

/** The heights of the list and of the panel beside it. A picture takes the room that is left. */
interface Layout {
  readonly list: number;
  readonly about: number;
  /** The rows from one item to the next. */
  readonly spacing: number;
}

/** A menu's items, a panel about the selected item, and a picture where there is room. */
export class ListMenuView extends Page implements MenuView {
  private readonly intro = new Lines({ parent: this.body, left: 1 });
  private readonly frame = new Frame({ parent: this.body });
  readonly list = new ItemList({ parent: this.frame });
  private readonly aside = new AboutPanel({ parent: this.body });
  private readonly scenery: Scenery;
  private measured: { items: readonly Item[]; width: number; rows: number } | undefined;

  constructor(front: ScreenFront) {
    super({ screen: front.display });
    this.scenery = front.createScenery(this.body);
  }

  update(state: MenuState): void {
    const { title, intro = [], items } = state.page;
    const item = items[state.selected] ?? { label: '' };
    const problem = state.editor?.problem;
    const lines = intro.flatMap((line) => this.pen.wrap(line, this.width - 2, 2));
    const [top, width] = [lines.length, Math.max(46, Math.min(80, this.width >> 1))];
    const room = this.body.height - top;
    this.intro.place({ height: top }).setData(inTone('quiet', lines));
    this.aside.place({ top, left: width });
    const { list, about, spacing } = this.layoutOf(
      items,
      Math.max(this.tallestAbout(items), this.aside.heightFor(item, problem)),
      room,
    );
    const pictured = Math.min(list, about) < room;
    this.frame.place({ top, width, height: list });
    this.list.place({ top: spacing - 1 }).update(state, spacing);
    this.aside
      .place({ height: about })
      .setItem(pictured ? { ...item, portraits: undefined } : item, problem, spacing - 1);
    this.scenery
      .showIf(pictured)
      ?.place({
        top: top + Math.min(list, about),
        left: list < room ? 0 : width,
        right: about < room ? 0 : this.width - width,
      })
      .setSubject(item.campaign ?? state.game);
    this.setHeader(
      title,
      items.length > this.list.visibleItems ? `${state.selected + 1} of ${items.length}` : '',
    );
  }

  /** The panel is sized for every item, so that the picture stands still while the cursor moves. */
  private tallestAbout(items: readonly Item[]): number {
    const { width } = this;
    if (this.measured?.items !== items || this.measured.width !== width) {
      const heights = items.slice(0, MOST_MEASURED).map((item) => this.aside.heightFor(item));
      this.measured = { items, width, rows: Math.max(0, ...heights) };
    }
    return this.measured.rows;
  }

  /** The picture goes under both panels if it can, or else under the shorter panel. */
  private layoutOf(items: readonly Item[], tallest: number, room: number): Layout {
    const listHeight = (spacing: number): number => (Math.max(1, items.length) + 1) * spacing + 1;
    const leavesRoom = (height: number): boolean => fitsScenery(this, room - height);
    const spacings = [2, 1].filter((spacing) => leavesRoom(listHeight(spacing)));
    for (const spacing of spacings) {
      const height = Math.max(listHeight(spacing), tallest + 2 * (spacing - 1));
      if (leavesRoom(height)) return { list: height, about: height, spacing };
    }
    if (spacings[0]) return { list: listHeight(spacings[0]), about: room, spacing: spacings[0] };
    const about = Math.max(tallest + 1, Math.floor(room * 0.4));
    return { list: room, about: leavesRoom(about) ? about : room, spacing: listHeight(2) <= room ? 2 : 1 };
  }
}
