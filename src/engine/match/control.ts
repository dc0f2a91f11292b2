import type { Seat } from './match';
import { Playback } from './playback';
import type { PacedGame } from './paced-game';

/** Whether a terminal may pause, hold and hurry a game: nobody else is playing it. */
export function setsThePace(game: PacedGame, ownSeat: Seat | undefined): boolean {
  return game instanceof Playback || (ownSeat !== undefined && !ownSeat.match.multiTerminal);
}
