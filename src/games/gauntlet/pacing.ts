import type { AnimationFrame, Step } from '../../engine/step';
import { showingFrames, showingRest } from '../common/puzzle/pacing';
import type { GauntletSetup, GauntletTypes } from './schema';

const FRAMES_PER_FIGHT = 10;
const LONGEST_MARCH_MS = 6000;

function isScored({ events }: Step<GauntletTypes>): boolean {
  return events[0]?.type === 'tried';
}

/** The hundred heroes walk to each fight and then to the finish. The score is not told until they are there. */
function march({ before }: Step<GauntletTypes>, delayMs: number): AnimationFrame<GauntletTypes>[] {
  const frames = (before.plan.length + 1) * FRAMES_PER_FIGHT;
  const ms = Math.min(delayMs / 4, 100, LONGEST_MARCH_MS / frames);
  return Array.from({ length: frames }, (_, frame) => ({
    before,
    events: [],
    position: { marched: frame / FRAMES_PER_FIGHT, ...before },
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
