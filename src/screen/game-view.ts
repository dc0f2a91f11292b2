import type { Scene } from '../engine/definition';
import type { Seat } from '../engine/match/match';
import type { Command, PacedGame } from '../engine/match/paced-game';
import type { Estimate } from '../engine/workers/service';
import type { GameName } from '../storage/formats/games';
import type { Canvas, Rect } from './canvas';
import type { Binding, ScreenHost } from './screen';

/** What a game's view is given by the screen that holds it. */
export interface ViewContext<G extends GameName> {
  readonly host: ScreenHost;
  readonly game: PacedGame<G>;
  /** Missing for a spectator and in a replay. */
  readonly ownSeat: Seat | undefined;
  /** Returns a promise while the command's result is being stored. */
  send(command: Command): void | Promise<void>;
  speedBinding(): Binding;
}

/** How one game looks, and the keys of the person playing it. */
export interface GameView<G extends GameName> {
  /** For the top line. */
  status(scene: Scene<G>): string;
  draw(canvas: Canvas, area: Rect, scene: Scene<G>): void;
  playerBindings(): Binding[];
  /** Keys that only change what this terminal shows, and so work for spectators too. */
  viewerBindings?(): Binding[];
}

/** The latest chances to win, oldest first. A step's own appears only once it has been acted out. */
export function chancesAt<G extends GameName>(game: PacedGame<G>, scene: Scene<G>, most: number): Estimate[] {
  return game.odds.upTo(game.step.number - (scene.cue ? 1 : 0), most);
}
