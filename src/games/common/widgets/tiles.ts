import type { Target } from '../../../screen/mouse';
import type { Pen } from '../../../screen/pen';
import type { Style } from '../../../screen/theme';
import { Widget, type Size, type WidgetOptions } from '../../../screen/widgets/widget';
import { columnOf, COLUMNS, rowOf, ROWS, Tile, tileAt, type Board } from '../board/board';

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

/** How a board is spread over the screen. */
interface Grid extends Size {
  /** The columns and the rows from one cell to the next. */
  readonly across: number;
  readonly down: number;
  /** Whether items stand in boxes three rows high, and tokens are as large. */
  readonly boxed: boolean;
}

function gridOf(across: number, down: number, boxed: boolean): Grid {
  const [width, height] = [(COLUMNS - 1) * across + (boxed ? 9 : 5), (ROWS - 1) * down + (boxed ? 3 : 1)];
  return { across, down, boxed, width, height };
}

/** The largest that fits. A cell is about twice as high as it is wide, and the grid keeps near that shape. */
function gridIn({ width, height }: Size): Grid {
  const fitting = (boxed: boolean): Grid => {
    const bare = gridOf(0, 0, boxed);
    const most = Math.floor((width - bare.width) / (COLUMNS - 1));
    const down = Math.max(1, Math.min(Math.floor((height - bare.height) / (ROWS - 1)), most - 1));
    return gridOf(Math.min(most, 2 * down + (most > 4 && down === 1 ? 2 : 1)), down, boxed);
  };
  const large = fitting(true);
  return large.down >= 3 && large.across >= 6 ? large : fitting(false);
}

/** Text over the tiles, starting `offset` columns from a cell. A `solid` one is as high as a box. */
export type Piece = readonly [cell: number, offset: number, text: string, style: Style, solid?: boolean];

export type Token = readonly [symbol: string, style: Style];

/** The tiles and the path between them. Its data is what stands on them. */
export class Tiles extends Widget<readonly Piece[]> {
  private grid = gridOf(2, 1, false);
  private targets: { cells: readonly number[]; name: string; chosen: number } = {
    cells: [],
    name: '',
    chosen: 0,
  };

  constructor(
    options: WidgetOptions,
    private readonly board: Board,
  ) {
    super(options);
  }

  /** Takes the size of the largest grid that fits the room, and returns it. */
  spreadOver(room: Size): Size {
    const { width, height } = (this.grid = gridIn(room));
    this.place({ width, height });
    return this.grid;
  }

  /** Players on a cell, side by side. */
  tokens(cell: number, tokens: readonly Token[]): Piece[] {
    const { across, boxed } = this.grid;
    const margin = boxed ? '  ' : across > 3 ? ' ' : '';
    return tokens.map(([symbol, style], index) => {
      const [before, after] = [index === 0 ? margin : '', index === tokens.length - 1 ? margin : ''];
      return [cell, index - before.length, before + symbol + after, style, boxed];
    });
  }

  /** Any number of players on a cell. Those that do not fit become a `+`. With `pointed`, the first gets a `>`. */
  crowd(cell: number, tokens: readonly Token[], pointed: boolean): Piece[] {
    const { across, boxed } = this.grid;
    const room = Math.max(2, Math.min(across - 1, boxed ? 7 : 4));
    const shown = tokens.length > room ? [...tokens.slice(0, room - 1), ['+', 'mark'] as const] : tokens;
    const first = -((shown.length - 1) >> 1);
    const pieces =
      shown.length === 1
        ? this.tokens(cell, shown)
        : shown.map(([symbol, style], index): Piece => [cell, first + index, symbol, style, boxed]);
    return pointed ? [...pieces, [cell, (pieces[0]?.[1] ?? 0) - 1, '>', 'strong']] : pieces;
  }

  /**
   * Puts the chosen cell in square brackets and any other in round ones. In the smallest grid two neighbours have one
   * column between them, which goes to the chosen cell's bracket.
   */
  marks(cells: readonly number[], chosen: number | undefined): Piece[] {
    const { across, boxed } = this.grid;
    const picked = cells[chosen ?? -1];
    const touches = (cell: number, side: -1 | 1): boolean =>
      across < 3 &&
      cells.some((other) => rowOf(other) === rowOf(cell) && columnOf(other) === columnOf(cell) + side);
    return cells.map((cell): Piece => {
      const tile = tileAt(this.board, cell);
      if (cell === picked)
        return boxed ? [cell, -2, ` [${tile}] `, 'mark', true] : [cell, -1, `[${tile}]`, 'mark'];
      const [open, close] = [touches(cell, -1) ? '' : '(', touches(cell, 1) ? '' : ')'];
      return [cell, -open.length, open + tile + close, 'two'];
    });
  }

  /** A click on one of these cells, or on its mark, is the target of this name with the cell's place in the list. */
  setTargets(cells: readonly number[], name: string, chosen = 0): void {
    this.targets = { cells, name, chosen };
  }

  override targetAt(x: number, y: number): Target | undefined {
    const { cells, name, chosen } = this.targets;
    const { xi, yi } = this.pen.bounds;
    const reach = this.grid.boxed ? 2 : 1;
    const distances = cells.map((cell) =>
      Math.abs(y - yi - this.yOf(rowOf(cell))) < reach
        ? Math.abs(x - xi - this.xOf(columnOf(cell)))
        : Infinity,
    );
    const least = Math.min(...distances);
    if (least > reach) return undefined;
    return { name, index: distances[chosen] === least ? chosen : distances.indexOf(least) };
  }

  protected override paint(pen: Pen, pieces: readonly Piece[]): void {
    for (let y = 0; y < pen.height; y++) this.paintLine(pen, y);
    this.repair(pen, pieces, []);
  }

  protected override repair(pen: Pen, pieces: readonly Piece[], before: readonly Piece[]): void {
    const uncovered = new Set<number>();
    for (const piece of before) {
      if (
        pieces.some((other) => other[0] === piece[0] && other.every((part, index) => part === piece[index]))
      )
        continue;
      const middle = this.yOf(rowOf(piece[0]));
      for (const y of piece[4] ? [middle - 1, middle, middle + 1] : [middle]) uncovered.add(y);
    }
    for (const y of uncovered) {
      pen.run(0, y, pen.width, ' ', 'plain');
      this.paintLine(pen, y);
    }
    for (const [cell, offset, text, style, solid] of pieces) {
      const [x, y] = [this.xOf(columnOf(cell)) + offset, this.yOf(rowOf(cell))];
      pen.text(x, y, text, style);
      if (solid) for (const edge of [y - 1, y + 1]) pen.run(x, edge, text.length, ' ', style);
    }
  }

  private xOf(column: number): number {
    return (this.grid.boxed ? 4 : 2) + column * this.grid.across;
  }

  private yOf(row: number): number {
    return (this.grid.boxed ? 1 : 0) + row * this.grid.down;
  }

  private paintLine(pen: Pen, y: number): void {
    const along = (y - this.yOf(0)) / this.grid.down;
    const [row, nearest] = [Math.floor(along), Math.abs(Math.round(along))];
    const rightward = row % 2 === 0;
    const [entry, exit] = rightward ? [0, pen.width - 1] : [pen.width - 1, 0];
    if (row >= 0 && row < ROWS - 1) pen.run(exit, y, 1, along > row ? '│' : rightward ? '╮' : '╭', 'frame');
    if (along === row && row > 0) pen.run(entry, y, 1, rightward ? '╰' : '╯', 'frame');
    if (along === row) this.paintPath(pen, row);
    if (this.grid.boxed) this.paintBoxes(pen, nearest, y);
  }

  private paintPath(pen: Pen, row: number): void {
    const [y, { across }] = [this.yOf(row), this.grid];
    this.board[row]?.forEach((tile, column) => {
      const x = this.xOf(column);
      pen.run(x, y, 1, tile, TILE_STYLES[tile]);
      if (across <= 3 || column === COLUMNS - 1) return;
      pen.run(x + 2, y, across - 3, column % 5 === 4 ? ' ' : '─', 'faint');
      if (column % 5 === 4) pen.run(x + (across >> 1), y, 1, row % 2 === 0 ? '›' : '‹', 'frame');
    });
  }

  /** The part of a row's boxes that lies on one line of the screen. */
  private paintBoxes(pen: Pen, row: number, y: number): void {
    this.board[row]?.forEach((tile, column) => {
      const box = tile === Tile.exit ? ['     ', `  ${tile}  `, '     '] : ['╭───╮', `│ ${tile} │`, '╰───╯'];
      const line = box[y - this.yOf(row) + 1];
      if (line && tile !== Tile.path) pen.text(this.xOf(column) - 2, y, line, TILE_STYLES[tile]);
    });
  }
}
