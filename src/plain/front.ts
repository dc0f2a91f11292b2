import type { Cancel } from '../engine/clock';
import type { Controls } from '../engine/controls';
import type { Departure, Frontend, MainMenu, Write } from '../engine/front';
import type { Seat } from '../engine/match/match';
import type { PacedGame } from '../engine/match/paced-game';
import type { Action, Menu } from '../engine/menu';
import type { Session } from '../engine/session';
import { toAscii } from '../text/ascii';
import { printable } from '../text/printable';
import type { Activity, ActivityFront } from './activity';
import { PlainGame } from './game';
import { LineQueue } from './lines';
import { PlainMenu } from './menu';

interface PlainOptions {
  readonly mainMenu: MainMenu;
  readonly write: Write;
  readonly ascii: boolean;
  /** Stops or restarts the input, so that an endless pipe does not fill the memory. */
  pauseInput(paused: boolean): void;
  /** Only for a client that has buttons of its own. */
  readonly showControls?: (controls: Controls) => void;
}

const LINES_AHEAD = 100;
const LINES_KEPT_BACK = 1000;

/** The arcade as lines of text in and out, with no cursor movement: for pipes, logs and screen readers. */
export class PlainFront implements Frontend, ActivityFront {
  readonly can = { redraw: false, point: false };
  readonly done: Promise<Departure>;
  private resolveDone: (why: Departure) => void = () => undefined;
  private stack: Activity[] = [];
  private readonly typed = new LineQueue();
  /** How many of the waiting lines were there before the latest activity began. */
  private typedBefore = 0;
  private output: string[] = [];
  private backedUp = false;
  busy = true;
  private offered: string | undefined = undefined;
  private woken = false;
  private stopped = false;
  private readonly stopNotices: Cancel;

  constructor(
    readonly session: Session,
    private readonly options: PlainOptions,
  ) {
    this.done = new Promise((resolve) => (this.resolveDone = resolve));
    this.stopNotices = session.bus.listen('notice', () => this.sayNotices());
  }

  start(first: Action): void {
    this.sayNotices();
    void this.work(first);
  }

  input(text: string): void {
    this.typed.add(text);
    if (this.typed.lines.length > LINES_AHEAD) this.options.pauseInput(true);
    this.wake();
  }

  endInput(): void {
    this.typed.end();
    this.wake();
  }

  drained(): void {
    this.backedUp = false;
    this.flush();
    this.updateHolds();
    this.wake();
  }

  wake(): void {
    this.woken = true;
    if (this.busy || this.stopped) return;
    this.busy = true;
    this.session.clock.soon(() => void this.work());
  }

  say(line: string): void {
    const { ascii } = this.options;
    const text = printable(line);
    // A game that this reader only watches cannot be held up, so its lines are dropped instead of piling up.
    if (this.backedUp && this.output.length >= LINES_KEPT_BACK) return;
    if (this.output.length === 0) queueMicrotask(() => this.flush());
    this.output.push(ascii || this.session.settings.ascii ? toAscii(text) : text);
  }

  offerToCopy(line: string | undefined): void {
    if (line === this.offered) return;
    this.offered = line;
    const keys = line ? [{ sends: '', shown: '', label: 'copy', copies: line }] : [];
    this.options.showControls?.({ keys, digits: [] });
  }

  open(menu: Menu): Promise<void> {
    this.push(new PlainMenu(this, menu));
    return Promise.resolve();
  }

  close(menu: Menu): void {
    const activity = this.stack.find((each) => each instanceof PlainMenu && each.menu === menu);
    if (activity) this.finish(activity);
  }

  home(): Promise<void> {
    this.clear(0);
    return this.open(this.options.mainMenu(this));
  }

  play(ownSeat: Seat): void {
    // The main menu stays open under the game, if the game was reached through it.
    const kept = (each: Activity, index: number): boolean =>
      each instanceof PlainMenu && (index === 0 || each.menu.outlastsGames === true);
    this.clear(this.stack.findLastIndex(kept) + 1);
    this.offerToCopy(undefined);
    this.push(new PlainGame(this, ownSeat.match, ownSeat));
  }

  watch(game: PacedGame): void {
    this.push(new PlainGame(this, game));
  }

  exit(): void {
    this.stop('exit');
  }

  finish(activity: Activity): void {
    this.stack = this.stack.filter((each) => each !== activity);
    activity.leave();
    this.updateHolds();
    this.wake();
  }

  /** `ifSaved` is said if the game that was being played can be continued. */
  stop(why: Departure = 'stopped', ifSaved?: string): void {
    if (this.stopped) return;
    this.stopped = true;
    const match = this.session.ownSeat?.match;
    const left = this.session.leaveMatch({ cutOff: why === 'stopped' });
    this.clear(0);
    void left.then(() => {
      if (ifSaved && this.session.canContinue(match)) this.say(ifSaved);
      this.stopNotices();
      this.backedUp = false;
      this.flush();
      this.resolveDone(why);
    });
  }

  private push(activity: Activity): void {
    if (this.stopped) return activity.leave();
    this.stack.push(activity);
    this.typedBefore = this.typed.lines.length;
    this.updateHolds();
    this.wake();
  }

  private clear(keep: number): void {
    for (const activity of this.stack.splice(keep).reverse()) activity.leave();
  }

  private updateHolds(): void {
    for (const activity of this.stack) activity.setHeld?.(this.backedUp || activity !== this.stack.at(-1));
  }

  private sayNotices(): void {
    for (const notice of this.session.takeNotices()) notice.split('\n').forEach((line) => this.say(line));
  }

  private flush(): void {
    if (this.backedUp || this.output.length === 0) return;
    const text = `${this.output.splice(0).join('\n')}\n`;
    this.backedUp = !this.options.write(text);
    if (this.backedUp) this.updateHolds();
  }

  /** Does one thing at a time: an action, then the top activity's prompt, then its next line. */
  private async work(action?: Action): Promise<void> {
    try {
      await action?.();
      this.woken = false;
      // The main menu can only offer a game that is saved.
      await this.session.left;
      const top = this.stack.at(-1);
      await this.show(top);
      if (!top) this.stop('finished');
      else if (top === this.stack.at(-1)) await this.feed(top);
    } catch (error) {
      this.session.report(error);
      this.woken = true;
    }
    this.busy = false;
    if (this.woken) this.wake();
  }

  /** An activity that cannot be shown is closed, or it would be tried for ever. */
  private async show(top: Activity | undefined): Promise<void> {
    try {
      await top?.show();
    } catch (error) {
      if (top) this.finish(top);
      throw error;
    }
  }

  private async feed(top: Activity): Promise<void> {
    const { lines, ended } = this.typed;
    if (this.backedUp) return;
    if (lines.length === 0 && ended && top.waiting) return this.endOfInput();
    const line = this.takeLine(top);
    if (line === undefined) return;
    if (lines.length === 0) this.options.pauseInput(false);
    this.woken = true;
    await top.line(line);
  }

  private takeLine(top: Activity): string | undefined {
    const { lines } = this.typed;
    const [first] = lines;
    if (first !== undefined && (top.waiting || top.interrupts?.(first))) {
      this.typedBefore = Math.max(0, this.typedBefore - 1);
      return lines.shift();
    }
    // Lines typed before a game began are kept for after it. A command drops other lines typed during it.
    const from = this.typedBefore;
    const command = top.runsAlone ? lines.slice(from).findIndex((line) => top.interrupts?.(line)) : -1;
    return command < 0 ? undefined : lines.splice(from, command + 1).at(-1);
  }

  private endOfInput(): void {
    const farewell = 'The input has ended, and the game is saved. Choose Continue in the main menu to go on.';
    this.stop(this.stack[0] instanceof PlainMenu ? 'exit' : 'finished', farewell);
  }
}
