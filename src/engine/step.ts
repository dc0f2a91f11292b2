import type { GameTypes } from '../storage/formats/games';

/** What is on screen at one moment: a step, or the part of it that has been revealed. */
export interface Scene<T extends GameTypes = GameTypes> {
  readonly before: T['position'];
  readonly events: readonly T['event'][];
  readonly position: T['position'];
  /** Names the animation, while the step is still being animated. */
  readonly cue?: string;
}

/** One whole step of the rules. */
export interface Step<T extends GameTypes = GameTypes> extends Scene<T> {
  /** How many steps have been played, this one included. */
  readonly number: number;
  /** The seats that have a choice to make after it. */
  readonly due: readonly number[];
}

export interface AnimationFrame<T extends GameTypes = GameTypes> extends Scene<T> {
  readonly ms: number;
}

export interface Move<T extends GameTypes = GameTypes> {
  readonly seat: number;
  readonly choice: T['choice'];
}

export type Tone = 'plain' | 'quiet' | 'good' | 'bad' | 'critical' | 'trap' | 'ladder' | 'poison';

/** One sentence of a game's story. */
export interface Line {
  readonly text: string;
  readonly tone: Tone;
  /** Where things now stand, for readers who cannot see the screen. */
  readonly standing?: string;
}

/** A game at the moment when it waits for a seat. */
export interface Turn<T extends GameTypes = GameTypes> {
  readonly setup: T['setup'];
  readonly position: T['position'];
  readonly solution: T['solution'];
  readonly seat: number;
}
