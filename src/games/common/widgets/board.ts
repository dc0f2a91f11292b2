import type { Pen } from '../../../screen/pen';
import type { Style } from '../../../screen/theme';
import { Bar } from '../../../screen/widgets/bars';
import { Frame } from '../../../screen/widgets/frame';
import { Caption, Log } from '../../../screen/widgets/text';
import { Widget, type WidgetOptions } from '../../../screen/widgets/widget';
import { EXIT_CELL, type Board, type Tile } from '../board/board';
import { TILE_STYLES, Tiles } from './tiles';

export type Meanings = readonly (readonly [Tile, meaning: string])[];

export class Legend extends Widget<Meanings> {
  protected override paint(pen: Pen, meanings: Meanings): void {
    meanings.forEach(([tile, meaning], y) => {
      pen.run(0, y, 1, tile, TILE_STYLES[tile]);
      pen.text(2, y, meaning, 'quiet');
    });
  }
}

/** How far along the path a cell is, as a bar and in figures. */
export class Progress extends Bar {
  constructor(options: WidgetOptions) {
    super({ height: 1, padding: { right: 8 }, ...options });
  }

  setCell(cell: number, style: Style): void {
    this.setData({ fraction: cell / EXIT_CELL, style, figure: `${cell}/${EXIT_CELL}` });
  }
}

const LEAST_SIDE = 33;
const LEAST_LOG = 5;
const TALL_LOG = 9;

/** The board, room for panels beside it, and the log beneath. The board grows with the window. */
export class BoardLayout extends Widget {
  private readonly frame = new Frame({ parent: this, title: 'Wonderland' });
  readonly tiles: Tiles;
  readonly caption = new Caption({ parent: this.frame, bottom: -1, height: 1, align: 'center' });
  readonly side = new Widget({ parent: this });
  readonly log = new Log({ parent: this });

  constructor(options: WidgetOptions, board: Board) {
    super(options);
    this.tiles = new Tiles({ parent: this.frame }, board);
  }

  /** A side that is given a width keeps at least that, and the whole height. */
  layOut(sideWidth?: number): void {
    const room = this.pen;
    const { iwidth, iheight } = this.frame;
    const grid = this.tiles.spreadOver({
      width: room.width - (sideWidth ?? LEAST_SIDE) - iwidth,
      height: room.height - LEAST_LOG - iheight,
    });
    const [width, height] = [grid.width + iwidth, grid.height + iheight];
    this.frame.place({ width, height });
    // A tall log leaves the room at its side to the panels.
    const tall = sideWidth !== undefined || room.height - height >= TALL_LOG;
    this.side.place({ left: width, height: tall ? room.height : height });
    this.log.place({ top: height, width: tall ? width : room.width });
  }
}
