import type { Pen } from '../../../screen/pen';
import type { Style } from '../../../screen/theme';
import { Bar } from '../../../screen/widgets/bars';
import { Frame } from '../../../screen/widgets/frame';
import { Caption, Log } from '../../../screen/widgets/text';
import { Widget, type WidgetOptions } from '../../../screen/widgets/widget';
import { columnOf, COLUMNS, EXIT_CELL, rowOf, ROWS, Tile, tileAt, type Board } from '../board/board';

export const TILE_STYLES: Readonly<Record<Tile, Style>> = {
  [Tile.entrance]: 'strong',
  [Tile.exit]: 'mark',
  [Tile.path]: 'faint',
  [Tile.life]: 'bad',
  [Tile.poison]: 'poison',
  [Tile.trap]: 'trap',
  [Tile.ladder]: 'ladder',
  [Tile.monster]: 'poison',
};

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

/** Text over the tiles, starting `offset` columns from a cell. */
export type Piece = readonly [cell: number, offset: number, text: string, style: Style];

/** The tiles and the path between them, which move apart to fill the element. Its data is what stands on them. */
class Tiles extends Widget<readonly Piece[]> {
  constructor(
    options: WidgetOptions,
    private readonly board: Board,
  ) {
    super(options);
  }

  /** Players on a cell, side by side. */
  tokens(cell: number, tokens: readonly (readonly [symbol: string, style: Style])[]): Piece[] {
    const margin = acrossOf(this.pen) > 3 ? ' ' : '';
    return tokens.map(([symbol, style], index) => {
      const [before, after] = [index === 0 ? margin : '', index === tokens.length - 1 ? margin : ''];
      return [cell, index - before.length, before + symbol + after, style];
    });
  }

  /**
   * Puts the chosen cell in square brackets and any other in round ones. Neighbours may have just one column
   * between them. The chosen cell comes last, and so gets it.
   */
  marks(cells: readonly number[], chosen: number | undefined): Piece[] {
    const picked = cells[chosen ?? -1];
    const pieces = cells
      .filter((cell) => cell !== picked)
      .map((cell): Piece => [cell, -1, `(${tileAt(this.board, cell)})`, 'two']);
    return picked === undefined
      ? pieces
      : [...pieces, [picked, -1, `[${tileAt(this.board, picked)}]`, 'mark']];
  }

  protected override paint(pen: Pen, pieces: readonly Piece[]): void {
    for (let y = 0; y < pen.height; y++) this.paintRow(pen, y);
    this.repair(pen, pieces, []);
  }

  protected override repair(pen: Pen, pieces: readonly Piece[], before: readonly Piece[]): void {
    const [across, down] = [acrossOf(pen), downOf(pen)];
    for (const piece of before) {
      if (pieces.some((other) => other.every((part, index) => part === piece[index]))) continue;
      pen.run(0, rowOf(piece[0]) * down, pen.width, ' ', 'plain');
      this.paintRow(pen, rowOf(piece[0]) * down);
    }
    for (const [cell, offset, text, style] of pieces)
      pen.text(2 + columnOf(cell) * across + offset, rowOf(cell) * down, text, style);
  }

  private paintRow(pen: Pen, y: number): void {
    const [across, down] = [acrossOf(pen), downOf(pen)];
    const row = Math.floor(y / down);
    const rightward = row % 2 === 0;
    const [entry, exit] = rightward ? [0, pen.width - 1] : [pen.width - 1, 0];
    if (y % down > 0) return pen.run(exit, y, 1, '│', 'frame');
    if (row > 0) pen.run(entry, y, 1, rightward ? '╰' : '╯', 'frame');
    if (row < ROWS - 1) pen.run(exit, y, 1, rightward ? '╮' : '╭', 'frame');
    this.board[row]?.forEach((tile, column) => {
      const x = 2 + column * across;
      pen.run(x, y, 1, tile, TILE_STYLES[tile]);
      if (across <= 3 || column === COLUMNS - 1) return;
      pen.run(x + 2, y, across - 3, column % 5 === 4 ? ' ' : '─', 'faint');
      if (column % 5 === 4) pen.run(x + (across >> 1), y, 1, rightward ? '›' : '‹', 'frame');
    });
  }
}

/** The columns from one cell to the next. */
function acrossOf({ width }: { width: number }): number {
  return (width - 5) / (COLUMNS - 1);
}

function downOf({ height }: { height: number }): number {
  return (height - 1) / (ROWS - 1);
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

  layOut(): void {
    const room = this.pen;
    const most = Math.floor((room.width - LEAST_SIDE - 9) / (COLUMNS - 1));
    const down = Math.max(1, Math.min(Math.floor((room.height - LEAST_LOG - 3) / (ROWS - 1)), most - 1));
    const across = Math.min(most, 2 * down + 1 + (room.width >= 140 && down === 1 ? 1 : 0));
    const [width, height] = [(COLUMNS - 1) * across + 9, (ROWS - 1) * down + 3];
    this.frame.place({ width, height });
    // A tall log leaves the room at its side to the panels.
    const tall = room.height - height >= TALL_LOG;
    this.side.place({ left: width, height: tall ? room.height : height });
    this.log.place({ top: height, width: tall ? width : room.width });
  }
}
