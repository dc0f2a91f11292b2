import { pictureOf, pixelAt, type Picture } from '../../../../input/picture';
import { PORTRAIT_COLUMNS, PORTRAIT_ROWS } from '../../../../input/portraits';
import { moved } from '../../../../screen/keymap';
import type { Pen } from '../../../../screen/pen';
import { Frame } from '../../../../screen/widgets/frame';
import { Widget, type Size } from '../../../../screen/widgets/widget';
import type { Trophy } from '../../trophies';

/** How one kind of trophy looks. */
export interface Exhibit {
  /** The least cells of one trophy with its caption, in pixels and in letters. */
  readonly room: { readonly pixels: Size; readonly letters: Size };
  picture(name: string): Picture | undefined;
  portrait(name: string): readonly string[];
  caption(trophy: Trophy): readonly string[];
}

/** A trophy stands on a dark tile in every theme, and one that is not yet held is only its shadow there. */
const INK = { tile: 236, shadow: 239 };
const MYSTERY = ['  .---.  ', '      |  ', "    .-'  ", '    o    '];

class Tile extends Widget<Trophy> {
  constructor(
    parent: Widget<unknown>,
    private readonly exhibit: Exhibit,
  ) {
    super({ parent });
  }

  protected override paint(pen: Pen, trophy: Trophy): void {
    const [held, caption] = [trophy.times > 0, this.exhibit.caption(trophy)];
    const rows = pen.height - caption.length;
    const picture = this.screen.showsPixels ? this.exhibit.picture(trophy.name) : undefined;
    if (picture) {
      const [left, top] = [(pen.width - picture.width) >> 1, 2 * rows - picture.height];
      pen.picture(
        pictureOf(pen.width, 2 * pen.height, (x, y) => {
          const colour = pixelAt(picture, x - left, y - top);
          return colour ? (held ? colour : INK.shadow) : INK.tile;
        }),
      );
    } else {
      const art = held ? this.exhibit.portrait(trophy.name) : MYSTERY;
      pen.lines((pen.width - PORTRAIT_COLUMNS) >> 1, rows - PORTRAIT_ROWS, art, held ? 'two' : 'quiet');
    }
    caption.forEach((line, y) => {
      pen.run(0, rows + y, pen.width, ' ', 'plain');
      pen.centred(rows + y, line, held && y === 0 ? 'strong' : 'quiet');
    });
  }
}

/** Trophies in rows, as many as fit. */
export class Shelves extends Frame<string> {
  private readonly tiles: Tile[] = [];
  /** The index of the first trophy in view. */
  private first = 0;
  /** `down` of the `rows` are in view. */
  private shape = { across: 1, down: 1, rows: 1 };

  constructor(
    parent: Widget,
    private readonly exhibit: Exhibit,
  ) {
    super({ parent });
  }

  get scrolls(): boolean {
    return !this.hidden && this.shape.rows > this.shape.down;
  }

  /** With the border, for so many trophies in so many columns. */
  heightFor(trophies: number, columns: number): number {
    return Math.ceil(trophies / this.across(columns - this.iwidth)) * this.room.height + this.iheight;
  }

  scrollBy(key: string): void {
    const { across, down, rows } = this.shape;
    this.first = across * moved(this.first / across, key, rows - down + 1, down);
  }

  setTrophies(trophies: readonly Trophy[]): void {
    const [{ width, height }, { room }] = [this.pen, this];
    const rows = Math.ceil(trophies.length / this.across(width));
    const across = Math.ceil(trophies.length / rows);
    const down = Math.max(1, Math.min(rows, Math.floor(height / room.height)));
    const first = (this.first = across * Math.min(Math.floor(this.first / across), rows - down));
    const shown = trophies.slice(first, first + down * across);
    const [pitch, step] = [Math.floor((width + 1) / across), Math.floor(height / down)];
    const margin = (width + 1 - pitch * across) >> 1;
    this.shape = { across, down, rows };
    while (this.tiles.length < shown.length) this.tiles.push(new Tile(this, this.exhibit));
    this.tiles.forEach((tile, index) => {
      const trophy = shown[index];
      const left = margin + (index % across) * pitch;
      const top = Math.floor(index / across) * step + ((step - room.height) >> 1);
      tile.showIf(trophy);
      if (trophy) tile.place({ left, top, width: pitch - 1, height: room.height }).setData(trophy);
    });
    this.setData(this.scrolls ? ` ${first + 1} to ${first + shown.length} ` : '');
  }

  protected override paint(pen: Pen, place: string): void {
    pen.textRight(pen.width, pen.height, place, 'quiet');
  }

  private get room(): Size {
    return this.exhibit.room[this.screen.showsPixels ? 'pixels' : 'letters'];
  }

  private across(columns: number): number {
    return Math.max(1, Math.floor((columns + 1) / (this.room.width + 1)));
  }
}
