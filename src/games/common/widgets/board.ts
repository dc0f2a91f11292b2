import type { Line } from '../../../engine/step';
import type { Canvas, Rect } from '../../../screen/canvas';
import type { Style } from '../../../screen/theme';
import { drawBar } from '../../../screen/widgets/bars';
import { columnOf, COLUMNS, EXIT_CELL, rowOf, ROWS, Tile, tileAt, type Board } from '../board/board';

const TILE_STYLES: Readonly<Record<Tile, Style>> = {
  [Tile.entrance]: 'strong',
  [Tile.exit]: 'mark',
  [Tile.path]: 'faint',
  [Tile.life]: 'bad',
  [Tile.poison]: 'poison',
  [Tile.trap]: 'trap',
  [Tile.ladder]: 'ladder',
  [Tile.monster]: 'poison',
};

export type Legend = readonly (readonly [Tile, meaning: string])[];

export function drawLegend(canvas: Canvas, x: number, y: number, legend: Legend): void {
  legend.forEach(([tile, meaning], row) => {
    canvas.run(x, y + row, 1, tile, TILE_STYLES[tile]);
    canvas.text(x + 2, y + row, meaning, 'quiet');
  });
}

/** How far along the path a cell is, as a bar and in figures. */
export function drawProgress(
  canvas: Canvas,
  x: number,
  y: number,
  width: number,
  cell: number,
  style: Style,
): void {
  drawBar(canvas, x, y, width - 8, cell / EXIT_CELL, style);
  canvas.textRight(x + width, y, `${cell}/${EXIT_CELL}`, 'quiet');
}

const LEAST_SIDE = 33;
const LEAST_LOG = 5;

/** Where the board, the panels beside it and the log go. Cells move apart as the window grows. */
export class BoardLayout {
  readonly frame: Rect;
  readonly side: Rect;
  readonly log: Rect;
  private readonly across: number;
  private readonly down: number;

  constructor(
    private readonly canvas: Canvas,
    { x, y, width, height }: Rect,
  ) {
    const most = Math.floor((width - LEAST_SIDE - 9) / (COLUMNS - 1));
    this.down = Math.max(1, Math.min(Math.floor((height - LEAST_LOG - 3) / (ROWS - 1)), most - 1));
    this.across = Math.min(most, 2 * this.down + 1 + (width >= 140 && this.down === 1 ? 1 : 0));
    this.frame = { x, y, width: (COLUMNS - 1) * this.across + 9, height: (ROWS - 1) * this.down + 3 };
    this.side = { x: x + this.frame.width, y, width: width - this.frame.width, height: this.frame.height };
    this.log = { x, y: y + this.frame.height, width, height: height - this.frame.height };
  }

  drawBoard(board: Board, title: string): void {
    const { canvas, frame, across, down } = this;
    canvas.box(frame, title);
    const [left, right] = [frame.x + 2, frame.x + frame.width - 3];
    board.forEach((tiles, row) => {
      const y = frame.y + 1 + row * down;
      if (across > 3) this.drawTrack(y, row);
      tiles.forEach((tile, column) => canvas.run(left + 2 + column * across, y, 1, tile, TILE_STYLES[tile]));
      if (row === ROWS - 1) return;
      const [edge, bends] = row % 2 === 0 ? [right, '╮╯'] : [left, '╭╰'];
      canvas.run(edge, y, 1, bends.charAt(0), 'frame');
      for (let between = 1; between < down; between++) canvas.run(edge, y + between, 1, '│', 'frame');
      canvas.run(edge, y + down, 1, bends.charAt(1), 'frame');
    });
  }

  /** Draws players on a cell, side by side. */
  drawTokens(cell: number, tokens: readonly (readonly [symbol: string, style: Style])[]): void {
    const [x, y] = this.spotOf(cell);
    const [first, last] = [tokens[0], tokens.at(-1)];
    if (this.across > 3 && first && last) {
      this.canvas.run(x - 1, y, 1, ' ', first[1]);
      this.canvas.run(x + tokens.length, y, 1, ' ', last[1]);
    }
    tokens.forEach(([symbol, style], index) => this.canvas.run(x + index, y, 1, symbol, style));
  }

  /** Puts the chosen cell in square brackets and any other in round ones. */
  drawMarks(board: Board, cells: readonly number[], chosen: number | undefined): void {
    const chosenCell = cells[chosen ?? -1];
    for (const cell of new Set(cells)) {
      const [x, y] = this.spotOf(cell);
      const tile = tileAt(board, cell);
      // Neighbours would share the column between them, so the other is picked out without brackets.
      const cramped =
        this.across < 3 &&
        cells.some((other) => Math.abs(other - cell) === 1 && rowOf(other) === rowOf(cell));
      if (cell === chosenCell) this.canvas.text(x - 1, y, `[${tile}]`, 'mark');
      else if (cramped) this.canvas.run(x, y, 1, tile, 'tokenTwo');
      else this.canvas.text(x - 1, y, `(${tile})`, 'two');
    }
  }

  /** A few words in the board's bottom border. */
  drawCaption({ text, tone }: Line): void {
    const { canvas, frame } = this;
    canvas.centred(
      frame,
      frame.y + frame.height - 1,
      ` ${canvas.fit(text, frame.width - 6)} `,
      tone === 'plain' ? 'strong' : tone,
    );
  }

  private drawTrack(y: number, row: number): void {
    const { canvas, frame, across } = this;
    for (let column = 0; column < COLUMNS - 1; column++) {
      canvas.run(frame.x + 6 + column * across, y, across - 3, column % 5 === 4 ? ' ' : '─', 'faint');
      if (column % 5 === 4)
        canvas.run(frame.x + 4 + column * across + (across >> 1), y, 1, row % 2 === 0 ? '›' : '‹', 'frame');
    }
  }

  private spotOf(cell: number): [x: number, y: number] {
    return [this.frame.x + 4 + columnOf(cell) * this.across, this.frame.y + 1 + rowOf(cell) * this.down];
  }
}
