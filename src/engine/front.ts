import type { Cancel } from './clock';
import type { Seat } from './match/match';
import type { PacedGame } from './match/paced-game';
import type { Action, Menu } from './menu';
import type { NewGame } from './new-game';
import type { Session } from './session';

export const GOODBYE = 'Thank you and see you next time';

/** How long plain mode waits for odds: a printed line cannot be filled in later. */
export const PLAIN_ODDS_WAIT_MS = 1500;

/** What a front end can do. Other code asks this, and never which front end it has. */
export interface Abilities {
  /** Change what has been shown: animate a game, keep a list or a clock live, fill in a figure later. */
  readonly redraw: boolean;
  /** Choose with a cursor. Without a cursor, answers are typed lines, which may be typed ahead or come from a script. */
  readonly point: boolean;
}

/** What menus can ask of the front end that shows them. */
export interface Front {
  readonly session: Session;
  readonly can: Abilities;
  open(menu: Menu): Promise<void>;
  /** Closes a menu, wherever it is in the stack. */
  close(menu: Menu): void;
  /** Closes everything and shows the main menu. */
  home(): Promise<void>;
  /** Closes everything and shows the game. */
  play(ownSeat: Seat): void;
  /** Shows a replay, or someone else's match, on top of what is open. */
  watch(game: PacedGame): void;
  /** Like `play`, but the game is not sent and takes no keystroke until `reveal`. Only where `can.redraw`. */
  playUnseen?(ownSeat: Seat): void;
  reveal?(): void;
  /** Shows the game's own screen for a slow deal, if there is one, until the returned function is called. */
  showDealing?(newGame: NewGame, backOut: () => void): Cancel | undefined;
  exit(): void;
}

export type MainMenu = (front: Front) => Menu;

/** Why a front end stopped: the player chose to, pressed Ctrl-C, or it was stopped from outside. */
export type Departure = 'exit' | 'finished' | 'interrupt' | 'stopped';

/** A front end as its terminal or connection sees it. */
export interface Frontend extends Front {
  /** Resolves when the terminal is restored and the game is saved. */
  readonly done: Promise<Departure>;
  /** Whether a keystroke's work, such as loading or saving, is still under way. */
  readonly busy: boolean;
  /** Whether an animation fills that wait. Its frames answer no keystroke, and must not go before those that do. */
  readonly passingTime?: boolean;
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
