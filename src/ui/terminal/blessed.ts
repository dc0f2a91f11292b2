// The one place that touches blessed and blessed-contrib, whose insides have no types.
import type { Look } from '../theme';

const Screen: any = require('blessed/lib/widgets/screen');

// Left alone, every screen joins a global list and installs signal and exception handlers that exit the process.
Screen.bind = (): void => undefined;

const DEFAULT_COLOR = 0x1ff;
const BOLD = 1;
const INVERSE = 8;

export function moveTo(row: number, column: number): string {
  return `\x1b[${row + 1};${column + 1}H`;
}

/**
 * Stands in for blessed's Program, which reads terminfo from disk by a name that a client supplies, runs
 * `tmux -V`, and takes over the input. Every terminal in use understands this much ANSI.
 */
function ansiProgram(cols: number, rows: number, write: (text: string) => void): object {
  const nothing = (): string => '';
  const tput = {
    unicode: true,
    colors: 256,
    numbers: {},
    strings: {},
    bools: {},
    cup: moveTo,
    sc: nothing,
    rc: nothing,
  };
  return {
    cols,
    rows,
    tput,
    options: {},
    isAlt: true,
    cursorHidden: true,
    setupTput: nothing,
    on: nothing,
    clear: nothing,
    _write: write,
  };
}

function newScreen(columns: number, rows: number, write: (text: string) => void): any {
  const screen = new Screen({ program: ansiProgram(columns, rows, write) });
  screen.alloc();
  return screen;
}

export function attributeOf({ fg, bg, bold, inverse }: Look): number {
  const flags = (bold ? BOLD : 0) | (inverse ? INVERSE : 0);
  return (flags << 18) | ((fg ?? DEFAULT_COLOR) << 9) | (bg ?? DEFAULT_COLOR);
}

/**
 * A blessed screen whose cells are set directly, which is many times cheaper than content with tags. It holds only
 * the cells that are to be sent: all others are one shared cell, which blessed finds unchanged. Two arrays for
 * each cell would be most of a player's memory on the server, and slow to walk and to collect.
 */
export class CellScreen {
  private readonly screen: any;
  private readonly unchanged: Cell = [-1, ''];
  private output = '';

  constructor(columns: number, rows: number) {
    const grid = (): Cell[][] =>
      Array.from({ length: rows }, () => Array<Cell>(columns).fill(this.unchanged));
    this.screen = new Screen({ program: ansiProgram(columns, rows, (text) => (this.output += text)) });
    this.screen.lines = grid();
    this.screen.olines = grid();
  }

  /** Has a cell sent by the next `draw`. */
  set(x: number, y: number, attribute: number, text: string): void {
    const line = this.screen.lines[y];
    line[x] = [attribute, text];
    line.dirty = true;
    this.screen.olines[y][x] = [-1, ''];
  }

  /** What to send to bring the terminal up to date. */
  draw(): string {
    const { lines, olines } = this.screen as Record<'lines' | 'olines', (Cell[] & { dirty?: boolean })[]>;
    const sent = lines.filter((line) => line.dirty).concat(olines.filter((_, y) => lines[y]?.dirty));
    this.output = '';
    this.screen.draw(0, lines.length - 1);
    for (const line of sent) line.fill(this.unchanged);
    return this.output;
  }
}

type Cell = [attribute: number, character: string];

/** Renders a blessed-contrib widget on a screen of its own, from which its cells go onto the themed canvas. */
function renderWidget(
  Widget: any,
  width: number,
  height: number,
  options: object,
  fill: (widget: any) => void,
): Cell[][] {
  const screen = newScreen(width, height, () => undefined);
  const widget = new Widget({ screen, width, height, ...options });
  screen.append(widget);
  fill(widget);
  screen.render();
  return screen.lines as Cell[][];
}

function textOf(row: readonly Cell[]): string {
  return row.map(([, character]) => character).join('');
}

/** A table's heading line and then its rows. Cells must be the program's own text: the widget reads tags in them. */
export function tableLines(
  headers: readonly string[],
  data: readonly string[][],
  columnWidth: readonly number[],
  width: number,
): string[] {
  const Table = require('blessed-contrib/lib/widget/table');
  const options = { columnWidth, columnSpacing: 3, interactive: false, border: 'line', wrap: false };
  const lines = renderWidget(Table, width + 4, data.length + 5, options, (table) =>
    table.setData({ headers, data }),
  );
  const inner = lines.slice(1, -1).map((row) => textOf(row.slice(1, -1)));
  return inner
    .filter((line) => line.trim() !== '')
    .map((line, index) => line.slice(index === 0 ? 0 : 1).trimEnd());
}

/** Which columns of a gauge are filled. The widget shows that by colour alone. */
export function gaugeColumns(fraction: number, width: number): boolean[] {
  const Gauge = require('blessed-contrib/lib/widget/gauge');
  const lines = renderWidget(Gauge, width + 4, 6, { showLabel: false }, (gauge) =>
    gauge.setPercent(fraction),
  );
  return (lines[2] ?? [])
    .slice(1, width + 1)
    .map(([attribute]) => fraction > 0 && (attribute & DEFAULT_COLOR) !== DEFAULT_COLOR);
}

/** A line through points from (0, 0), bottom left, to (1, 1), as rows of braille. */
export function lineChartRows(
  points: readonly (readonly [number, number])[],
  width: number,
  height: number,
): string[] {
  // The line widget is this canvas plus fixed margins, which would take half of a chart at 80×24.
  const Canvas = require('blessed-contrib/lib/widget/canvas');
  const lines = renderWidget(Canvas, width + 6, height, { wrap: false }, ({ ctx }) => {
    ctx.beginPath();
    for (const [x, y] of points)
      ctx.lineTo(Math.round(x * (width * 2 - 1)), Math.round((1 - y) * (height * 4 - 1)));
    ctx.stroke();
  });
  return lines.map((row) => textOf(row.slice(0, width)));
}
