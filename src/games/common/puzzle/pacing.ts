// How long the steps of one plan's showing take, and the march of a hundred heroes.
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

export const MARCH_FRAMES_PER_FIGHT = 10;
/** The frames in which the hundred heroes come in, before the first fight. */
const ENTRY_FRAMES = 5;

/** For each frame of a march through so many fights, how many have been walked. */
export function marchMoments(fights: number): number[] {
  return Array.from(
    { length: ENTRY_FRAMES + fights * MARCH_FRAMES_PER_FIGHT },
    (_, frame) => (frame - ENTRY_FRAMES) / MARCH_FRAMES_PER_FIGHT,
  );
}
