import type { Front } from '../engine/front';

/** A menu or a game in plain mode. The one on top of the stack gets the lines that are typed. */
export interface Activity {
  /** Whether it cannot go on without a line. At the end of input, that ends the session. */
  readonly waiting: boolean;
  /** Whether it never asks for a line. A command may then jump ahead of lines that mean nothing to it. */
  readonly runsAlone?: boolean;
  /** Whether it takes this line even when it is not waiting. */
  interrupts?(line: string): boolean;
  line(text: string): void | Promise<void>;
  /** Called when it comes to the top, and after each line. */
  show(): void | Promise<void>;
  /** It is held while another activity is on top of it, or while the reader is behind. */
  setHeld?(held: boolean): void;
  leave(): void;
}

export interface PlainHost extends Front {
  say(line: string): void;
  /** Removes an activity; with none left, the session is over. */
  finish(activity: Activity): void;
  /** Shows the top activity again, and then offers it the waiting lines. */
  wake(): void;
}
