import { matchFor, present, sitDown } from '../../engine/launch';
import { person, newRace, recordOf } from '../../engine/new-game';
import type { Challenge } from './challenges';

/** Starts the race of an accepted challenge. Whoever accepted throws first: they are surely at their keys. */
export async function startDuel({ from, to, difficulty }: Challenge): Promise<void> {
  const fronts = [to, from];
  const plan = newRace([person(to.session.name), person(from.session.name)], difficulty);
  const owners = fronts.map(({ session }) => session.player.id);
  const match = await matchFor(to, recordOf(plan, owners), null);
  // Both sit down in one go, or the computer would throw for the empty seat.
  await Promise.all(
    fronts.map(async (front) => {
      const ownSeat = await sitDown(front, match);
      try {
        if (match.seats(ownSeat)) present(front, ownSeat);
      } catch (error) {
        front.session.report(error);
      }
    }),
  );
}
