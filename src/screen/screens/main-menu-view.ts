import { fitsScenery, LEAST_PICTURED_COLUMNS, type Scenery } from '../scenery';
import type { ScreenFront } from '../screen-front';
import { Banner, bannerHeight, bannerScale, CHESHIRE_CAT } from '../widgets/banner';
import { Frame } from '../widgets/frame';
import { ItemList } from '../widgets/item-list';
import { inTone, Lines } from '../widgets/text';
import { Widget } from '../widgets/widget';
import type { MenuState, MenuView } from './menu-view';

const LIST_WIDTH = 26;
/** The cat, with the chosen item's two lines beneath it. */
const ASIDE = { width: 39, height: CHESHIRE_CAT.length + 3 };

/** The banner and the list. Beside the list is a picture, which stands still so that a key costs only a few bytes. */
export class MainMenuView extends Widget implements MenuView {
  private readonly banner = new Banner({ parent: this });
  private readonly frame = new Frame({ parent: this, width: LIST_WIDTH });
  readonly list = new ItemList({ parent: this.frame });
  private readonly cat = new Lines({ parent: this, width: ASIDE.width - 10, height: CHESHIRE_CAT.length });
  private readonly about = new Lines({ parent: this, height: 2, align: 'center' });
  private readonly notes = new Lines({ parent: this, align: 'center' });
  private readonly scenery: Scenery;

  constructor(front: ScreenFront) {
    super({ screen: front.display });
    this.scenery = front.createScenery(this);
  }

  update(state: MenuState): void {
    const { items, intro = [] } = state.page;
    const { pen } = this;
    const notes = intro.flatMap((line) => pen.wrap(line, 72));
    // The big letters give way to the items.
    const scale = pen.height - notes.length - items.length - 2 < bannerHeight(1) ? 0 : bannerScale(pen);
    const room = pen.height - bannerHeight(scale) - notes.length;
    const pictured = pen.width >= LEAST_PICTURED_COLUMNS && fitsScenery(this, room - 5);
    const spacing = Math.max(
      1,
      Math.min(pictured ? 3 : 2, Math.floor((room - (pictured ? 3 : 10)) / items.length)),
    );
    const needed = Math.max(ASIDE.height, (items.length + 1) * spacing + 1);
    const height = pictured ? room - 2 : Math.min(room, needed);
    const bannerTop = Math.round((room - height) * 0.3);
    const top = bannerTop + bannerHeight(scale) + Math.min(pictured ? 1 : scale, (room - height) >> 1);
    const left = pictured ? 1 : (pen.width - LIST_WIDTH - 3 - ASIDE.width) >> 1;
    this.banner.place({ top: bannerTop, height: bannerHeight(scale) }).setData(scale);
    this.frame.place({ left, top, height });
    this.list.place({ top: Math.max(0, (height - 3 - (items.length - 1) * spacing) >> 1) });
    this.list.update(state, spacing);
    this.notes.place({ top: top + height, height: notes.length }).setData(inTone('quiet', notes));

    const aside = left + LIST_WIDTH + (pictured ? 1 : 3);
    const width = pictured ? pen.width - aside - 1 : ASIDE.width;
    const catTop = top + ((height - ASIDE.height) >> 1);
    this.scenery
      .showIf(pictured)
      ?.place({ left: aside, top, width, height: height - 3 })
      .setSubject();
    this.cat
      .showIf(!pictured)
      ?.place({ left: aside + 10, top: catTop })
      .setData(inTone('poison', CHESHIRE_CAT));
    const about = items[state.selected]?.about?.join(' ') ?? '';
    this.about
      .place({ left: aside, width, top: (pictured ? top + height : catTop + ASIDE.height) - 2 })
      .setData(inTone('plain', pen.wrap(about, width, 2)));
  }
}
