// The one file that loads blessed and blessed-contrib, and that works around their traps. Single files of blessed
// are loaded, and blessed-contrib on first use, because the whole of either would delay the first frame.
import { PassThrough, Writable } from 'node:stream';
import type { Widgets } from 'blessed';
import type { Picture } from '../../input/picture';
import type { ThemeName } from '../../storage/settings';
import { hasAgreedWidth } from '../../text/width';
import { looksOf, type Look, type Style } from '../theme';
import { holdsPixels, pixelCell, PixelWriter, sharedPixelCell, type Cell, type Slide } from './pixels';
import type { Profile } from './profile';

export type BoxOptions = Widgets.BoxOptions;
export type Coords = Widgets.PositionCoords;
export type Rendered = Widgets.Coords;

/** A box as @types/blessed has it, with the members that those types leave out or leave loose. */
export interface Box extends Widgets.BoxElement {
  screen: Display;
  children: Box[];
  style: Partial<Look> & { border?: Look };
  width: number;
  height: number;
  ileft: number;
  itop: number;
  iwidth: number;
  iheight: number;
  /** Called by blessed before the element is moved, resized, hidden or detached. */
  clearPos(): void;
  sattr(look: Look): number;
}

interface Screen extends Widgets.Screen {
  lines: (Cell[] & { dirty: boolean; unshared: boolean })[];
  /** What the terminal shows. */
  olines: Cell[][];
  dattr: number;
  program: any;
  tput: any;
  codeAttr(attribute: number): string;
}

export const Box: { new (options: BoxOptions): Box; prototype: Box } = require('blessed/lib/widgets/box');
const Screen: new (options: Widgets.IScreenOptions) => Screen = require('blessed/lib/widgets/screen');
const Element = require('blessed/lib/widgets/element');
const Program = require('blessed/lib/program');
const Tput = require('blessed/lib/tput');

// Trap: `bind` puts each screen and program on a global list, and installs signal and exception handlers that
// exit the process. Without the lists, an element that is given no screen throws instead of joining a stranger's.
Screen.bind = Program.bind = (): any => undefined;

// Trap: blessed looks TERM up on disk, by a name that an SSH client supplies. Every terminal gets this entry
// instead. It has no alternate character set, in which blessed would draw borders, and no relative moves.
const ANSI = new Tput({ forceUnicode: true });
ANSI.inject(
  ANSI.compile({
    name: 'ansi',
    names: ['ansi'],
    bools: {},
    numbers: { max_colors: 256 },
    strings: {
      clear_screen: '\x1b[m\x1b[H\x1b[2J',
      cursor_invisible: '\x1b[?25l',
      cursor_normal: '\x1b[?25h',
      enter_ca_mode: '\x1b[?1049h',
      exit_ca_mode: '\x1b[?1049l',
      exit_attribute_mode: '\x1b[m',
    },
  }),
);
// Compiled from terminfo, this one would make a sixth of each frame's garbage.
ANSI.cup = (row: number, column: number): string => `\x1b[${row + 1};${column + 1}H`;

const WRAP_AT_EDGE = '?7';
const MARK_PASTES = '?2004';
// Presses and the wheel, but no movement, in the form that reaches past column 223.
const REPORT_MOUSE = ['?1000', '?1006'];

/**
 * Sets an element's `lpos` as blessed's own `render` would, from its parent's. Trap: `atop` and `aleft` are wrong
 * for an element that is placed by `bottom` or `right` in a parent of a fixed size.
 */
export function locate(element: any): Coords {
  const [xi, yi] = [element._getLeft(true), element._getTop(true)];
  return (element.lpos = { xi, xl: xi + element._getWidth(true), yi, yl: yi + element._getHeight(true) });
}

// Trap: blessed makes two arrays for every cell of every screen: 0.25 MiB a player at 80×24 and 14 MiB in the largest
// window, all for the collector to walk. Here cells that look alike are one array. blessed's own `render` and `draw`
// change cells in place, so they are given copies first.
const { render } = Element.prototype;
Element.prototype.render = Element.prototype._render = function (): Rendered {
  if (this.screen instanceof Display) this.screen.unshare(this._getCoords(true));
  return render.call(this);
};

/**
 * A box that writes its own cells. Trap: every element keeps four listeners and its wrapped content, and tells all
 * its ancestors of each event. A screen has a hundred elements, and none of these has content or is listened to.
 */
export class CellBox extends Box {}
Object.assign(CellBox.prototype, { on() {}, emit() {}, setContent() {}, parseContent() {} });

// `draw` notes in these cells what it sends. New ones would be a sixth of a frame's garbage.
const NOTES: { readonly cell: [number, string]; x: number; y: number }[] = [];
/** By attribute, and then by character code. */
const SHARED_CELLS = new Map<number, Cell[]>();

function cellsOf(attribute: number): Cell[] {
  return SHARED_CELLS.get(attribute) ?? SHARED_CELLS.set(attribute, []).get(attribute)!;
}

function cellOf(attribute: number, character: string): Cell {
  if (holdsPixels(attribute)) return sharedPixelCell(attribute, character);
  // Past braille come whole scripts and emoji, too many to keep.
  if (character.length !== 1 || character.charCodeAt(0) > 0x28ff) return [attribute, character];
  return (cellsOf(attribute)[character.charCodeAt(0)] ??= [attribute, character]);
}

// A wide character that loses one cell loses the others too.
function blankWideBefore(line: Cell[], x: number): void {
  let start = x;
  while (line[start]![1] === '') start--;
  for (; start < x; start++) line[start] = [line[start]![0], ' '];
}

function blankWideFrom(line: Cell[], x: number): void {
  for (; x < line.length && line[x]![1] === ''; x++) line[x] = [line[x]![0], ' '];
}

function newProgram(write: (text: string) => void): any {
  const output = new Writable({ decodeStrings: false, write: (text, _, done) => (write(text), done()) });
  // Trap: blessed reports one Enter as two keys. Its input stays empty, and `KeyReader` reads the terminal.
  const input = new PassThrough();
  // Trap: where TMUX is set, each new program runs `tmux -V` and waits for it.
  const { TMUX } = process.env;
  delete process.env.TMUX;
  const program = new Program({ input, output, terminal: 'ansi', tput: false });
  if (TMUX !== undefined) process.env.TMUX = TMUX;
  // Trap: `setupTput` compiles the entry anew for each program, at over 400 KiB. These share one.
  program.setupTput = (): void => undefined;
  program.tput = Object.create(ANSI);
  const put =
    (_: object, name: string) =>
    (...args: number[]) =>
      program._write(ANSI[name](...args));
  program.put = new Proxy({}, { get: put });
  return program;
}

/** The blessed screen of one terminal. It writes to nobody: `nextFrame` and `lastFrame` return what to send. */
export class Display extends Screen {
  looks!: Record<Style, Look>;
  attributes!: Record<Style, number>;
  /** Counts the changes of size and of any element's place. */
  layout = 0;
  /** Where text is being typed. It lapses when the layout changes, or when its element is drawn without it. */
  caret: { readonly owner: Box; readonly layout: number; readonly x: number; readonly y: number } | undefined;
  private unsent = '';
  /** The rows that were given pixels since the last frame. */
  private readonly pixelRows = new Map<number, Slide[]>();
  private reportsMouse = false;
  /** The move that last put the cursor on show, if it is. */
  private cursorShown = '';

  constructor(private readonly profile: Profile) {
    const program = newProgram((text) => (this.unsent += text));
    // Trap: a new screen takes over the terminal at once, and on Windows runs `cls`, unless this is set.
    super({ program: Object.assign(program, { isAlt: true }) });
    Object.assign(program, { isAlt: false, useBuffer: false });
  }

  get ascii(): boolean {
    return !this.tput.unicode;
  }

  get showsPixels(): boolean {
    return this.profile.colors === 256 && !this.ascii;
  }

  /** Takes over the terminal if need be, and starts again from an empty one of this size and these looks. */
  reset(columns: number, rows: number, theme: ThemeName, ascii: boolean): void {
    const { program, profile } = this;
    if (!program.isAlt) {
      program.alternateBuffer();
      program.hideCursor();
      program.resetMode(WRAP_AT_EDGE);
      program.setMode(MARK_PASTES);
    }
    this.tput.unicode = !ascii && !profile.ascii;
    this.looks = looksOf(theme, profile.colors);
    const attributes = Object.entries(this.looks).map(([style, look]) => [style, Box.prototype.sattr(look)]);
    this.attributes = Object.fromEntries(attributes);
    Object.assign(program, { cols: columns, rows });
    this.alloc();
    this.invalidate();
  }

  /** Has the terminal report the mouse, or leaves it to the terminal for selecting text. */
  setMouse(wanted: boolean): void {
    if (this.reportsMouse === (wanted && this.profile.mouse)) return;
    this.reportsMouse = !this.reportsMouse;
    for (const mode of REPORT_MOUSE) this.program[this.reportsMouse ? 'setMode' : 'resetMode'](mode);
  }

  override alloc(): void {
    const blankRow = (): Cell[] => Array<Cell>(this.cols).fill(cellOf(this.dattr, ' '));
    this.lines = Array.from({ length: this.rows }, () =>
      Object.assign(blankRow(), { dirty: true, unshared: false }),
    );
    this.olines = this.lines.map(blankRow);
    this.program.clear();
  }

  /** Gives these rows cells of their own, until the next `draw`. */
  unshare({ yi, yl }: Pick<Coords, 'yi' | 'yl'> = { yi: 0, yl: 0 }): void {
    for (const line of this.lines.slice(Math.max(0, yi), yl).filter(({ unshared }) => !unshared)) {
      line.forEach((cell, x) => (line[x] = [cell[0], cell[1]]));
      line.unshared = line.dirty = true;
    }
  }

  /** blessed calls this for the room of an element that it detaches, which the parent clears anyway. */
  override fillRegion(): void {}

  /** Has every element drawn in the next frame. */
  invalidate(): void {
    this.layout++;
  }

  /** Writes a character into `length` cells of a row. The other cells of a wide character hold the empty string. */
  put(x: number, y: number, attribute: number, character: string, length = 1): void {
    const line = this.lines[y];
    const end = Math.min(x + length, line?.length ?? 0);
    if (!line || x < 0 || x >= end) return;
    if (character !== '') blankWideBefore(line, x);
    blankWideFrom(line, end);
    const cell = cellOf(attribute, character);
    for (let column = x; column < end; column++) {
      if (line[column] === cell) continue;
      line[column] = line.unshared ? [attribute, character] : cell;
      line.dirty = true;
    }
  }

  /** Writes text that `isSimple`, a character to a cell. */
  putSimple(x: number, y: number, attribute: number, text: string): void {
    const line = this.lines[y];
    const [from, end] = [Math.max(0, x), Math.min(x + text.length, line?.length ?? 0)];
    if (!line || from >= end) return;
    blankWideBefore(line, from);
    blankWideFrom(line, end);
    const cells = cellsOf(attribute);
    for (let column = from; column < end; column++) {
      const cell = (cells[text.charCodeAt(column - x)] ??= [attribute, text.charAt(column - x)]);
      if (line[column] === cell) continue;
      line[column] = line.unshared ? [attribute, cell[1]] : cell;
      line.dirty = true;
    }
  }

  /**
   * Trap: blessed's table of widths predates emoji, so its `fullUnicode` stays off and widths come from the caller.
   * Where terminals disagree on one, the cell blanks its room first and then puts the cursor where it should end.
   */
  putGrapheme(x: number, y: number, attribute: number, grapheme: string, width: number): void {
    const agreed = hasAgreedWidth(grapheme);
    const pinned = (): string => ' '.repeat(width) + ANSI.cup(y, x) + grapheme + ANSI.cup(y, x + width);
    this.put(x, y, attribute, agreed ? grapheme : pinned());
    this.put(x + 1, y, attribute, '', width - 1);
  }

  /** Adds a character that takes no room to a cell, if that holds one ordinary character. */
  addMark(x: number, y: number, mark: string): void {
    const [attribute = 0, character = ''] = this.lines[y]?.[x] ?? [];
    if (character.length === 1) this.put(x, y, attribute, character + mark);
  }

  /** Writes a picture's row `top` and the next into a row of cells. `slides` say what has moved, which only saves bytes. */
  putPixels(x: number, y: number, { width, pixels }: Picture, top: number, slides: Slide[]): void {
    const line = this.lines[y];
    if (!line) return;
    for (let index = 0, at = top * width; index < width && x + index < line.length; index++, at++) {
      const cell = pixelCell(pixels[at]!, pixels[at + width]!);
      if (line[x + index] === cell) continue;
      line[x + index] = line.unshared ? [cell[0], cell[1]] : cell;
      line.dirty = true;
    }
    if (line.dirty) this.pixelRows.set(y, slides);
  }

  override draw(start: number, end: number): void {
    const { lines, olines } = this;
    for (const line of lines) {
      if (line.unshared) line.forEach((cell, x) => (line[x] = cellOf(cell[0], cell[1])));
      line.unshared = false;
    }
    if (this.pixelRows.size > 0) this.drawPixels();
    let sent = 0;
    for (let y = start; y <= end; y++) {
      const [line, shown, sentBefore] = [lines[y]!, olines[y]!, sent];
      if (!line.dirty) continue;
      for (let x = 0, resend = false; x < line.length; x++) {
        if (line[x] === shown[x] && !resend) continue;
        // Such a character may have covered more than its room, so the rest of its row is sent again with it.
        resend ||= line[x]![1].length > 1 || shown[x]![1].length > 1;
        const note = (NOTES[sent++] ??= { cell: [-1, ''], x, y });
        note.cell[0] = -1;
        note.x = x;
        note.y = y;
        shown[x] = note.cell;
      }
      // Most rows hold only pixels, or were painted again as they were.
      line.dirty = sent > sentBefore;
    }
    if (sent > 0) super.draw(start, end);
    for (let index = 0; index < sent; index++) {
      const { x, y } = NOTES[index]!;
      olines[y]![x] = lines[y]![x]!;
    }
  }

  nextFrame(): string {
    this.render();
    const { caret, cursorShown } = this;
    const frame = this.takeUnsent();
    const move = caret?.layout === this.layout ? ANSI.cup(caret.y, caret.x) : '';
    if (frame === '' && move === cursorShown) return '';
    this.cursorShown = move;
    // Input methods and screen readers follow the real cursor. It is hidden while it darts about to draw.
    return (cursorShown && ANSI.cursor_invisible()) + frame + (move && move + ANSI.cursor_normal());
  }

  /** Gives the terminal back as it was, until the next `reset`. */
  lastFrame(): string {
    const { program } = this;
    if (!program.isAlt) return '';
    // Where there is no other screen to go back to, as in mosh and GNU screen, the prompt comes on this one.
    program.clear();
    this.setMouse(false);
    this.cursorShown = '';
    program.resetMode(MARK_PASTES);
    program.setMode(WRAP_AT_EDGE);
    program.showCursor();
    program.normalBuffer();
    return this.takeUnsent();
  }

  private drawPixels(): void {
    const pixels = new PixelWriter();
    for (const [y, slides] of this.pixelRows) pixels.row(y, this.lines[y]!, this.olines[y]!, slides);
    this.pixelRows.clear();
    this.unsent += pixels.finish();
  }

  private takeUnsent(): string {
    const { unsent } = this;
    this.unsent = '';
    return unsent;
  }
}

/** The part of blessed-contrib's canvas widget that is used here. Attaching it gives it an empty `ctx`. */
export interface ContribCanvas extends Box {
  ctx: Record<'beginPath' | 'stroke', () => void> &
    Record<'lineTo' | 'translate', (x: number, y: number) => void>;
}

/**
 * Traps: the canvas widgets keep fixed margins, which would take half of a chart at 80×24. They measure themselves
 * when attached, when a place left over from a bigger window can give a size below zero.
 */
function withoutMargins(widget: any, size: () => { width: number; height: number }): any {
  const calcSize = (): void => {
    const { width, height } = size();
    widget.canvasSize = { width: Math.max(0, width), height: Math.max(0, height) };
  };
  return Object.assign(widget, { calcSize });
}

/** blessed-contrib's braille canvas, two dots by four to a cell. Its line chart is this and more margins. */
export function contribCanvas(screen: Display): ContribCanvas {
  const Canvas = require('blessed-contrib/lib/widget/canvas');
  const canvas = new Canvas({ screen, wrap: false });
  return withoutMargins(canvas, () => ({ width: canvas.width * 2, height: canvas.height * 4 }));
}

/** blessed-contrib's gauge, as one row. */
export function contribGauge(
  screen: Display,
  options: BoxOptions,
): ContribCanvas & { setPercent(part: number): void } {
  const Gauge = require('blessed-contrib/lib/widget/gauge');
  const gauge = new Gauge({ ...options, screen, wrap: false, showLabel: false });
  // It draws from the second column of the third row.
  gauge.on('attach', () => gauge.ctx.translate(-1, -2));
  return withoutMargins(gauge, () => ({ width: gauge.width + 2, height: 1 }));
}

export interface ContribTable extends Box {
  options: BoxOptions & { columnWidth: readonly number[] };
  rows: Widgets.ListElement;
  /** Trap: it reads tags in its cells and counts wide letters wrongly, so they must hold no player's text. */
  setData(data: { headers: readonly string[]; data: readonly (readonly string[])[] }): void;
}

export function contribTable(parent: Box, columnGap: number): ContribTable {
  const Table = require('blessed-contrib/lib/widget/table');
  const options = { wrap: false, columnWidth: [], columnSpacing: columnGap + 1 };
  const table = new Table({ ...options, parent, screen: parent.screen });
  // Its own `render` narrows the rows to leave room for a border, which this table does not have.
  table.render = Box.prototype.render;
  table.rows.position = { top: 2 };
  return table;
}
