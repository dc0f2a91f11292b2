// xterm.js draws block characters from the font, and in most fonts they do not quite fill a cell, which shows as
// seams in a picture. So blocks and blanks are painted again over its text, on whole pixels of the display.
import type { IBufferCell, Terminal } from '@xterm/xterm';
import { PALETTE, THEME } from './palette';

/** The inked part of a cell, in eighths. */
type Shape = readonly [top: number, right: number, bottom: number];

const BLANK: Shape = [0, 0, 0];
const SHAPES: ReadonlyMap<string, Shape> = new Map<string, Shape>([
  ['', BLANK],
  [' ', BLANK],
  ['▀', [0, 8, 4]],
  ...[...'▁▂▃▄▅▆▇█'].map((block, index) => [block, [7 - index, 8, 8]] as const),
  ...[...'▏▎▍▌▋▊▉'].map((block, index) => [block, [0, index + 1, 8]] as const),
]);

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
  const buffer = terminal.buffer.active;
  const line = buffer.getLine(buffer.viewportY + y);
  const cell = buffer.getNullCell();
  context.clearRect(0, down(0), width, down(8) - down(0));
  for (let x = 0; line?.getCell(x, cell); x++) {
    // The second cell of a wide character has no width, and no character of its own.
    const shape = cell.getWidth() === 1 && SHAPES.get(cell.getChars());
    if (!shape) continue;
    const [ink, paper] = coloursOf(cell);
    fill(paper, x, [0, 8, 8]);
    if (shape !== BLANK) fill(ink, x, shape);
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
