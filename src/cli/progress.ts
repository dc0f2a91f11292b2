import { toAscii } from '../text/ascii';
import { grouped } from '../text/format';
import type { Context } from './context';
import { bar } from '../games/common/report/bars';

const QUIET_MS = 700;
const REDRAW_MS = 100;
const LOG_LINE_MS = 2000;

/** A bar on standard error, once a run proves long. It is redrawn on a terminal, and a line a tenth elsewhere. */
export class ProgressBar {
  private readonly inPlace: boolean;
  private nextAt = Date.now() + QUIET_MS;
  private shownColumns = 0;
  private shownTenth = -1;

  constructor(
    private readonly context: Context,
    private readonly games: number,
  ) {
    const { options, system } = context;
    this.inPlace = system.stderr.isTTY === true && !options.plain && system.env.TERM !== 'dumb';
  }

  show(done: number): void {
    if (Date.now() < this.nextAt) return;
    const share = done / this.games;
    const figure = `${Math.floor(share * 100)}%`.padStart(4);
    const line = `${bar(share)} ${figure}  ${grouped(done)} of ${grouped(this.games)} games`;
    this.nextAt = Date.now() + (this.inPlace ? REDRAW_MS : LOG_LINE_MS);
    if (this.inPlace) {
      this.context.system.stderr.write(`\r${this.context.ascii ? toAscii(line) : line}`);
      this.shownColumns = line.length;
    } else if (Math.floor(share * 10) > this.shownTenth) {
      this.context.warn(line);
      this.shownTenth = Math.floor(share * 10);
    }
  }

  clear(): void {
    if (this.shownColumns > 0) this.context.system.stderr.write(`\r${' '.repeat(this.shownColumns)}\r`);
  }
}
