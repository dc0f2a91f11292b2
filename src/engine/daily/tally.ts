// How everyone on a server did at a daily game.
import { dailyTallyOf, type CountedPlan } from '../../storage/daily-tally';
import type { Access } from '../../storage/document';
import type { Replay } from '../../storage/formats/games';
import { isSystemError, UserError } from '../../text/errors';
import { dayOf, type GameDefinition } from '../definition';
import type { Seat } from '../match/match';
import type { Session } from '../session';

/** A tally names nobody, so it could not tell a repeated write. An attempt is offered once, and a failure leaves it out. */
export async function addToTally(access: Access, { daily }: GameDefinition, replay: Replay): Promise<void> {
  const entry = daily?.tally?.entry(replay.result);
  if (!entry || !replay.code) return;
  const isOwn = ({ plan }: CountedPlan): boolean => String(plan) === String(entry.plan);
  try {
    await dailyTallyOf(access, replay.code).update(({ plans } = { plans: [] }) => {
      const count = 1 + (plans.find(isOwn)?.count ?? 0);
      return {
        plans: [
          ...plans.filter((each) => !isOwn(each)),
          { plan: [...entry.plan], score: entry.score, count },
        ],
      };
    });
  } catch (error) {
    if (!isSystemError(error) && !(error instanceof UserError)) throw error;
  }
}

/**
 * The tally for the ending of a player's own daily game, and undefined at once for any other game. No daily game can
 * begin while the player's attempt at it may still count, except that attempt, so the tally spoils nothing.
 */
export function tallyFor(
  { arcade, store }: Session,
  ownSeat: Seat | undefined,
): Promise<readonly CountedPlan[] | undefined> | undefined {
  if (!arcade.hosted || !ownSeat?.match.over) return undefined;
  const { definition, record } = ownSeat.match;
  if (!definition.daily?.tally || !record.code || !dayOf(definition, record)) return undefined;
  return dailyTallyOf(store.access, record.code)
    .readOrReport()
    .then((stored) => stored?.plans);
}
