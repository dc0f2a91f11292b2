import type { DiceBox } from './dice';

/** Rises when a change to the rules would make recorded moves play out differently. */
export const RULES_VERSION = 1;

export type Emit<Event> = (event: Event) => void;

/** A game in progress. `Position` is plain JSON: with the setup, it is all that a game needs to go on. */
export interface Game<Position, Event> {
  readonly position: Readonly<Position>;
  readonly over: boolean;
  /** How many options the next step chooses from; 0 when it needs no choice. */
  readonly options: number;
  /** Plays one step. Without `emit` no event is built, which is what makes simulation fast. */
  step(dice: DiceBox, emit?: Emit<Event>, choice?: number): void;
  /** A copy of the position that later steps leave alone. */
  snapshot(): Position;
}
