import type { Picture } from '../../../../src/input/picture';
import { PNG } from 'pngjs';
import { Gallery, type ArtSources } from '../../../../src/games/common/arena/gallery';
import { Display } from '../../../../src/screen/terminal/blessed';
import { profileOf } from '../../../../src/screen/terminal/profile';
import { Widget } from '../../../../src/screen/widgets/widget';
import { Emulator } from '../../../support/emulator';
import { testSession } from '../../../support/seat';

/** Each letter is a colour of xterm's palette, and its number there. A dot is transparent. */
export const PAINTS = {
  r: { rgba: 0xff0000ff, number: 196 },
  b: { rgba: 0x0000ffff, number: 21 },
  g: { rgba: 0x00ff00ff, number: 46 },
  m: { rgba: 0xff00ffff, number: 201 },
  w: { rgba: 0xffffffff, number: 231 },
  '.': { rgba: 0, number: 0 },
};
type Paint = keyof typeof PAINTS;

export function pngOf(width: number, height: number, paintAt: (x: number, y: number) => Paint) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++)
    png.data.writeUInt32BE(PAINTS[paintAt(at % width, Math.floor(at / width))].rgba, 4 * at);
  return PNG.sync.write(png);
}

export const block = (paint: Paint, side = 16) => pngOf(side, side, () => paint);

export async function galleryOf(sources: ArtSources = {}) {
  return new Gallery({ session: await testSession({}, () => undefined) }, sources);
}

/** A bare terminal for one widget. `draw` sends the next frame. */
export function mount(columns: number, rows: number, ascii = false) {
  const display = new Display(profileOf({ TERM: 'xterm-256color', LANG: 'C.UTF-8' }));
  const [parent, terminal] = [new Widget({ parent: display }), new Emulator(columns, rows)];
  display.reset(columns, rows, 'dark', ascii);
  return { parent, draw: () => (terminal.write(display.nextFrame()), terminal) };
}

/** The screen's colours, two pixels to a cell. The terminal's own background is -1. */
export function pixelsOf(screen: Emulator) {
  const { cols, rows } = screen.terminal;
  return Array.from({ length: 2 * rows }, (_, y) =>
    Array.from({ length: cols }, (_, x) => {
      const cell = screen.cell(x, y >> 1);
      return cell.getChars() === (y % 2 ? '▄' : '▀') ? cell.getFgColor() : cell.getBgColor();
    }),
  );
}

/** The rectangle of pixels that holds all of one colour. */
export function boxOf(screen: Emulator, colour: number) {
  const rows = pixelsOf(screen).flatMap((row, y) => (row.includes(colour) ? [{ row, y }] : []));
  if (rows.length === 0) return undefined;
  const left = Math.min(...rows.map(({ row }) => row.indexOf(colour)));
  const right = Math.max(...rows.map(({ row }) => row.lastIndexOf(colour)));
  return { left, top: rows[0].y, width: right + 1 - left, height: rows.at(-1)!.y + 1 - rows[0].y };
}

export const lookOf = ({ width, pixels }: Picture) => `${width}:${pixels.join()}`;
