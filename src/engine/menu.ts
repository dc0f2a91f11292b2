import type { Campaign } from '../input/campaigns';
import type { Cancel } from './clock';
import type { Standings } from './standings';
import type { Estimate } from './workers/service';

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
  /** Its fighters are shown instead, where there is room for a picture. */
  readonly campaign?: Campaign;
  readonly chance?: Estimate;
  /** The game whose help `?` opens, here and in the menus that the item leads to. */
  readonly game?: string;
  /** The full screen opens with the cursor on the first such item. */
  readonly startsChosen?: boolean;
  readonly choose?: Action;
  /** Steps the value back or forward. */
  readonly adjust?: (direction: -1 | 1) => void;
  readonly field?: Field;
  readonly discard?: Action;
}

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
  readonly intro?: readonly string[];
  readonly items: readonly Item[];
  readonly shortcuts?: readonly Shortcut[];
  /** What going back does, in place of closing the menu. */
  readonly leave?: Action;
  /** What the `room` style shows beside the items. `you` is the reader's name in it. */
  readonly room?: {
    readonly standings: Standings;
    readonly you: string;
    readonly muted: boolean;
    readonly notes: readonly string[];
  };
}

/** A menu, described once for both the full screen and plain mode. */
export interface Menu {
  /** In plain mode: it stays open beneath a game, which returns to it. */
  readonly outlastsGames?: boolean;
  /** Asked for again after every action, and whenever `watch` says so. */
  page(): Page | Promise<Page>;
  /** Runs for as long as the menu is open. */
  watch?(changed: () => void): Cancel;
}
