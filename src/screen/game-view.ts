import type { Front } from '../engine/front';
import type { PacedGame } from '../engine/match/paced-game';
import type { Ending } from '../engine/match/store';
import type { NewGame } from '../engine/new-game';
import type { DebriefPage, Played } from '../engine/round';
import type { Scene } from '../engine/step';
import type { GameViewer } from '../engine/viewer';
import type { Estimate } from '../engine/workers/service';
import type { CountedPlan } from '../storage/daily-tally';
import type { GameTypes, Replay } from '../storage/formats/games';
import type { HistoryEntry } from '../storage/history';
import { bind, KEYS, type Binding, type KeySpec } from './keymap';
import type { Poster, Scenery, Troupe } from './scenery';
import type { Screen } from './screen';
import type { Storyteller } from './story';
import type { Box, Display } from './terminal/blessed';
import type { Widget } from './widgets/widget';

/** What the game screen gives to a game's view. */
export interface ViewContext<T extends GameTypes> extends GameViewer<
  Front & { readonly display: Display; redraw(): void },
  T
> {
  speedBinding(): Binding;
}

export function pauseBinding<T extends GameTypes>(context: ViewContext<T>): Binding {
  return bind(KEYS.pause, () => context.send({ type: 'pause' }), context.game.paused ? 'go on' : 'pause');
}

export function skipBinding<T extends GameTypes>(context: ViewContext<T>, label?: string): Binding {
  return bind(KEYS.skip, () => context.send({ type: 'skip' }), label);
}

/** How one game looks, and the keys of the person playing it. */
export interface GameView<T extends GameTypes> {
  /** The root of the view's elements, which fills the room under the top line. */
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
  /** Whether the last frame needs reading, so that the end screen waits for the player's key. */
  staysAtEnd?(): boolean;
  /** For a view with timers, which must stop while the view is held and after `leave`. */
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
  /** For a daily game with a `tally`: how everyone on the server did. */
  setTally?(plans: readonly CountedPlan[]): void;
  /** For a review of a fixed height: the fighters to show below it. */
  picture?(ending: Ending<T>): ReviewPicture;
  /** The review's keys on the end screen. */
  bindings?(front: Front, ending: Ending<T>, selected: number): Binding[];
}

export type PictureFront = Front & { createScenery(parent: Box): Scenery };

/** The pictures of a debrief's pages. */
export interface DebriefView<T extends GameTypes = GameTypes> {
  /** `ms` have passed since the picture was set going, and `own` is the reader's game. Returns whether the picture still moves. */
  update(page: DebriefPage, ms: number, own: Played<T> | undefined): boolean;
}

/** A game's own page in a player's record. Enter goes through its parts, and then to the figures that every game has. */
export interface RecordPage {
  readonly element: Widget;
  /** A word for each part, at the present size. */
  readonly parts: readonly string[];
  /** `entries` are the game's own, newest first. */
  update(entries: readonly HistoryEntry[], part: number): void;
  bindings(): Binding[];
}

/** All that the full screen knows of one game. */
export interface GameScreens<T extends GameTypes = GameTypes> {
  /** For the help. */
  readonly keys: readonly KeySpec[];
  /** For the help of a replay: the game's keys beyond `REPLAY_KEYS`. */
  readonly replayKeys?: readonly KeySpec[];
  /** For the game's menus, help and lists. */
  readonly poster?: Poster;
  createView(context: ViewContext<T>): GameView<T>;
  /** What is on screen while a slow deal is made. Keys that it does not bind wait for the game. */
  createDealing?(front: ViewContext<T>['front'], newGame: NewGame<T>, backOut: () => void): Screen;
  /** Its list of players has at most `listed` rows. */
  createBoard?(front: ViewContext<T>['front'], game: PacedGame<T>, listed: number): BoardView;
  /** For the end screen of a game with a solver. */
  createReview?(parent: Box, solution: T['solution']): ReviewView<T>;
  /** For a game whose rounds have a debrief. `sample` is any of the round's games. */
  createDebrief?(parent: Box, front: PictureFront, sample: Played<T>): Promise<DebriefView<T>>;
  /** Plain mode tells the same through the definition's `history.lines`. */
  createRecordPage?(parent: Box, front: Front): RecordPage;
  /** For the end screen of a game of luck. */
  createStoryteller?(setup: T['setup']): Storyteller<T>;
  /** A still picture to go with that story, where the window has room. */
  createEndPicture?(parent: Box, front: PictureFront, replay: Replay<T>): Widget<unknown> | undefined;
  /** By version, for the older rules that these screens would show wrongly. */
  readonly olderRules?: Readonly<Record<number, GameScreens>>;
  /** The screens of the definition's `variants`, by name. */
  readonly variants?: Readonly<Record<string, GameScreens>>;
}

/** The latest chances to win, oldest first. A step's chance appears only after the step's animation. */
export function chancesAt<T extends GameTypes>(
  game: PacedGame<T>,
  scene: Scene<T>,
  most: number,
): Estimate[] {
  return game.odds.upTo(game.step.number - (scene.cue ? 1 : 0), most);
}
