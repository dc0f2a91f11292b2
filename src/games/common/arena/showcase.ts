import { PORTRAIT_COLUMNS } from '../../../input/portraits';
import type { Pen } from '../../../screen/pen';
import { Widget, type Size } from '../../../screen/widgets/widget';
import type { Gallery, Side } from './gallery';
import { LineUp, type Sides } from './line-up';
import { BESIDE_PORTRAIT, portraitTop } from './panels';
import { SPRITE_SIDE } from './sprite';

/** The cells that one sprite takes at its smallest. */
export const SPRITE_ROOM: Size = { width: SPRITE_SIDE, height: SPRITE_SIDE / 2 };

interface Face {
  readonly art: readonly string[];
  readonly side: Side;
}

class PortraitRow extends Widget<readonly Face[]> {
  protected override paint(pen: Pen, portraits: readonly Face[]): void {
    const left = (pen.width - (portraits.length - 1) * BESIDE_PORTRAIT - PORTRAIT_COLUMNS) >> 1;
    portraits.forEach(({ art, side }, place) =>
      pen.lines(left + place * BESIDE_PORTRAIT, portraitTop(pen), art, side === 'hero' ? 'one' : 'two'),
    );
  }
}

/** One fighter or several, standing still: as sprites where they can be shown and have room, or else as portraits. */
export class Showcase extends Widget {
  private readonly portraits = new PortraitRow({ parent: this });
  private lineUp: LineUp | undefined;

  /** Keep a gallery for as long as its campaign is shown: with a new one, everything is drawn again. */
  setFighters(gallery: Gallery, sides: Sides): void {
    if (this.lineUp?.gallery !== gallery) {
      this.lineUp?.destroy();
      this.lineUp = new LineUp({ parent: this }, gallery);
      this.clearPos();
    }
    const { width, height } = this.pen;
    const inPixels =
      gallery.fits(this.screen) && width >= this.lineUp.leastColumns(sides) && height >= SPRITE_ROOM.height;
    this.lineUp.showIf(inPixels)?.setData(sides);
    if (!this.portraits.showIf(!inPixels)) return;
    const portrait = (name: string, side: Side): Face => ({ art: gallery.portrait(name, side), side });
    const hero = sides.hero ? [portrait(sides.hero.name, 'hero')] : [];
    const room = Math.max(0, Math.floor((width + 2) / BESIDE_PORTRAIT) - hero.length);
    const enemies = sides.enemies.slice(0, room).map(({ name }) => portrait(name, 'enemy'));
    this.portraits.setData([...hero, ...enemies.reverse()]);
  }
}
