import type { Cancel } from './clock';
import type { Seat } from './match/match';
import type { PacedGame } from './match/paced-game';
import type { Estimate } from './workers/service';
import type { Session } from './session';

export const GOODBYE = 'Thank you and see you next time';

/** How long plain mode waits for odds: a line that is printed cannot fill in later. */
export const PRINTING_PATIENCE_MS = 1500;

export type Action = () => void | Promise<void>;

export interface Field {
  readonly text: string;
  /** Takes the text, or resolves to what is wrong with it. */
  accept(text: string): string | undefined | Promise<string | undefined>;
}

/** One line of a menu. */
export interface Item {
  readonly label: string;
  /** Tells the item from others when the page changes under the cursor; the label, by default. */
  readonly key?: string;
  readonly value?: string;
  /** Paragraphs about the item. */
  readonly about?: readonly string[];
  /** Small pictures to show side by side. */
  readonly portraits?: readonly (readonly string[])[];
  readonly chance?: Estimate;
  readonly choose?: Action;
  /** Steps the value back or forward. */
  readonly adjust?: (direction: -1 | 1) => void;
  readonly field?: Field;
  readonly discard?: Action;
}

export interface Page {
  readonly title: string;
  /** `main` has the banner; a `dialog` asks one question; a `form` opens straight into its first field. */
  readonly style?: 'main' | 'dialog' | 'form';
  readonly intro?: readonly string[];
  readonly items: readonly Item[];
}

/** A menu, described once for both the full screen and plain mode. */
export interface Menu {
  /** Asked for again after every action, and whenever `watch` says so. */
  page(): Page | Promise<Page>;
  /** Runs for as long as the menu is open. */
  watch?(changed: () => void): Cancel;
}

/** What menus can ask of the front end that shows them. */
export interface Front {
  readonly session: Session;
  /** Whether games are drawn, and so worth animating. */
  readonly fullScreen: boolean;
  open(menu: Menu): Promise<void>;
  /** Closes a menu, wherever it is in the stack. */
  close(menu: Menu): void;
  /** Closes everything and shows the main menu. */
  home(): Promise<void>;
  /** Closes everything and shows the game. */
  play(ownSeat: Seat): void;
  /** Shows a replay, or someone else's match, on top of what is open. */
  watch(game: PacedGame): void;
  showScores(): Promise<void>;
  exit(): void;
}

/** Why a front end stopped: the player chose to, pressed Ctrl-C, or it was stopped from outside. */
export type Departure = 'exit' | 'finished' | 'interrupt' | 'stopped';

/** A front end as its terminal or connection sees it. */
export interface Frontend extends Front {
  /** Resolves when the terminal is restored and the game is saved. */
  readonly done: Promise<Departure>;
  /** Runs the first action, such as opening the main menu. Input waits until it is done. */
  start(first: Action): void;
  input(text: string): void;
  endInput(): void;
  /** The output, whose `write` returned false, can take more. */
  drained(): void;
  stop(why?: Departure): void;
}

/** Where a front end writes. False means that the reader is behind: no more is written until `drained`. */
export type Write = (text: string) => boolean;
