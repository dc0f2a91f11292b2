import type { GameTypes, Unranked } from '../storage/formats/games';

/** A game to be started. Only its seed is still missing. */
export interface NewGame<T extends GameTypes = GameTypes> {
  readonly game: string;
  /** Set when the player chose something that a ranked game leaves to chance. */
  readonly unranked?: Unranked;
  setup(seed: string): T['setup'];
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
