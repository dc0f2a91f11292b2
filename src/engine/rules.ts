import type { DiceBox } from './dice';

export type Emit<Event> = (event: Event) => void;

/** The value of `due` when no seat has a choice to make. */
export const NOBODY: readonly number[] = [];
/** The value of `due` when the player of a game for one has a choice to make. */
export const ONLY_SEAT: readonly number[] = [0];

/** A game in progress. `Position` is plain JSON; a position and the setup are enough to resume the game. */
export interface Game<Position, Event, Choice = never> {
  readonly position: Readonly<Position>;
  readonly over: boolean;
  /** The seats, counted from 0, that have a choice to make. Each choice is a step, and the seats may choose in any order. */
  readonly due: readonly number[];
  /** Whether a due seat may make this choice, which already fits the game's schema. If absent, all are allowed. */
  allows?(choice: Choice, seat: number): boolean;
  /** Plays one step, with a choice if any seat is due. Without `emit` no event is built, so simulation is fast. */
  step(dice: DiceBox, emit?: Emit<Event>, choice?: Choice, seat?: number): void;
  /** A copy of the position that later steps do not change. */
  snapshot(): Position;
}
