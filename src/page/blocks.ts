// xterm.js draws blocks and lines from the font, and in most fonts they do not quite fill a cell, which shows as
// seams in a picture and gaps in a frame. So they and the blanks are painted again, on whole pixels of the display.
import type { IBufferCell, Terminal } from '@xterm/xterm';
import { PALETTE, THEME } from './palette';

/** The inked part of a cell, in eighths. */
type Shape = readonly [top: number, right: number, bottom: number];

const BLANK: Shape = [0, 0, 0];
const SHADE = '░';
const SHADE_OPACITY = 0.3;
const SHAPES: ReadonlyMap<string, Shape> = new Map<string, Shape>([
  ['', BLANK],
  [' ', BLANK],
  ['▀', [0, 8, 4]],
  [SHADE, [0, 8, 8]],
  ...[...'▁▂▃▄▅▆▇█'].map((block, index) => [block, [7 - index, 8, 8]] as const),
  ...[...'▏▎▍▌▋▊▉'].map((block, index) => [block, [0, index + 1, 8]] as const),
]);

/** Which sides of a cell a line joins: -1 is left or up, and 1 right or down. */
type Line = readonly [across: readonly number[], down: readonly number[], rounded?: boolean];

const LINES: ReadonlyMap<string, Line> = new Map<string, Line>([
  ['─', [[-1, 1], []]],
  ['│', [[], [-1, 1]]],
  ...[...'┌┐└┘╭╮╰╯'].map((corner, at) => [corner, [[at & 1 ? -1 : 1], [at & 2 ? -1 : 1], at > 3]] as const),
]);
const CELL_WIDTHS_A_LINE = 9;

interface Edges {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** `weight` is a whole number of pixels. */
function strokeLine(context: CanvasRenderingContext2D, line: Line, cell: Edges, weight: number): void {
  const [across, down, rounded] = line;
  const middle = (from: number, to: number): number => Math.round((from + to - weight) / 2) + weight / 2;
  const [x, y] = [middle(cell.left, cell.right), middle(cell.top, cell.bottom)];
  const [from, to] = [
    ...across.map((side) => [side < 0 ? cell.left : cell.right, y] as const),
    ...down.map((side) => [x, side < 0 ? cell.top : cell.bottom] as const),
  ];
  context.lineWidth = weight;
  context.beginPath();
  context.moveTo(...from!);
  context.arcTo(x, y, ...to!, rounded ? Math.abs(from![0] - x) : 0);
  context.lineTo(...to!);
  context.stroke();
}

function coloursOf(cell: IBufferCell): [ink: string, paper: string] {
  const ink = cell.isFgPalette() ? PALETTE[cell.getFgColor()]! : THEME.foreground;
  const paper = cell.isBgPalette() ? PALETTE[cell.getBgColor()]! : THEME.background;
  return cell.isInverse() ? [paper, ink] : [ink, paper];
}

function paintRow(terminal: Terminal, context: CanvasRenderingContext2D, y: number): void {
  const { width, height } = context.canvas;
  const across = (eighths: number): number => Math.round((eighths * width) / (8 * terminal.cols));
  const down = (eighths: number): number => Math.round(((8 * y + eighths) * height) / (8 * terminal.rows));
  const fill = (colour: string, x: number, [top, right, bottom]: Shape): void => {
    context.fillStyle = colour;
    context.fillRect(
      across(8 * x),
      down(top),
      across(8 * x + right) - across(8 * x),
      down(bottom) - down(top),
    );
  };
  const weight = Math.max(1, Math.round(across(8) / CELL_WIDTHS_A_LINE));
  const buffer = terminal.buffer.active;
  const line = buffer.getLine(buffer.viewportY + y);
  const cell = buffer.getNullCell();
  context.clearRect(0, down(0), width, down(8) - down(0));
  for (let x = 0; line?.getCell(x, cell); x++) {
    // The second cell of a wide character has no width, and no character of its own.
    const shape = cell.getWidth() === 1 && SHAPES.get(cell.getChars());
    const joins = LINES.get(cell.getChars());
    if (!shape && !joins) continue;
    const [ink, paper] = coloursOf(cell);
    fill(paper, x, [0, 8, 8]);
    if (cell.getChars() === SHADE) context.globalAlpha = SHADE_OPACITY;
    if (shape && shape !== BLANK) fill(ink, x, shape);
    context.globalAlpha = 1;
    if (!joins) continue;
    context.strokeStyle = ink;
    const edges = { left: across(8 * x), top: down(0), right: across(8 * x + 8), bottom: down(8) };
    strokeLine(context, joins, edges, weight);
  }
}

/** `grid` is the element that the terminal's cells fill. `surround` takes the colour of the screen's paper. */
export function paintBlocks(terminal: Terminal, grid: HTMLElement, surround: HTMLElement): void {
  const canvas = grid.appendChild(document.createElement('canvas'));
  const context = canvas.getContext('2d')!;
  terminal.onRender(({ start, end }) => {
    const width = Math.round(grid.offsetWidth * devicePixelRatio);
    const height = Math.round(grid.offsetHeight * devicePixelRatio);
    const resized = width !== canvas.width || height !== canvas.height;
    if (resized) Object.assign(canvas, { width, height });
    for (let y = resized ? 0 : start; y <= (resized ? terminal.rows - 1 : end); y++)
      paintRow(terminal, context, y);
    const corner = terminal.buffer.active.getLine(terminal.rows - 1)?.getCell(0);
    if (corner) surround.style.background = coloursOf(corner)[1];
  });
}
