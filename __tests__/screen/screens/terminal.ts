import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { PassThrough, Writable } from 'node:stream';
import { main } from '../../../src/cli/main';
import { GAMES } from '../../../src/games';
import { FakeClock } from '../../support/clock';
import { Emulator, KEY, until } from '../../support/emulator';
import { InlineWorkers } from '../../support/inline-workers';
import { ROOT, scratchFolder } from '../../support/scratch';

// Longer than the wait after Esc, and than the gap that marks a key as held down.
const BETWEEN_KEYS_MS = 150;

let fileCalls = 0;

// Node lists its own requests, but not the pauses that `test:slow-disk` puts around them.
beforeEach(() => {
  for (const name of ['readFile', 'open', 'rename', 'unlink', 'stat', 'readdir', 'mkdir']) {
    const real = fs.promises[name];
    jest.spyOn(fs.promises, name as any).mockImplementation((...args) => {
      fileCalls++;
      return real(...args).finally(() => fileCalls--);
    });
  }
});
afterEach(() => jest.restoreAllMocks());

const workIsPending = () =>
  fileCalls > 0 || process.getActiveResourcesInfo().some((name) => /^(FSReq|CloseReq|Immediate)/.test(name));

/** A command line on an emulated terminal. It knows nothing of the program but `main`. */
export class Terminal extends Emulator {
  private readonly clock = new FakeClock();
  private readonly stdin = Object.assign(new PassThrough(), { isTTY: true });
  private status!: Promise<number>;

  static async run(args: string[], { columns = 80, rows = 24, saves = scratchFolder(), games = GAMES } = {}) {
    const terminal = new Terminal(columns, rows);
    const write = (chunk, _encoding, done) => (terminal.write(String(chunk)), done());
    const stdout = Object.assign(new Writable({ write }), { isTTY: true, columns, rows });
    const env = { TERM: 'xterm-256color', LANG: 'C.UTF-8', WONDERLAND_SAVES: saves };
    const { stdin, clock } = terminal;
    terminal.status = main(
      args,
      { stdin, stdout, stderr: stdout, env, clock, workers: new InlineWorkers() },
      ROOT,
      games,
    );
    await until(() => terminal.text.trim());
    await terminal.settle();
    return terminal;
  }

  /** The text, and beside each row a digest of how its cells are coloured. Pixels are masked, so art can be redrawn. */
  get picture() {
    const looks = (x: number, y: number) => {
      const cell = this.cell(x, y);
      const marks = [cell.isInverse(), cell.isUnderline()].map(Boolean);
      // The colour of the ink does not show in an empty cell.
      const inked = cell.getChars().trim() !== '' || marks.includes(true);
      return [cell.getBgColor(), marks, inked && [cell.getFgColor(), !!cell.isBold(), !!cell.isDim()]];
    };
    const rows = this.lines.map((text, y) => {
      const pixels = this.pixelsIn(y);
      const cells = pixels.map((isPixel, x) => (isPixel ? [] : looks(x, y)));
      const masked = pixels.map((isPixel, x) => (isPixel ? '▒' : this.cell(x, y).getChars())).join('');
      const line = pixels.includes(true) ? masked : text;
      return `${createHash('sha256').update(cells.join(' ')).digest('hex').slice(0, 6)} ${line}`.trimEnd();
    });
    return `\n${rows.join('\n')}\n`;
  }

  async press(...keys: string[]) {
    for (const key of keys) {
      this.stdin.write(key);
      await this.settle();
      await this.wait(BETWEEN_KEYS_MS);
    }
  }

  async pressUntil(key: string, wanted: string | RegExp) {
    for (let presses = 0; !this.shows(wanted); presses++) {
      if (presses > 1000) throw new Error(`Never came to ${wanted} on:\n${this.text}`);
      await this.press(key);
    }
  }

  async choose(label: string) {
    await this.pressUntil(KEY.down, `> ${label}`);
    await this.press(KEY.enter);
  }

  async wait(ms: number) {
    const end = this.clock.time + ms;
    while (this.clock.fireNext(end)) await this.settle();
    this.clock.time = end;
  }

  async interrupt() {
    this.stdin.write(KEY.ctrlC);
    expect(await this.status).toBe(130);
  }

  /** Waits until nothing more happens without a key or the passing of time. */
  private settle() {
    let quietTurns = 0;
    return until(
      () => (quietTurns = this.clock.workWaiting || workIsPending() ? 0 : quietTurns + 1) > 2,
      () => this.text,
    );
  }
}
