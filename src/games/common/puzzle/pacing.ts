// How long the steps of one plan's showing take, and the march of a hundred heroes.
import type { AnimationFrame, Scene } from '../../../engine/step';
import type { GameTypes } from '../../../storage/formats/games';
import { fightFrames, type Cue } from '../fight/animation';
import type { ShowingScene } from './deeds';
import { entranceFrames } from './entrance';
import type { Puzzle } from './rules/puzzle';
import { foeShown, type Showing, type ShowingEvent } from './rules/showing';

/** The delays that a step may fill, so that at a brisk delay what turns a fight is still seen. */
const WEIGHT = { medicine: 3, heavyBlow: 1.6, other: 1 };
/** From the moment when it lands, the blow that ends a showing takes so many times as long. */
const SLOW_MOTION = { times: 2.2, cues: ['strike', 'stagger', 'recoil'] as readonly Cue[] };
const DRINKING: readonly Cue[] = ['uncork', 'drink'];
/** The least part of the delay for which a blow's last frame stands. */
const LEAST_REST = 0.2;

export function showingFrames<T extends GameTypes & { position: Showing }>(
  step: Scene<T>,
  delayMs: number,
  puzzle: Puzzle,
): (AnimationFrame<T> & { readonly cue: Cue })[] {
  const { hp, enemyHp, fight, plan } = step.position;
  const events = step.events as readonly ShowingEvent[];
  const heavy = events.some(
    (event) => event.type === 'attack' && (event.outcome === 'critical' || event.hp === 0),
  );
  const weight = events.some(({ type }) => type === 'medicine') ? 'medicine' : heavy ? 'heavyBlow' : 'other';
  const isLast = hp === 0 || (enemyHp === 0 && fight === plan.length);
  const blow = fightFrames(step, foeShown(puzzle, step.position).hp, WEIGHT[weight] * delayMs)
    .filter(({ cue }) => cue !== 'enter')
    // The blow that follows a medicine is not told before it falls.
    .map((frame) => (DRINKING.includes(frame.cue) ? { ...frame, events: frame.events.slice(0, -1) } : frame))
    .map((frame) =>
      isLast && SLOW_MOTION.cues.includes(frame.cue)
        ? { ...frame, ms: Math.round(SLOW_MOTION.times * frame.ms) }
        : frame,
    );
  return [...entranceFrames(step, delayMs, puzzle), ...blow];
}

/** The wait after a step and its frames. The result, and what comes between fights, are given time to be read. */
export function showingRest(
  { position }: Pick<ShowingScene, 'position'>,
  delayMs: number,
  animatedMs: number,
): number {
  if (position.phase === 'shown') return Math.min(5 * delayMs, Math.max(delayMs, 1500));
  return position.phase === 'fight'
    ? Math.max(LEAST_REST * delayMs, delayMs - animatedMs)
    : Math.min(2 * delayMs, Math.max(delayMs, 700));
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
