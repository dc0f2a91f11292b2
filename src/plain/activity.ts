import type { Front } from '../engine/front';

/** A menu or a game in plain mode. The activity on top of the stack gets the lines that are typed. */
export interface Activity {
  /** Whether the activity cannot go on without a line. At the end of input, that ends the session. */
  readonly waiting: boolean;
  /** Whether the activity never asks for a line. A command may then jump ahead of other typed lines. */
  readonly runsAlone?: boolean;
  /** Whether the activity takes this line even when not `waiting`. */
  interrupts?(line: string): boolean;
  line(text: string): void | Promise<void>;
  /** Called when the activity comes to the top, and after each line. */
  show(): void | Promise<void>;
  /** An activity is held while covered by another, or while the reader is behind. */
  setHeld?(held: boolean): void;
  leave(): void;
}

export interface ActivityFront extends Front {
  say(line: string): void;
  /** Gives a line to the client's button for copying, if it has one. */
  offerToCopy(line: string | undefined): void;
  /** Removes an activity; with none left, the session is over. */
  finish(activity: Activity): void;
  /** Shows the top activity again, and then offers it the waiting lines. */
  wake(): void;
}
