import type { Campaign } from '../input/campaigns';
import type { Estimate } from './workers/service';

export type Action = () => void | Promise<void>;

export interface Field {
  readonly text: string;
  /** For a text that may be longer than a name: the most characters. */
  readonly longest?: number;
  /** Takes the text, or resolves to an error message. */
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
  /** A campaign's fighters are shown instead, where there is room for a picture. */
  readonly campaign?: Campaign;
  readonly chance?: Estimate;
  /** The game whose help `?` opens, here and in the menus that the item leads to. */
  readonly game?: string;
  /** The full screen opens with the cursor on the first such item. */
  readonly startsChosen?: boolean;
  /** For a first item that comes and goes: its digit in the full screen is 0, so the other items keep their digits. */
  readonly numberedZero?: boolean;
  /** In the full screen no digit picks this item, or any after it. */
  readonly unnumbered?: boolean;
  /** In the main menu, a blank row comes before this item if there is room. */
  readonly startsGroup?: boolean;
  /** In a dialog, `y` or `n` chooses this item. */
  readonly answer?: 'yes' | 'no';
  readonly choose?: Action;
  /** Steps the value back or forward. */
  readonly adjust?: (direction: -1 | 1) => void;
  readonly field?: Field;
  readonly discard?: Action;
}
