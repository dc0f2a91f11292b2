import type { Scene } from '../../play/kinds/kind';
import type { Place } from '../../play/match/match';
import type { Command, Show } from '../../play/match/show';
import type { Estimate } from '../../play/odds/service';
import type { GameName } from '../../storage/formats/games';
import type { Canvas, Rect } from '../canvas';
import type { Binding, Stage } from '../screen';

/** What a game's view is given by the screen that holds it. */
export interface Table<G extends GameName> {
  readonly stage: Stage;
  readonly show: Show<G>;
  /** Missing for a spectator and in a replay. */
  readonly place: Place | undefined;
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
export function chancesAt<G extends GameName>(show: Show<G>, scene: Scene<G>, most: number): Estimate[] {
  return show.odds.upTo(show.step.number - (scene.cue ? 1 : 0), most);
}
