// The one file that loads blessed and blessed-contrib, and that works around their traps. Single files of blessed
// are loaded, and blessed-contrib on first use, because the whole of either would delay the first frame.
import { PassThrough, Writable } from 'node:stream';
import type { Widgets } from 'blessed';
import type { ThemeName } from '../../storage/settings';
import { looksOf, type Look, type Style } from '../theme';
import { brushFor, type Brush } from './cell';
import { Cells } from './cells';
import { moveTo } from './frame-text';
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
  lines: [attribute: number, character: string][][];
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

const WRAP_AT_EDGE = '?7';
const MARK_PASTES = '?2004';
// Presses and the wheel, but no movement, in the form that reaches past column 223.
const REPORT_MOUSE = ['?1000', '?1006'];

/**
 * Sets an element's `lpos` as blessed's own `render` would, from its parent's. Trap: `atop` and `aleft` are wrong
 * for an element that is placed by `bottom` or `right` in a parent of a fixed size.
 */
export function locate(element: any): Coords {
  const xi = element._getLeft(true);
  const yi = element._getTop(true);
  return (element.lpos = { xi, xl: xi + element._getWidth(true), yi, yl: yi + element._getHeight(true) });
}

// Trap: blessed makes two arrays for every cell of every screen: 0.25 MiB a player at 80×24 and 14 MiB in the largest
// window, all for the collector to walk. Here the screen has `lines` only for the room of an element that blessed is rendering.
const { render } = Element.prototype;
Element.prototype.render = Element.prototype._render = function (): Rendered {
  const { screen } = this;
  if (!(screen instanceof Display) || screen.lines.length > 0) return render.call(this);
  const { xi = 0, xl = 0, yi = 0, yl = 0 } = this._getCoords(true) ?? {};
  const { cells, lines } = screen;
  const eachCell = (visit: (x: number, y: number) => void): void => {
    for (let y = Math.max(0, yi); y < Math.min(yl, screen.rows); y++)
      for (let x = Math.max(0, xi); x < Math.min(xl, screen.cols); x++) visit(x, y);
  };
  try {
    eachCell((x, y) => ((lines[y] ??= [])[x] = cells.at(x, y)!));
    const rendered = render.call(this);
    eachCell((x, y) => cells.put(x, y, brushFor(lines[y]![x]![0]), lines[y]![x]![1]));
    return rendered;
  } finally {
    lines.length = 0;
  }
};

const UNUSED = Object.freeze({});

function dropUnused(box: any): void {
  box.options = box.style = box._events = box.data = box._ = box.$ = UNUSED;
}

/**
 * A box that writes its own cells. Trap: every element keeps four listeners, its wrapped content, its options and its
 * style, and tells all its ancestors of each event. A screen has a hundred elements, and these need none of that.
 */
export class CellBox extends Box {
  constructor(options: BoxOptions) {
    super(options);
    dropUnused(this);
  }
}
Object.assign(CellBox.prototype, { on() {}, emit() {}, setContent() {}, parseContent() {} });

const ATTRIBUTE_CODES = new Map<number, string>();

const STYLES = new Map<string, Pick<Display, 'looks' | 'brushes'>>();

function stylesOf(theme: ThemeName, colors: Profile['colors']): Pick<Display, 'looks' | 'brushes'> {
  const known = STYLES.get(theme + colors);
  if (known) return known;
  const looks = looksOf(theme, colors);
  const styles = Object.keys(looks) as Style[];
  const brushes = new Map(styles.map((style) => [style, brushFor(Box.prototype.sattr(looks[style]))]));
  return STYLES.set(theme + colors, { looks, brushes }).get(theme + colors)!;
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
  cells!: Cells;
  looks!: Record<Style, Look>;
  brushes!: ReadonlyMap<Style, Brush>;
  /** Counts the changes of size and of any element's place. */
  layout = 0;
  /** Where text is being typed. It lapses when the layout changes, or when its element is drawn without it. */
  caret: { readonly owner: Box; readonly layout: number; readonly x: number; readonly y: number } | undefined;
  private unsent = '';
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
      program.resetMode(WRAP_AT_EDGE);
      program.setMode(MARK_PASTES);
    }
    program.hideCursor();
    this.cursorShown = '';
    this.tput.unicode = !ascii && !profile.ascii;
    Object.assign(this, stylesOf(theme, profile.colors));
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
    this.cells = new Cells(this.cols, this.rows, {
      plain: brushFor(this.dattr),
      attribute: (attribute) =>
        ATTRIBUTE_CODES.get(attribute) ??
        ATTRIBUTE_CODES.set(attribute, this.codeAttr(attribute)).get(attribute)!,
      toAscii: this.ascii ? (character) => this.tput.utoa[character] ?? '?' : undefined,
    });
    this.lines = [];
    this.program.clear();
  }

  /** blessed calls this for the room of an element that it detaches, which the parent clears anyway. */
  override fillRegion(): void {}

  /** Has every element drawn in the next frame. */
  invalidate(): void {
    this.layout++;
  }

  /**
   * Traps: blessed's `draw` changes cells in place, and its table of widths predates emoji. It also reads whole rows
   * and joins its text a letter at a time, which was a fifth of a server's garbage.
   */
  override draw(): void {
    this.unsent += this.cells.takeChanges();
  }

  nextFrame(): string {
    this.render();
    const { caret, cursorShown } = this;
    const frame = this.takeUnsent();
    const move = caret?.layout === this.layout ? moveTo(caret.x, caret.y) : '';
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
