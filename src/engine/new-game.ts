import type { GameTypes, Unranked } from '../storage/formats/games';

/** A game to be started. Only its seed is still missing. */
export interface NewGame<T extends GameTypes = GameTypes> {
  readonly game: string;
  /** Set when the player chose something that a ranked game leaves to chance. */
  readonly unranked?: Unranked;
  /** For a setup that is slow to make: the input from which the game's worker makes `setup`'s second argument. */
  job?(seed: string): unknown;
  setup(seed: string, dealt?: unknown): T['setup'];
}

/** Who takes a seat. */
export interface Participant {
  readonly name: string;
  readonly computer: boolean;
}

export const COMPUTER: Participant = { name: 'Computer', computer: true };

export function person(name: string): Participant {
  return { name, computer: false };
}
