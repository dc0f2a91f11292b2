import { SingleBar } from 'cli-progress';
import { bar } from '../games/common/report/bars';
import { toAscii } from '../text/ascii';
import { grouped } from '../text/format';
import type { Context } from './context';

const QUIET_MS = 700;
const LOG_LINE_MS = 2000;

/** A bar on standard error, once a run proves long. It is redrawn on a terminal, and a line a tenth elsewhere. */
export class ProgressBar {
  private readonly inPlace: SingleBar | undefined;
  private nextAt = Date.now() + QUIET_MS;
  private shownTenth = -1;

  constructor(
    private readonly context: Context,
    private readonly total: number,
    private readonly unit = 'games',
  ) {
    const { stderr: stream, env } = context.system;
    if (!stream.isTTY || context.options.plain || env.TERM === 'dumb') return;
    // Without `linewrap` it switches the terminal's wrapping off, and Ctrl-C would leave it so.
    const options = { stream, linewrap: true, clearOnComplete: true };
    this.inPlace = new SingleBar({ ...options, format: (_, { value }) => this.line(value) });
  }

  show(done: number): void {
    if (Date.now() < this.nextAt) return;
    if (this.inPlace?.isActive) return this.inPlace.update(done);
    if (this.inPlace) return this.inPlace.start(this.total, done);
    // cli-progress logs by the clock alone, which would be 1,800 lines an hour.
    const tenth = Math.floor((10 * done) / this.total);
    if (tenth > this.shownTenth) this.context.warn(this.line(done));
    this.shownTenth = tenth;
    this.nextAt = Date.now() + LOG_LINE_MS;
  }

  clear(): void {
    this.inPlace?.stop();
  }

  private line(done: number): string {
    const share = done / this.total;
    const figure = `${Math.floor(share * 100)}%`.padStart(4);
    const line = `${bar(share)} ${figure}  ${grouped(done)} of ${grouped(this.total)} ${this.unit}`;
    return this.context.ascii ? toAscii(line) : line;
  }
}
