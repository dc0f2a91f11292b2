import { matchFor, present, sitDown } from '../../engine/launch';
import { person } from '../../engine/new-game';
import type { Challenge } from './challenges';

/** Starts the game of an accepted challenge. Whoever accepted goes first, as they are at the keyboard. */
export async function startDuel({ from, to, offer }: Challenge): Promise<void> {
  const fronts = [to, from];
  const newGame = offer.newGame(person(to.session.name), person(from.session.name));
  const owners = fronts.map(({ session }) => session.player.id);
  const match = await matchFor(to, to.session.arcade.games.newRecord(newGame, owners), null);
  // Both are seated at once, or the computer would play for the empty seat.
  await Promise.all(
    fronts.map(async (front) => {
      const ownSeat = await sitDown(front, match);
      try {
        if (match.hasSeated(ownSeat)) present(front, ownSeat);
      } catch (error) {
        front.session.report(error);
      }
    }),
  );
}
