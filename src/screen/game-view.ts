import type { Front } from '../engine/front';
import type { PacedGame } from '../engine/match/paced-game';
import type { Ending } from '../engine/match/store';
import type { Scene } from '../engine/step';
import type { GameViewer } from '../engine/viewer';
import type { Estimate } from '../engine/workers/service';
import type { GameTypes, Replay } from '../storage/formats/games';
import type { Binding, KeySpec } from './keymap';
import type { Poster, Scenery, Troupe } from './scenery';
import type { Storyteller } from './story';
import type { Box, Display } from './terminal/blessed';
import type { Widget } from './widgets/widget';

/** What a game's view is given by the screen that holds it. */
export interface ViewContext<T extends GameTypes> extends GameViewer<
  Front & { readonly display: Display; redraw(): void },
  T
> {
  speedBinding(): Binding;
}

/** How one game looks, and the keys of the person playing it. */
export interface GameView<T extends GameTypes> {
  /** The root of its tree of elements, which fills the room under the top line. */
  readonly element: Box;
  /** For the top line. */
  status(scene: Scene<T>): string;
  /** Gives the elements their places and their data, before each frame. */
  update(scene: Scene<T>): void;
  playerBindings(): Binding[];
  /** Keys that only change what this terminal shows, and so work for spectators too. */
  viewerBindings?(): Binding[];
  /** While the view has a panel open, Esc closes the panel and not the game. */
  closeBinding?(): Binding | undefined;
  /** Whether the last picture is to be read, so that the end screen waits for its player's key. */
  staysAtEnd?(): boolean;
  /** For a view with timers of its own. They must not run while it is held, or after it has left. */
  setHeld?(held: boolean): void;
  leave?(): void;
}

export interface ReviewPicture {
  readonly below: number;
  readonly troupe: Troupe;
}

/** A game that all of a room share, as its big screen shows it. */
export interface BoardView extends Box {
  update(): void;
  stop(): void;
}

export interface ReviewView<T extends GameTypes = GameTypes> {
  /** `selected` is an index of the game's mistakes. */
  update(ending: Ending<T>, selected: number): void;
  /** For a review that needs only so many rows: whom to show below them. */
  picture?(ending: Ending<T>): ReviewPicture;
  /** Its own keys on the end screen. */
  bindings?(front: Front, ending: Ending<T>, selected: number): Binding[];
}

type PictureHost = Front & { createScenery(parent: Box): Scenery };

/** All that the full screen knows of one game. */
export interface GameScreens<T extends GameTypes = GameTypes> {
  /** For the help. */
  readonly keys: readonly KeySpec[];
  /** For the help of a replay: its keys beyond those that every replay has. */
  readonly replayKeys?: readonly KeySpec[];
  /** For its menus, help and lists. */
  readonly poster?: Poster;
  createView(context: ViewContext<T>): GameView<T>;
  createBoard?(host: ViewContext<T>['host'], game: PacedGame<T>): BoardView;
  /** For the end screen of a game with a solver. */
  createReview?(parent: Box, solution: T['solution']): ReviewView<T>;
  /** For the end screen of a game of luck. */
  createStoryteller?(setup: T['setup']): Storyteller<T>;
  /** A still picture to go with that story, where the window has room. */
  createEndPicture?(parent: Box, host: PictureHost, replay: Replay<T>): Widget<unknown> | undefined;
  /** By version, for the older rules that these screens would show wrongly. */
  readonly olderRules?: Readonly<Record<number, GameScreens>>;
  /** Those of its definition's `variants`, by name. */
  readonly variants?: Readonly<Record<string, GameScreens>>;
}

/** The latest chances to win, oldest first. A step's own appears only once it has been acted out. */
export function chancesAt<T extends GameTypes>(
  game: PacedGame<T>,
  scene: Scene<T>,
  most: number,
): Estimate[] {
  return game.odds.upTo(game.step.number - (scene.cue ? 1 : 0), most);
}
