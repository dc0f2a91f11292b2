import { inMenuOrder } from '../../src/app/main-menu';
import { GAMES } from '../../src/games';

/** The key that opens a game from the main menu, for a client that types without reading. The daily has 1. */
export function menuDigit(game: string) {
  return String(inMenuOrder(GAMES).findIndex(({ name }) => name === game) + 2);
}
