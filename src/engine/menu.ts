import type { Cancel } from './clock';
import type { Action, Item } from './item';
import type { Share } from './share';
import type { Standings } from './standings';

export type { Action, Field, Item } from './item';

/** A letter that works whichever item is chosen. */
export interface Shortcut {
  readonly key: string;
  readonly label: string;
  /** Left off the bottom line. */
  readonly hidden?: boolean;
  readonly run: Action;
}

export interface Page {
  readonly title: string;
  /** `main` has the banner; a `dialog` asks one question; a `form` opens straight into its first field. */
  readonly style?: 'main' | 'dialog' | 'form' | 'room';
  /** Whether a form stands over the previous screen, as a dialog does. */
  readonly floats?: boolean;
  /** A few words over the main menu's list. Plain mode leaves them out, so an item must say them too. */
  readonly caption?: string;
  readonly intro?: readonly string[];
  /** What the key to copy copies. */
  readonly share?: Share;
  readonly items: readonly Item[];
  readonly shortcuts?: readonly Shortcut[];
  /** What going back does, in place of closing the menu. */
  readonly leave?: Action;
  /** What the `room` style shows beside the items. `you` is the reader's name in the standings. */
  readonly room?: {
    readonly standings: Standings;
    readonly you: string;
    readonly muted: boolean;
    readonly notes: readonly string[];
  };
}

/** A menu, described once for both the full screen and plain mode. */
export interface Menu {
  /** Whether the menu stays open beneath a game, and is returned to afterwards. */
  readonly outlastsGames?: boolean;
  /** Asked for again after every action, and whenever `watch` says so. */
  page(): Page | Promise<Page>;
  /** Runs for as long as the menu is open. */
  watch?(changed: () => void): Cancel;
}
