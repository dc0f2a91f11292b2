import type { Pacing } from '../../engine/definition';
import type { AnimationFrame, Step } from '../../engine/step';
import { bounceAtExit } from '../common/board/moves';
import { footsteps, legsOf } from '../common/board/walking';
import { copyRacePosition } from './rules';
import type { RaceTypes } from './schema';

function animate(
  { before, position, events }: Step<RaceTypes>,
  delayMs: number,
): AnimationFrame<RaceTypes>[] {
  const seat = before.next;
  return footsteps(before.runners[seat].cell, legsOf(events), bounceAtExit, delayMs).map(
    ({ cell, told, cue, ms }) => {
      const shown = copyRacePosition(before);
      shown.runners[seat] = { ...position.runners[seat], cell, lives: before.runners[seat].lives };
      return { before, position: shown, events: events.slice(0, told), cue, ms };
    },
  );
}

export const pacing: Pacing<RaceTypes> = {
  delay: { seconds: 0.4, after: 'move' },
  waitsFor: ({ next }) => next,
  animate: (_setup, step, delayMs) => animate(step, delayMs),
  rest: ({ position }, delayMs) => (position.result ? Math.min(3 * delayMs, 1500) : delayMs),
};
