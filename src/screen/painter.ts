import type { Cancel } from '../engine/clock';
import type { Write } from '../engine/front';
import type { Session } from '../engine/session';
import type { Canvas } from './canvas';
import { drawTooSmall, LEAST_COLUMNS, LEAST_ROWS } from './chrome';
import { Display, ENTER_SCREEN, leaveScreen } from './terminal/display';
import type { Profile } from './terminal/profile';

export interface Terminal {
  readonly profile: Profile;
  readonly columns: number;
  readonly rows: number;
  readonly write: Write;
}

const MOST_COLUMNS = 500;
const MOST_ROWS = 200;

/** Decides when a frame is drawn: at most once for any number of changes, and never to a reader who is behind. */
export class Painter {
  private columns = 0;
  private rows = 0;
  private display: Display | undefined;
  private looks = '';
  private entered = false;
  private away = false;
  private backedUp = false;
  private missedFrame = false;
  private cancelFrame: Cancel | undefined;

  constructor(
    private readonly session: Session,
    private readonly terminal: Terminal,
    private readonly draw: (canvas: Canvas) => void,
  ) {
    this.setSize(terminal.columns, terminal.rows);
  }

  get tooSmall(): boolean {
    return this.columns < LEAST_COLUMNS || this.rows < LEAST_ROWS;
  }

  /** Whether the player can see the screens at all. */
  get visible(): boolean {
    return !this.tooSmall && !this.away;
  }

  /** A size of 0 is a terminal that does not know its own. */
  setSize(columns: number, rows: number): void {
    this.columns = Math.min(MOST_COLUMNS, columns || LEAST_COLUMNS);
    this.rows = Math.min(MOST_ROWS, rows || LEAST_ROWS);
    this.display = undefined;
  }

  request(): void {
    this.cancelFrame ??= this.session.clock.soon(() => {
      this.cancelFrame = undefined;
      this.paint();
    });
  }

  repaint(): void {
    this.display = undefined;
    this.request();
  }

  drained(): void {
    this.backedUp = false;
    if (this.missedFrame) this.repaint();
    this.missedFrame = false;
  }

  /** Gives the terminal back as it was, until `comeBack`. */
  leave(): void {
    this.away = true;
    this.display = undefined;
    if (this.entered) this.terminal.write(leaveScreen(this.terminal.profile));
    this.entered = false;
  }

  comeBack(): void {
    this.away = false;
    this.repaint();
  }

  private paint(): void {
    if (this.away) return;
    this.missedFrame = this.backedUp;
    if (this.backedUp) return;
    const display = this.currentDisplay();
    display.canvas.clear();
    if (this.tooSmall) drawTooSmall(display.canvas);
    else this.draw(display.canvas);
    const text = (this.entered ? '' : ENTER_SCREEN) + display.flush();
    this.entered = true;
    if (text !== '') this.backedUp = !this.terminal.write(text);
  }

  private currentDisplay(): Display {
    const { theme, ascii } = this.session.settings;
    const { profile } = this.terminal;
    const looks = ascii ? `${theme} in ASCII` : theme;
    if (!this.display || this.display.canvas.worn || looks !== this.looks) {
      this.display = new Display(
        this.columns,
        this.rows,
        { ...profile, ascii: ascii || profile.ascii },
        theme,
      );
      this.looks = looks;
    }
    return this.display;
  }
}
