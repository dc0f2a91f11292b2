import { pictureOf, pixelAt, resized } from '../../../input/picture';
import { PORTRAIT_COLUMNS } from '../../../input/portraits';
import type { Pen } from '../../../screen/pen';
import { Widget, type Size, type WidgetOptions } from '../../../screen/widgets/widget';
import type { Gallery } from './gallery';
import { portraitTop } from './panels';

/** The cells that a charm's picture takes at its smallest. */
export const CHARM_ROOM: Size = { width: 10, height: 4 };

/** Charms have no outline, so they lie on a dark tile in every theme. */
const TILE = 236;

/** A charm, by its name, as large as fits: in pixels where they can be shown, and otherwise in letters. */
export class CharmPicture extends Widget<string> {
  constructor(
    options: WidgetOptions,
    private readonly gallery: Gallery,
  ) {
    super(options);
  }

  protected override paint(pen: Pen, name: string): void {
    const { width, height } = pen;
    if (!this.screen.showsPixels) {
      const left = Math.max(0, (width - PORTRAIT_COLUMNS) >> 1);
      return pen.lines(left, portraitTop(pen), this.gallery.charmPortrait(name), 'two');
    }
    const scale = Math.max(1, Math.floor(Math.min(width / CHARM_ROOM.width, height / CHARM_ROOM.height)));
    const charm = resized(this.gallery.charm(name), scale);
    const [left, top] = [(width - charm.width) >> 1, height - (charm.height >> 1)];
    pen.picture(pictureOf(width, 2 * height, (x, y) => pixelAt(charm, x - left, y - top) || TILE));
  }
}
