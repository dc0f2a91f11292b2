import type { GameDefinition } from '../engine/definition';
import type { Front } from '../engine/front';
import type { Scenery } from './scenery';
import type { Screen } from './screen';
import type { Box, Display } from './terminal/blessed';
import type { GameScreens } from './game-view';

/** What screens can ask of the screen manager. */
export interface ScreenFront extends Front {
  /** Whether the game was started from the command line, with no menu beneath it. */
  readonly direct: boolean;
  /** The blessed screen that elements belong to. */
  readonly display: Display;
  screensOf(definition: GameDefinition): GameScreens;
  /** The scenery starts hidden. */
  createScenery(parent: Box): Scenery;
  /** Asks the terminal to put a text on its clipboard. */
  copy(text: string): void;
  redraw(): void;
  /** A cheaper `redraw`, for a change that shows only in the top line, such as a clock's. */
  redrawHeader(): void;
  push(screen: Screen): Promise<void>;
  /** Clears the notices that a keystroke would clear. */
  dismissNotices(): void;
  remove(screen: Screen): void;
  replace(screen: Screen, by: Screen): void;
}

/** Whether the front end can show a screen of the caller's own, beside menus and games. */
export function showsScreens(front: Front): front is ScreenFront {
  return 'display' in front;
}
