// The one file that loads blessed and blessed-contrib, and that works around their traps. Single files of blessed
// are loaded, and blessed-contrib on first use, because the whole of either would delay the first frame.
import { PassThrough, Writable } from 'node:stream';
import type { Widgets } from 'blessed';
import type { ThemeName } from '../../storage/settings';
import { hasAgreedWidth } from '../../text/width';
import { looksOf, type Look, type Style } from '../theme';
import type { Profile } from './profile';

export type BoxOptions = Widgets.BoxOptions;
export type Coords = Widgets.PositionCoords;
export type Rendered = Widgets.Coords;
type Cell = [attribute: number, character: string];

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
  lines: (Cell[] & { dirty: boolean })[];
  /** What the terminal shows. */
  olines: Cell[][];
  dattr: number;
  program: any;
  tput: any;
  codeAttr(attribute: number): string;
}

export const Box: { new (options: BoxOptions): Box; prototype: Box } = require('blessed/lib/widgets/box');
const Screen: new (options: Widgets.IScreenOptions) => Screen = require('blessed/lib/widgets/screen');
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

/**
 * Sets an element's `lpos` as blessed's own `render` would, from its parent's. Trap: `atop` and `aleft` are wrong
 * for an element that is placed by `bottom` or `right` in a parent of a fixed size.
 */
export function locate(element: any): Coords {
  const [xi, yi] = [element._getLeft(true), element._getTop(true)];
  return (element.lpos = { xi, xl: xi + element._getWidth(true), yi, yl: yi + element._getHeight(true) });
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
  private unsent = '';
  private hasClusters = false;

  constructor(private readonly profile: Profile) {
    const program = newProgram((text) => (this.unsent += text));
    // Trap: a new screen takes over the terminal at once, and on Windows runs `cls`, unless this is set.
    super({ program: Object.assign(program, { isAlt: true }) });
    Object.assign(program, { isAlt: false, useBuffer: false });
  }

  get ascii(): boolean {
    return !this.tput.unicode;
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
    const resized = columns !== this.cols || rows !== this.rows || !this.lines;
    Object.assign(program, { cols: columns, rows });
    if (resized) this.realloc();
    else {
      // The cells are most of a player's memory, so they are not made anew for every Ctrl-L.
      for (const line of this.lines) line.dirty = true;
      for (const line of this.olines) for (const cell of line) [cell[0], cell[1]] = [this.dattr, ' '];
      program.clear();
    }
    this.invalidate();
  }

  /** Has every element drawn in the next frame. */
  invalidate(): void {
    this.layout++;
  }

  /** Writes one cell. The right half of a wide character is the empty string. */
  put(x: number, y: number, attribute: number, character: string): void {
    const line = this.lines[y];
    const cell = line?.[x];
    if (!line || !cell || (cell[0] === attribute && cell[1] === character)) return;
    const half = cell[1] === '' ? line[x - 1] : line[x + 1]?.[1] === '' ? line[x + 1] : undefined;
    if (half) half[1] = ' ';
    cell[0] = attribute;
    cell[1] = character;
    line.dirty = true;
  }

  /**
   * Trap: blessed's table of widths predates emoji, so its `fullUnicode` stays off and widths come from the caller.
   * Where terminals disagree on one, the cell blanks its room first and then puts the cursor where it should end.
   */
  putGrapheme(x: number, y: number, attribute: number, grapheme: string, width: 1 | 2): void {
    const agreed = hasAgreedWidth(grapheme);
    this.hasClusters ||= !agreed;
    const pinned = (): string => ' '.repeat(width) + ANSI.cup(y, x) + grapheme + ANSI.cup(y, x + width);
    this.put(x, y, attribute, agreed ? grapheme : pinned());
    if (width === 2) this.put(x + 1, y, attribute, '');
  }

  /** Such a character may have covered more than its room, so the rest of its row is sent again with it. */
  override draw(start: number, end: number): void {
    for (let y = start; this.hasClusters && y <= end; y++) {
      const [line, shown = []] = [this.lines[y], this.olines[y]];
      if (!line?.dirty) continue;
      const first = line.findIndex(([attribute, character], x) => {
        const [oldAttribute, old = ''] = shown[x] ?? [];
        return (character.length > 1 || old.length > 1) && (attribute !== oldAttribute || character !== old);
      });
      if (first >= 0) for (const cell of shown.slice(first)) cell[0] = -1;
    }
    super.draw(start, end);
  }

  nextFrame(): string {
    this.render();
    return this.takeUnsent();
  }

  /** Gives the terminal back as it was, until the next `reset`. */
  lastFrame(): string {
    const { program, profile } = this;
    if (!program.isAlt) return '';
    if (profile.alternateScreen) program.put.sgr0();
    else program.clear();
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

/** Trap: the canvas widgets keep fixed margins, which would take half of a chart at 80×24. */
function withoutMargins(widget: any, size: () => { width: number; height: number }): any {
  return Object.assign(widget, { calcSize: () => (widget.canvasSize = size()) });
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
