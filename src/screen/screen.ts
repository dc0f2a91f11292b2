import type { Binding } from './keymap';
import type { Box } from './terminal/blessed';
import type { Key } from './terminal/keys';

export interface Screen {
  /** Drawn over the screen beneath it. */
  readonly overlay?: boolean;
  /** Stays open beneath a game. Leaving the game returns to this screen, not to the main menu. */
  readonly outlastsGames?: boolean;
  /** Ignores a key that was already held down when the screen appeared. */
  readonly ignoresKeyRepeat?: boolean;
  /** Whether its keys act at once while another key's work is under way. The keys that waited for that work are dropped. */
  readonly interruptsWork?: boolean;
  /** The root of the screen's elements. The manager keeps the root attached while the screen is visible. */
  readonly element: Box;
  /** Gives the elements their places and their data: before each frame, and before the screen's first key. */
  update(): void;
  /** The part of `update` that `redrawHeader` asks for. */
  updateHeader?(): void;
  /** The keys that work now. */
  bindings(): Binding[];
  /** Gets a key that no binding took. */
  other?(key: Key): void | Promise<void>;
  /** Loads the screen's data: before the screen first appears, and whenever it returns to the top. */
  refresh?(): Promise<void>;
  /** A screen is held while covered, suspended or in too small a window. */
  setHeld?(held: boolean): void;
  leave?(): void;
}
