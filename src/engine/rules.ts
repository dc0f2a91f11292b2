import type { DiceBox } from './dice';

export type Emit<Event> = (event: Event) => void;

/** What `due` is when no seat has a choice to make. */
export const NOBODY: readonly number[] = [];

/** A game in progress. `Position` is plain JSON: with the setup, it is all that a game needs to go on. */
export interface Game<Position, Event, Choice = never> {
  readonly position: Readonly<Position>;
  readonly over: boolean;
  /** The seats, counted from 0, that have a choice to make. Each choice is a step, and they may come in any order. */
  readonly due: readonly number[];
  /** Whether a due seat may make this choice, which already fits the game's schema. By default it may. */
  allows?(choice: Choice, seat: number): boolean;
  /** Plays one step, with a choice if any seat is due. Without `emit` no event is built, so simulation is fast. */
  step(dice: DiceBox, emit?: Emit<Event>, choice?: Choice, seat?: number): void;
  /** A copy of the position that later steps leave alone. */
  snapshot(): Position;
}
