import type { Front } from '../engine/front';

/** A menu or a game in plain mode. The one on top of the stack gets the lines that are typed. */
export interface Activity {
  /** Whether it cannot go on without a line. At the end of input, that ends the visit. */
  readonly waiting: boolean;
  /** Whether it will not ask for a line, so that a stray one must not block those behind it. */
  readonly runsAlone?: boolean;
  /** Whether it takes this line even when it is not waiting. */
  interrupts?(line: string): boolean;
  line(text: string): void | Promise<void>;
  /** Called when it comes to the top, and after each line. */
  show(): void | Promise<void>;
  /** Called when another activity, or a slow reader, starts or stops holding it up. */
  setHeld?(held: boolean): void;
  leave(): void;
}

export interface PlainHost extends Front {
  say(line: string): void;
  /** Removes an activity; with none left, the visit is over. */
  finish(activity: Activity): void;
  /** Has the activity on top shown again, and then offered the lines that wait. */
  wake(): void;
}
