import type { AnimationFrame, Step } from '../../engine/step';
import { showingFrames, showingRest } from '../common/puzzle/pacing';
import { withSuspense } from '../common/puzzle/threat';
import { isShowing, puzzleAt } from './rules';
import type { DescentSetup, DescentTypes } from './schema';

/** Each wait, as so many delays but at most so many ms, unless the delay itself is longer. */
const WAITS = {
  charm: [6, 1800],
  stakes: [7, 2200],
  verdict: [13, 4000],
  matchPoint: [3, 900],
  lastMatchPoint: [4, 1400],
} as const;

function waitOf([delays, mostMs]: readonly [number, number], delayMs: number): number {
  return Math.min(delays * delayMs, Math.max(delayMs, mostMs));
}

export function animate(
  step: Step<DescentTypes>,
  delayMs: number,
  setup: DescentSetup,
): AnimationFrame<DescentTypes>[] {
  const { position } = step;
  if (!isShowing(position)) return [];
  const puzzle = puzzleAt(setup, position);
  const breath = waitOf(position.lives === 1 ? WAITS.lastMatchPoint : WAITS.matchPoint, delayMs);
  return withSuspense(showingFrames<DescentTypes>(step, delayMs, puzzle), breath, puzzle);
}

export function rest(step: Step<DescentTypes>, delayMs: number, animatedMs: number): number {
  const { position, events } = step;
  if (events[0]?.type === 'tried') return waitOf(WAITS.verdict, delayMs);
  if (position.phase === 'over') return 0;
  if (!isShowing(position)) return waitOf(WAITS.charm, delayMs);
  return position.phase === 'ready' ? waitOf(WAITS.stakes, delayMs) : showingRest(step, delayMs, animatedMs);
}
