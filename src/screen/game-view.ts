import type { Seat } from '../engine/match/match';
import type { Command, PacedGame } from '../engine/match/paced-game';
import type { Ending } from '../engine/match/saver';
import type { Scene } from '../engine/step';
import type { Estimate } from '../engine/workers/service';
import type { GameTypes } from '../storage/game-types';
import type { Canvas, Rect } from './canvas';
import type { KeySpec } from './keymap';
import type { Binding, ScreenHost } from './screen';
import type { LineChart } from './widgets/chart';

/** What a game's view is given by the screen that holds it. */
export interface ViewContext<T extends GameTypes> {
  readonly host: ScreenHost;
  readonly game: PacedGame<T>;
  /** Missing for a spectator and in a replay. */
  readonly ownSeat: Seat<T> | undefined;
  /** Returns a promise while the command's result is being stored. */
  send(command: Command): void | Promise<void>;
  speedBinding(): Binding;
}

/** How one game looks, and the keys of the person playing it. */
export interface GameView<T extends GameTypes> {
  /** For the top line. */
  status(scene: Scene<T>): string;
  draw(canvas: Canvas, area: Rect, scene: Scene<T>): void;
  playerBindings(): Binding[];
  /** Keys that only change what this terminal shows, and so work for spectators too. */
  viewerBindings?(): Binding[];
}

/** All that the full screen knows of one game. */
export interface GameScreens<T extends GameTypes = GameTypes> {
  /** For the help. */
  readonly keys: readonly KeySpec[];
  createView(context: ViewContext<T>): GameView<T>;
  /** For the end screen of a game with a solver. `selected` is an index of its mistakes. */
  drawReview?(canvas: Canvas, frame: Rect, plot: LineChart, ending: Ending<T>, selected: number): void;
}

export type ScreensByGame = ReadonlyMap<string, GameScreens>;

/** The latest chances to win, oldest first. A step's own appears only once it has been acted out. */
export function chancesAt<T extends GameTypes>(
  game: PacedGame<T>,
  scene: Scene<T>,
  most: number,
): Estimate[] {
  return game.odds.upTo(game.step.number - (scene.cue ? 1 : 0), most);
}
