import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal } from '@xterm/headless';

export const KEY = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  enter: '\r',
  escape: '\x1b',
  space: ' ',
  backspace: '\x7f',
  ctrlC: '\x03',
  wheelUp: '\x1b[<64;1;1M',
  wheelDown: '\x1b[<65;1;1M',
};

/** The press and release of the left button on a cell, counted from 0. */
export function clickOn(x: number, y: number) {
  return `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;
}

/** A terminal emulator that counts widths as real terminals do. */
export class Emulator {
  readonly terminal: Terminal;
  /** Everything written so far. */
  raw = '';
  /** Tests read the screen far more often than it changes. */
  private shown: readonly string[] | undefined;

  constructor(cols = 80, rows = 24) {
    this.terminal = new Terminal({ cols, rows, allowProposedApi: true, logLevel: 'off' });
    this.terminal.loadAddon(new Unicode11Addon());
    this.terminal.unicode.activeVersion = '11';
    this.terminal.onResize(() => (this.shown = undefined));
  }

  write(text: string) {
    this.raw += text;
    this.shown = undefined;
    // The public write parses on a timer, which would make every key of every test wait for one.
    (this.terminal as any)._core.writeSync(text);
  }

  get lines() {
    const buffer = this.terminal.buffer.active;
    this.shown ??= Array.from({ length: this.terminal.rows }, (_, y) =>
      buffer
        .getLine(buffer.viewportY + y)!
        .translateToString(true)
        .trimEnd(),
    );
    return [...this.shown];
  }

  get text() {
    return this.lines.join('\n');
  }

  cell(x: number, y: number) {
    const buffer = this.terminal.buffer.active;
    return buffer.getLine(buffer.viewportY + y)!.getCell(x)!;
  }

  cellsIn(y: number) {
    const buffer = this.terminal.buffer.active;
    const line = buffer.getLine(buffer.viewportY + y)!;
    return Array.from({ length: this.terminal.cols }, (_, x) => line.getCell(x)!);
  }

  /** Which cells of a row are part of a picture. Only in a picture does the background differ from the theme's. */
  pixelsIn(y: number) {
    const paper = this.cell(0, 0).getBgColor();
    const cells = this.cellsIn(y);
    const pictured = cells.some((cell) => cell.getBgColor() !== paper);
    return cells.map((cell) => pictured && /^[ ▀▄]$/.test(cell.getChars()) && !cell.isInverse());
  }

  shows(wanted: string | RegExp) {
    return typeof wanted === 'string' ? this.text.includes(wanted) : wanted.test(this.text);
  }

  /** The cell where a text first begins, on a row with no wide characters before it. */
  find(wanted: string | RegExp) {
    for (const [y, line] of this.lines.entries()) {
      const x = typeof wanted === 'string' ? line.indexOf(wanted) : line.search(wanted);
      if (x >= 0) return [x, y] as const;
    }
    throw new Error(`No ${wanted} on:\n${this.text}`);
  }

  /** The label of the menu item that is marked with `>`. */
  get selected() {
    return /[│|] > (.*?)(?: {2}|[│|]|$)/m.exec(this.text)?.[1];
  }
}

/** A terminal with the arcade at its far end. Each action resolves when the arcade has answered it. */
export interface Operated extends Emulator {
  press(...keys: string[]): Promise<void>;
  resize(columns: number, rows: number): Promise<void>;
  wait(ms: number): Promise<void>;
}

const PATIENCE_MS = 60_000;

/** Waits for a state. The limit only turns a hang into a failure that shows `describe()`. */
export async function until(reached: () => unknown, describe: () => string = () => '') {
  const deadline = Date.now() + PATIENCE_MS;
  for (let tries = 0; !(await reached()); tries++) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting. ${describe()}`);
    await new Promise((resolve) => (tries < 50 ? setImmediate(resolve) : setTimeout(resolve, 1)));
  }
}
