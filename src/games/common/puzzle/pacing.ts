// How long the steps of one plan's showing take, and the march of a hundred heroes.
import type { AnimationFrame, Scene } from '../../../engine/step';
import type { GameTypes } from '../../../storage/formats/games';
import { fightFrames, FLOURISH } from '../fight/animation';
import { deedsIn, isEntrance, listedAt, type ShowingScene } from './deeds';
import type { Puzzle } from './rules/puzzle';
import { foeShown, type Showing } from './rules/showing';

/** At the usual delay or a longer one, in ms. The last frame is held, for its sentence to be read. */
const ENTRANCE = { usualDelay: 300, enter: 200, beat: 130, hold: 700 };
/** The frames of an entrance that still show the figures from before it. */
const BEFORE_THE_CHANGE: readonly (string | undefined)[] = ['enter', ...FLOURISH.slice(0, 2)];
/** The least part of the delay for which a blow's last frame stands. */
const LEAST_REST = 0.2;

export function isBeforeChange({ cue }: Pick<ShowingScene, 'cue'>): boolean {
  return BEFORE_THE_CHANGE.includes(cue);
}

/** Frames for what traits and charms do as a foe comes on, if they do anything. They add to the delay. */
function entranceFrames<T extends GameTypes & { position: Showing }>(
  step: Scene<T>,
  delayMs: number,
  puzzle: Puzzle,
): AnimationFrame<T>[] {
  const { before, position } = step;
  const events = step.events.filter(isEntrance);
  if (!events.some((event) => deedsIn(puzzle, event, step).length > 0)) return [];
  const pace = Math.min(1, delayMs / ENTRANCE.usualDelay);
  const untouched = { hp: before.hp, med: before.med };
  // What else the step holds has yet to happen.
  const opened = { ...position, ...(events.length < step.events.length && untouched) };
  return (['enter', ...FLOURISH] as const).map((cue, index) => ({
    before,
    events: cue === 'enter' ? events.slice(0, 1) : events,
    position: isBeforeChange({ cue })
      ? { ...opened, ...untouched, enemyHp: listedAt(puzzle, position).hp }
      : { ...opened, enemyHp: foeShown(puzzle, position).hp },
    cue,
    ms: pace * (index === 0 ? ENTRANCE.enter : index === FLOURISH.length ? ENTRANCE.hold : ENTRANCE.beat),
  }));
}

export function showingFrames<T extends GameTypes & { position: Showing }>(
  step: Scene<T>,
  delayMs: number,
  puzzle: Puzzle,
): AnimationFrame<T>[] {
  const entrance = entranceFrames(step, delayMs, puzzle);
  const fight = fightFrames(step, foeShown(puzzle, step.position).hp, delayMs);
  return entrance.length > 0 ? [...entrance, ...fight.filter(({ cue }) => cue !== 'enter')] : fight;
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
