import { Batch } from '../engine/batch';
import type { Controls } from '../engine/controls';
import type { Write } from '../engine/front';
import type { Session } from '../engine/session';
import { ControlsReporter } from './controls';
import { Display } from './terminal/blessed';
import type { Profile } from './terminal/profile';
import { LEAST_COLUMNS, LEAST_ROWS } from './widgets/window';

export interface Terminal {
  readonly profile: Profile;
  readonly columns: number;
  readonly rows: number;
  readonly write: Write;
  /** Only for a client that has buttons and a text field of its own. */
  readonly showControls?: (controls: Controls) => void;
  /** Holds back what is written, until the returned function sends it all at once. */
  readonly cork?: () => () => void;
}

const MOST_COLUMNS = 500;
const MOST_ROWS = 200;

/** Decides when a frame is drawn: at most once for any number of changes, and never while the output is backed up. */
export class Painter {
  readonly display: Display;
  readonly controls: ControlsReporter | undefined;
  private columns = 0;
  private rows = 0;
  /** The settings of the last frame; undefined when the next frame must start from a cleared terminal. */
  private drawnIn: { theme: string; ascii: boolean } | undefined = undefined;
  private suspended = false;
  /** The frames that wait to be sent, while they are withheld. */
  private withheld: string | undefined = undefined;
  private backedUp = false;
  private missedFrame = false;
  private readonly frames: Batch;

  constructor(
    private readonly session: Session,
    private readonly terminal: Terminal,
    /** Brings the elements up to date, just before a frame. */
    private readonly update: () => void,
  ) {
    this.display = new Display(terminal.profile);
    this.controls = terminal.showControls && new ControlsReporter(terminal.showControls);
    this.frames = new Batch(session.clock, () => this.paint());
    this.setSize(terminal.columns, terminal.rows);
  }

  get tooSmall(): boolean {
    return this.columns < LEAST_COLUMNS || this.rows < LEAST_ROWS;
  }

  /** Whether the player can see the screens at all. */
  get visible(): boolean {
    return !this.tooSmall && !this.suspended && this.withheld === undefined;
  }

  /** A terminal that does not know its size reports 0. */
  setSize(columns: number, rows: number): void {
    this.columns = Math.min(MOST_COLUMNS, columns || LEAST_COLUMNS);
    this.rows = Math.min(MOST_ROWS, rows || LEAST_ROWS);
    this.drawnIn = undefined;
  }

  request(): void {
    this.frames.request();
  }

  /** Gives the display the window's size ahead of the next frame. Returns whether the size changed. */
  fitDisplay(): boolean {
    const { display, columns, rows } = this;
    if (display.cols === columns && display.rows === rows) return false;
    this.prepareDisplay();
    return true;
  }

  repaint(): void {
    this.drawnIn = undefined;
    this.request();
  }

  /** This is xterm's OSC 52, for the clipboard `c`. A terminal that is behind gets nothing more. */
  copy(text: string): void {
    if (!this.backedUp) this.send(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  drained(): void {
    this.backedUp = false;
    if (this.missedFrame) this.repaint();
    this.missedFrame = false;
  }

  withhold(): void {
    this.withheld ??= '';
  }

  sendWithheld(): void {
    const text = this.withheld ?? '';
    this.withheld = undefined;
    this.send(text);
  }

  dropWithheld(): void {
    this.withheld = this.drawnIn = undefined;
  }

  /** Gives the terminal back as it was, until `comeBack`. */
  leave(): void {
    this.dropWithheld();
    this.suspended = true;
    const text = this.display.lastFrame();
    if (text !== '') this.terminal.write(text);
  }

  comeBack(): void {
    this.suspended = false;
    this.repaint();
  }

  private paint(): void {
    if (this.suspended) return;
    this.missedFrame = this.backedUp;
    if (this.backedUp) return;
    this.prepareDisplay();
    if (this.withheld === undefined) this.display.setMouse(this.session.settings.mouse);
    this.update();
    this.send(this.display.nextFrame());
  }

  private prepareDisplay(): void {
    const { ascii, theme } = this.session.settings;
    if (this.drawnIn?.theme === theme && this.drawnIn.ascii === ascii) return;
    this.display.reset(this.columns, this.rows, theme, ascii);
    this.drawnIn = { theme, ascii };
  }

  private send(text: string): void {
    if (this.withheld !== undefined) return void (this.withheld += text);
    const uncork = this.terminal.cork?.();
    if (text !== '') this.backedUp = !this.terminal.write(text);
    this.controls?.report(this.display.typed);
    uncork?.();
  }
}
