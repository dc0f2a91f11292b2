import { cancelAll, type Cancel } from '../../engine/clock';
import type { PacedGame } from '../../engine/match/paced-game';
import type { Session } from '../../engine/session';

/**
 * Calls back after `limitMs` with no activity: no call of `touch`, no change in the room, and no move in the game that is being
 * played or watched. The big screen of an open room is never idle.
 */
export function idleTimer(
  session: Session,
  limitMs: number,
  idle: () => void,
): { touch(): void; stop: Cancel } {
  const { clock, bus } = session;
  let activeAt = clock.now();
  let cancelTimer: Cancel | undefined;
  let stopFollowing: Cancel | undefined;
  const touch = (): void => void (activeAt = clock.now());
  const follow = (game: PacedGame | undefined = session.ownSeat?.match): void => {
    stopFollowing?.();
    stopFollowing = game && cancelAll(game.bus.listen('step', touch), game.bus.listen('frame', touch));
  };
  const check = (): void => {
    if (session.projecting?.standings().closed === false) touch();
    const leftMs = activeAt + limitMs - clock.now();
    if (leftMs > 0) cancelTimer = clock.after(leftMs, check);
    else idle();
  };
  const stopListening = cancelAll(
    bus.listen('seat', follow),
    bus.listen('watch', follow),
    bus.listen('room', touch),
  );
  check();
  return { touch, stop: () => cancelAll(cancelTimer, stopFollowing, stopListening)() };
}
