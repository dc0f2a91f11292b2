import type { Binding } from './keymap';
import type { Box } from './terminal/blessed';
import type { Key } from './terminal/keys';

export interface Screen {
  /** Drawn over the screen beneath it. */
  readonly overlay?: boolean;
  /** Stays open beneath a game, which returns to it in place of the main menu. */
  readonly outlastsGames?: boolean;
  /** Ignores a key that was already held down when the screen appeared. */
  readonly ignoresHeldKey?: boolean;
  /** The root of its tree of elements. The manager attaches it, above the bottom line, while it can be seen. */
  readonly element: Box;
  /** Gives the elements their places and their data: before each frame, and before the screen's first key. */
  update(): void;
  /** The part of `update` that `redrawHeader` asks for. */
  updateHeader?(): void;
  /** The keys that work now. */
  bindings(): Binding[];
  /** Gets a key that no binding took. */
  other?(key: Key): void | Promise<void>;
  /** Loads what it shows: before it first appears, and whenever it comes back to the top. */
  refresh?(): Promise<void>;
  /** Held while covered, suspended or in too small a window. */
  setHeld?(held: boolean): void;
  leave?(): void;
}
