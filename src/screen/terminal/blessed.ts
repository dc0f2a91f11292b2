// The one file that loads blessed and blessed-contrib, and that works around their traps. It loads single files of
// each, because the whole of either would delay the first frame.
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
export type Position = Pick<BoxOptions, 'left' | 'right' | 'top' | 'bottom' | 'width' | 'height'>;

/** blessed's box as a node of the tree and a place on the screen. Content, styles and focus are left out: widgets ignore them. */
export interface Box {
  readonly screen: Display;
  readonly parent: Box | null;
  readonly children: readonly Box[];
  readonly position: Position;
  readonly align: string;
  readonly hidden: boolean;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** The room that the border and the padding take. */
  readonly ileft: number;
  readonly itop: number;
  readonly iwidth: number;
  readonly iheight: number;
  /** Where the box was last rendered. */
  readonly lpos: Coords;
  append(child: Box): void;
  insert(child: Box, index: number): void;
  insertBefore(child: Box, next: Box): void;
  detach(): void;
  destroy(): void;
  toggle(): void;
  /** Called by blessed before the element is moved, resized, hidden or detached. */
  clearPos(): void;
  render(): Coords;
}

/** A subclass of blessed's box, with the members that it adds. */
export type BoxClass<Members = unknown> = new (options: BoxOptions) => Box & Members;

interface Screen extends Widgets.Screen {
  lines: [attribute: number, character: string][][];
  dattr: number;
  program: any;
  tput: any;
  codeAttr(attribute: number): string;
}

const Box: BoxClass = require('blessed/lib/widgets/box');
const List = require('blessed/lib/widgets/list');
const Gauge = require('blessed-contrib/lib/widget/gauge');
const Screen: new (options: Widgets.IScreenOptions) => Screen = require('blessed/lib/widgets/screen');
const Element = require('blessed/lib/widgets/element');
const Program = require('blessed/lib/program');
const Tput = require('blessed/lib/tput');

// Trap: `bind` puts each screen and program on a global list, and installs signal and exception handlers that
// exit the process. Without the lists, an element that is given no screen throws instead of joining a stranger's.
Screen.bind = Program.bind = (): any => undefined;

// Trap: blessed looks TERM up on disk, by a name that an SSH client supplies. Every terminal gets this entry
// instead. The entry has no alternate character set, in which blessed would draw borders, and no relative moves.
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
Element.prototype.render = Element.prototype._render = function (): Coords {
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

/**
 * Trap: every element keeps its options, its style and four listeners, which wrap its content whenever it is attached
 * or resized. A screen has a hundred elements, and those that write their own cells have no content.
 */
function dropUnused(box: any): void {
  box.options = box.style = box.data = box._ = box.$ = UNUSED;
  box.removeAllListeners();
}

/** The base of a widget that is nothing more than a box. */
export class CellBox extends Box {
  constructor(options: BoxOptions) {
    super(options);
    dropUnused(this);
  }
}

/** blessed's list: the selection, the scrolling and the events. */
export interface ListMembers<Item> {
  readonly items: readonly Item[];
  readonly selected: number;
  /** The index of the first item in view. */
  readonly childBase: number;
  setItems(items: readonly Item[]): void;
  /** An index past either end selects that end. */
  select(index: number): void;
  /** Scrolls to the selection, after a change of size. */
  revealSelected(): void;
  /** Emits `select`, for the item at `index` if that is given. */
  enterSelected(index?: number): void;
  /** Emits `cancel`. */
  cancelSelected(): void;
  on(event: 'select', listener: (item: Item, index: number) => void): void;
  on(event: 'cancel', listener: () => void): void;
}

class ListOfData extends List {
  constructor(options: BoxOptions) {
    super(options);
    dropUnused(this);
    // Scrolling counts the lines of the list's own content.
    this._clines = [];
  }

  /** Trap: blessed makes a box for every item, and each of 500 players may have a lobby of 500. Our items stay data. */
  setItems(items: readonly unknown[]): void {
    this.items = items;
    this.select(this.selected);
  }

  revealSelected(): void {
    this._recalculateIndex();
    this.scrollTo(this.selected);
  }
}

export function cellList<Item>(): BoxClass<ListMembers<Item>> {
  return ListOfData as any;
}

/** What blessed-contrib's gauge draws on. Lengths are in cells, and need not be whole. */
export interface GaugeSurface {
  clear(length: number): void;
  fill(length: number): void;
}

export interface GaugeMembers {
  /** Has the gauge draw a share from 0 to 1. */
  drawOn(surface: GaugeSurface, width: number, share: number): void;
}

const NO_LABEL = Object.freeze({ showLabel: false });
/** The columns of its canvas that the gauge leaves free. */
const GAUGE_MARGINS = 3;

/**
 * blessed-contrib's gauge, with another drawing context. Traps: its own context shows the filling by colour alone,
 * and rasterises each rectangle as two triangles, into text that blessed then parses.
 */
export const CellGauge: BoxClass<GaugeMembers> = class extends Gauge {
  constructor(options: BoxOptions) {
    super(options);
    dropUnused(this);
    this.options = NO_LABEL;
  }

  drawOn(surface: GaugeSurface, width: number, share: number): void {
    this.canvasSize = { width: width + GAUGE_MARGINS, height: 1 };
    this.ctx = {
      clearRect: () => surface.clear(width),
      fillRect: (_x: number, _y: number, length: number) => surface.fill(length),
    };
    this.setPercent(share);
  }
} as any;

/** blessed-contrib's table: a line of headings over a list of rows. */
export interface TableMembers<Rows> {
  rows: Rows;
  readonly headingLine: string;
  /** Sets `headingLine` and the items of `rows`. Trap: a cell's width is taken to be its length in UTF-16 units. */
  layOut(headers: readonly string[], data: readonly (readonly string[])[], widths: readonly number[]): void;
}

/** Loads the table's class. A subclass must set `rows`, because the table's own list reads tags in its items. */
export function cellTable<Rows>(columnGap: number): BoxClass<TableMembers<Rows>> {
  const Table = require('blessed-contrib/lib/widget/table');
  return class extends Table {
    constructor(options: BoxOptions) {
      // Trap: the table leaves one space fewer than it is told to.
      super({ ...options, columnWidth: [], columnSpacing: columnGap + 1 });
      this.removeAllListeners();
      this.rows.detach();
    }

    layOut(headers: unknown, data: unknown, widths: readonly number[]): void {
      this.options.columnWidth = widths;
      super.setData({ headers, data });
    }

    /** The table's content is its headings. */
    setContent(line: string): void {
      this.headingLine = line;
    }
  } as any;
}

const ATTRIBUTE_CODES = new Map<number, string>();

const STYLES = new Map<string, Pick<Display, 'looks' | 'brushes'>>();

function stylesOf(theme: ThemeName, colors: Profile['colors']): Pick<Display, 'looks' | 'brushes'> {
  const known = STYLES.get(theme + colors);
  if (known) return known;
  const looks = looksOf(theme, colors);
  const styles = Object.keys(looks) as Style[];
  const brushes = new Map(styles.map((style) => [style, brushFor(Element.prototype.sattr(looks[style]))]));
  return STYLES.set(theme + colors, { looks, brushes }).get(theme + colors)!;
}

function newProgram(write: (text: string) => void): any {
  const output = new Writable({ decodeStrings: false, write: (text, _, done) => (write(text), done()) });
  // Trap: blessed reports one Enter as two keys. So blessed's input stays empty, and `KeyReader` reads the terminal.
  const input = new PassThrough();
  // Trap: where TMUX is set, each new program runs `tmux -V` and waits for it.
  const { TMUX } = process.env;
  delete process.env.TMUX;
  const program = new Program({ input, output, terminal: 'ansi', tput: false });
  if (TMUX !== undefined) process.env.TMUX = TMUX;
  // Trap: `setupTput` compiles the entry anew for each program, at over 400 KiB. Our programs share `ANSI`.
  program.setupTput = (): void => undefined;
  program.tput = Object.create(ANSI);
  const put =
    (_: object, name: string) =>
    (...args: number[]) =>
      program._write(ANSI[name](...args));
  program.put = new Proxy({}, { get: put });
  return program;
}

/** The blessed screen of one terminal. It has no output stream: `nextFrame` and `lastFrame` return the text to send. */
export class Display extends Screen {
  cells!: Cells;
  looks!: Record<Style, Look>;
  brushes!: ReadonlyMap<Style, Brush>;
  /** Counts the changes of size and of any element's place. */
  layout = 0;
  /** Where text is being typed. The caret lapses when the layout changes, or when its owner is painted without one. */
  caret: Readonly<{ owner: Box; layout: number; x: number; y: number; typed: string }> | undefined;
  private unsent = '';
  private reportsMouse = false;
  /** The sequence that put the visible cursor where it is; empty while the cursor is hidden. */
  private cursorShown = '';

  constructor(private readonly profile: Profile) {
    const program = newProgram((text) => (this.unsent += text));
    // Trap: a new screen takes over the terminal at once, and on Windows runs `cls`, unless `isAlt` is set.
    super({ program: Object.assign(program, { isAlt: true }) });
    Object.assign(program, { isAlt: false, useBuffer: false });
  }

  get ascii(): boolean {
    return !this.tput.unicode;
  }

  /** The text of the field that had the caret in the last frame. */
  get typed(): string | undefined {
    return this.caret?.layout === this.layout ? this.caret.typed : undefined;
  }

  get showsPixels(): boolean {
    return this.profile.colors === 256 && !this.ascii;
  }

  /** Takes over the terminal if need be, clears it, and sets the size, the theme and the character set. */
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

  /** Turns mouse reports on or off. With reports off, the terminal uses the mouse to select text. */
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
    // Input methods and screen readers follow the real cursor. The cursor is hidden while a frame is drawn.
    return (cursorShown && ANSI.cursor_invisible()) + frame + (move && move + ANSI.cursor_normal());
  }

  /** Gives the terminal back as it was, until the next `reset`. */
  lastFrame(): string {
    const { program } = this;
    if (!program.isAlt) return '';
    // Without an alternate screen, as in mosh and GNU screen, the shell's prompt would appear amid our last frame.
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

/** The part of blessed-contrib's canvas widget that is used here. Attaching the widget makes a new, empty `ctx`. */
export interface ContribCanvas extends Box {
  ctx: Record<'beginPath' | 'stroke', () => void> &
    Record<'lineTo' | 'translate', (x: number, y: number) => void>;
}

/** blessed-contrib's braille canvas, two dots by four to a cell. contrib's line chart only adds margins to it. */
export function contribCanvas(screen: Display): ContribCanvas {
  const Canvas = require('blessed-contrib/lib/widget/canvas');
  const canvas = new Canvas({ screen, wrap: false });
  // Traps: the canvas keeps fixed margins, which would take half of a chart at 80×24. It measures itself when
  // attached, when a place left over from a bigger window can give a size below zero.
  canvas.calcSize = (): void => {
    canvas.canvasSize = { width: Math.max(0, canvas.width * 2), height: Math.max(0, canvas.height * 4) };
  };
  return canvas;
}
