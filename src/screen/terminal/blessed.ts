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
 * `tmux -V`, and takes over the input. It moves no cursor: `CellScreen` does, in ANSI that every terminal knows.
 */
function ansiProgram(cols: number, rows: number, write: (text: string) => void): object {
  const nothing = (): string => '';
  const tput = {
    unicode: true,
    colors: 256,
    numbers: {},
    strings: {},
    bools: {},
    cup: nothing,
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
 * A blessed screen that is given changed cells directly, which is many times cheaper than content with tags. Neighbours
 * of one look go in as one cell, led by its own cursor movement. A full grid of blessed's cells would be most of a
 * player's memory on the server, and walking it would make half of the server's garbage.
 */
export class CellScreen {
  private readonly screen: any;
  private rows: Cell[][] = [];
  private readonly cursor = { x: -1, y: -1 };
  private output = '';

  constructor(columns: number, rows: number) {
    this.screen = new Screen({ program: ansiProgram(columns, rows, (text) => (this.output += text)) });
  }

  /** Has a cell sent by the next `draw`. Cells must come in reading order. */
  set(x: number, y: number, attribute: number, text: string): void {
    const { rows, cursor } = this;
    if (y !== cursor.y) rows.push([]);
    const row = rows[rows.length - 1] ?? [];
    const last = row[row.length - 1];
    const placed = last && x === cursor.x ? text : moveTo(y, x) + text;
    if (last?.[0] === attribute) last[1] += placed;
    else row.push([attribute, placed]);
    cursor.x = x + 1;
    cursor.y = y;
  }

  /** What to send to bring the terminal up to date. */
  draw(): string {
    const { screen, rows } = this;
    screen.lines = rows.map((row) => Object.assign(row, { dirty: true }));
    screen.olines = rows.map((row) => row.map((): Cell => [-1, '']));
    screen.draw(0, rows.length - 1);
    const { output } = this;
    screen.lines = screen.olines = this.rows = [];
    this.cursor.y = -1;
    this.output = '';
    return output;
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
