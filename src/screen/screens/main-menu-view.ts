import { Batch } from '../../engine/batch';
import type { Item } from '../../engine/menu';
import { fitsScenery, type Scenery } from '../scenery';
import type { ScreenFront } from '../screen-front';
import { Banner, bannerHeight, bannerScales, CHESHIRE_CAT } from '../widgets/banner';
import { Frame } from '../widgets/frame';
import { ItemList } from '../widgets/item-list';
import { inTone, Lines, type Entry } from '../widgets/text';
import { Widget } from '../widgets/widget';
import type { MenuState, MenuView } from './menu-view';

const LIST_WIDTH = { least: 33, most: 38, share: 0.28 };
/** The frame about the chosen item. */
const CARD_HEIGHT = { least: 5, most: 6 };
/** A picture in which a fighter has some sky. */
const PICTURE_HEIGHT = 13;
/** From this height, the banner has a blank row above it and below. */
const ROOMY_HEIGHT = 32;
const CAT_WIDTH = Math.max(...CHESHIRE_CAT.map(({ length }) => length));

interface Spacing {
  /** The rows from one item to the next. */
  readonly spacing: number;
  /** The further rows before each group. */
  readonly gap: number;
}

const TIGHT: Spacing = { spacing: 1, gap: 0 };
const GROUPED: Spacing = { spacing: 1, gap: 1 };
const AIRY: Spacing = { spacing: 2, gap: 1 };

/** The height of the list's frame. */
function heightFor(items: readonly Item[], { spacing, gap }: Spacing): number {
  return (items.length - 1) * spacing + 3 + gap * items.filter(({ startsGroup }) => startsGroup).length;
}

/** The banner and the list. Beside the list are the chosen game's poster, and a card about the chosen item. */
export class MainMenuView extends Widget implements MenuView {
  private readonly banner = new Banner({ parent: this });
  private readonly frame = new Frame({ parent: this });
  readonly list = new ItemList({ parent: this.frame });
  private readonly aside = new Widget({ parent: this });
  private readonly cat = new Lines({ parent: this.aside, width: CAT_WIDTH, height: CHESHIRE_CAT.length });
  private readonly card = new Frame({ parent: this.aside, bottom: 0 });
  private readonly about = new Lines({ parent: this.card });
  private readonly notes = new Lines({ parent: this, bottom: 0, align: 'center' });
  private readonly scenery: Scenery;
  /** The game whose poster is wanted, and the game whose poster is shown. The arcade's own is ''. */
  private readonly poster: { wanted?: string; shown?: string } = {};
  /** A poster comes a frame after its item, so neither the first frame nor a key waits for pictures to be read and sent. */
  private readonly catchUp: Batch;

  constructor(front: ScreenFront) {
    super({ screen: front.display });
    this.scenery = front.createScenery(this.aside);
    this.catchUp = new Batch(front.session.clock, () => {
      this.poster.shown = this.poster.wanted;
      front.redraw();
    });
  }

  update(state: MenuState): void {
    const { items, intro = [], caption = '' } = state.page;
    const { pen } = this;
    const notes = intro.flatMap((line) => pen.wrap(line, pen.width - 2));
    const margin = pen.height >= ROOMY_HEIGHT ? 1 : 0;
    const scale = this.scaleFor(items, pen.height - notes.length - 2 * margin);
    const top = bannerHeight(scale) + 2 * margin;
    const height = pen.height - notes.length - top;
    const { least, most, share } = LIST_WIDTH;
    const width = Math.max(least, Math.min(most, Math.round(pen.width * share)));
    const spaced = [AIRY, GROUPED].find((each) => heightFor(items, each) <= height) ?? TIGHT;
    this.banner.place({ top: margin, height: bannerHeight(scale) }).setData(scale);
    this.frame.place({ top, width, height }).setTitle(caption);
    this.list.place({ top: Math.max(0, (height - heightFor(items, spaced)) >> 1) });
    this.list.update(state, spaced.spacing, spaced.gap);
    this.notes.place({ height: notes.length }).setData(inTone('quiet', notes));
    this.aside.place({ left: width + 1, top, height });
    this.updateAside(items[state.selected] ?? { label: '' });
  }

  /** The big letters give way to the picture, and then to the items. */
  private scaleFor(items: readonly Item[], rows: number): number {
    const scales = bannerScales(this.pen, this.screen.ascii);
    const roomy = Math.max(heightFor(items, GROUPED), PICTURE_HEIGHT + CARD_HEIGHT.most);
    const leaves = (scale: number, needed: number): boolean => rows - bannerHeight(scale) >= needed;
    return (
      scales.find((scale) => leaves(scale, roomy)) ??
      scales.findLast((scale) => leaves(scale, heightFor(items, TIGHT))) ??
      0
    );
  }

  private updateAside({ label, about = [], game = '' }: Item): void {
    const { width, height } = this.aside.pen;
    const cardHeight = Math.max(CARD_HEIGHT.least, Math.min(CARD_HEIGHT.most, height - PICTURE_HEIGHT));
    const above = height - cardHeight;
    const pictured = fitsScenery(this, above);
    this.card.place({ height: cardHeight }).setTitle(label);
    this.about.setData(this.rowsAbout(about, width - 4, cardHeight - 2));
    this.cat
      .showIf(!pictured)
      ?.place({ left: (width - CAT_WIDTH) >> 1, top: (above - CHESHIRE_CAT.length) >> 1 })
      .setData(inTone('poison', CHESHIRE_CAT));
    this.poster.wanted = game;
    if (pictured && this.poster.shown !== game) this.catchUp.request();
    this.scenery
      .showIf(pictured && this.poster.shown !== undefined)
      ?.place({ height: above })
      .setSubject(this.poster.shown);
  }

  /** The first paragraph stands out. The last are left out whole if they do not fit. */
  private rowsAbout([first = '', ...others]: readonly string[], width: number, most: number): Entry[] {
    const rows = inTone('strong', this.pen.wrap(first, width, most));
    for (const lines of others.map((paragraph) => this.pen.wrap(paragraph, width))) {
      if (rows.length + lines.length > most) break;
      rows.push(...inTone('plain', lines));
    }
    return rows;
  }
}
