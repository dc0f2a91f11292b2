// How long the steps of one plan's showing take.
import type { AnimationFrame, Scene } from '../../../engine/step';
import type { GameTypes } from '../../../storage/formats/games';
import { fightFrames } from '../fight/animation';
import { foeAt, type Shown } from './narration';
import type { Puzzle } from './rules/puzzle';

export function showingFrames<T extends GameTypes & { position: Shown }>(
  step: Scene<T>,
  delayMs: number,
  puzzle: Puzzle,
): AnimationFrame<T>[] {
  return fightFrames(step, foeAt(puzzle, step.position).hp, delayMs);
}

/** The wait after a step and its frames. The result, and what comes between fights, are given time to be read. */
export function showingRest({ position }: { position: Shown }, delayMs: number, animatedMs: number): number {
  if (position.phase === 'shown') return Math.min(5 * delayMs, Math.max(delayMs, 1500));
  return position.phase === 'fight' ? delayMs - animatedMs : Math.min(2 * delayMs, Math.max(delayMs, 700));
}
