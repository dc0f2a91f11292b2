import { delaySetting } from '../storage/settings';
import type { PacedGame } from './match/paced-game';
import type { Session } from './session';

const STOPS = [0, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10];
// The speed keys stop short of no delay at all, which would end an automatic game at once and then be remembered.
const FASTEST = 0.02;

/** The next round delay below or above. */
export function stepDelay(seconds: number, direction: -1 | 1): number {
  return (
    (direction > 0 ? STOPS.find((stop) => stop > seconds) : STOPS.findLast((stop) => stop < seconds)) ??
    seconds
  );
}

/** What the speed keys do. The new delay is remembered, unless the command line set one for this run. */
export function changeSpeed(session: Session, game: PacedGame, faster: boolean): void {
  const seconds = faster
    ? Math.min(game.delay, Math.max(FASTEST, stepDelay(game.delay, -1)))
    : stepDelay(game.delay, 1);
  const changed = seconds !== game.delay;
  game.bus.emit('command', { type: 'delay', seconds });
  if (changed && session.launch.delay === undefined)
    session.change({ [delaySetting(game.record.game)]: seconds });
}
