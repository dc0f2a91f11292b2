import { startGame } from '../../engine/launch';
import { person } from '../../engine/new-game';
import type { Challenge } from './challenges';

/** Starts the game of an accepted challenge. Whoever accepted goes first, as they are at the keyboard. */
export function startDuel({ from, to, offer }: Challenge): Promise<void> {
  return startGame(to, offer.newGame(person(to.session.name), person(from.session.name)), from);
}
