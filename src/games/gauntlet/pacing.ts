import type { AnimationFrame, Step } from '../../engine/step';
import { marchMoments, showingFrames, showingRest } from '../common/puzzle/pacing';
import type { GauntletSetup, GauntletTypes } from './schema';

const LONGEST_MARCH_MS = 6000;

function isScored({ events }: Step<GauntletTypes>): boolean {
  return events[0]?.type === 'tried';
}

/** The hundred heroes walk to each fight and then to the finish. The score is not told until they are there. */
function march({ before }: Step<GauntletTypes>, delayMs: number): AnimationFrame<GauntletTypes>[] {
  const moments = marchMoments(before.plan.length + 1);
  const ms = Math.min(delayMs / 4, 100, LONGEST_MARCH_MS / moments.length);
  return moments.map((marched) => ({
    before,
    events: [],
    position: { marched, ...before },
    cue: 'march',
    ms,
  }));
}

export function animate(
  step: Step<GauntletTypes>,
  delayMs: number,
  { puzzle }: GauntletSetup,
): AnimationFrame<GauntletTypes>[] {
  return isScored(step) ? march(step, delayMs) : showingFrames(step, delayMs, puzzle);
}

export function rest(step: Step<GauntletTypes>, delayMs: number, animatedMs: number): number {
  if (isScored(step)) return Math.min(8 * delayMs, Math.max(delayMs, 2500));
  return step.position.phase === 'over' ? 0 : showingRest(step, delayMs, animatedMs);
}
