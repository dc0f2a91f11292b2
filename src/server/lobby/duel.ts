import { matchFor, present, sitDown } from '../../play/launch';
import { person, racePlan, recordOf } from '../../play/plans';
import type { Challenge } from './challenges';

/** Starts the race of an accepted challenge. Whoever accepted throws first: they are surely at their keys. */
export async function startDuel({ from, to, difficulty }: Challenge): Promise<void> {
  const fronts = [to, from];
  const plan = racePlan([person(to.visit.name), person(from.visit.name)], difficulty);
  const owners = fronts.map(({ visit }) => visit.player.id);
  const match = await matchFor(to, recordOf(plan, owners), null);
  // Both sit down in one go, or the computer would throw for the empty seat.
  await Promise.all(
    fronts.map(async (front) => {
      const place = await sitDown(front, match);
      try {
        if (match.seats(place)) present(front, place);
      } catch (error) {
        front.visit.report(error);
      }
    }),
  );
}
