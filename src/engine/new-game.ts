import type { GameTypes, Unranked } from '../storage/formats/games';

/** A game to be started. Only the seed is still missing. */
export interface NewGame<T extends GameTypes = GameTypes> {
  readonly game: string;
  /** By default, the latest. */
  readonly rules?: number;
  /** Set when the player chose something that a ranked game leaves to chance. */
  readonly unranked?: Unranked;
  /** For a game that follows from its seed alone: the two characters that begin its challenge codes, for ever. */
  readonly codePrefix?: string;
  /** Set once the seed is settled, as by a challenge code. */
  readonly origin?: { readonly seed: string; readonly code?: string };
  /** For a setup that is slow to make: the input from which the game's worker makes `setup`'s second argument. */
  job?(seed: string): unknown;
  setup(seed: string, dealt?: unknown): T['setup'];
}

/** Why a game that tries out a campaign in the making is unranked. */
export const TRIAL: Unranked = 'trial';

/** Who takes a seat. */
export interface Participant {
  readonly name: string;
  readonly computer: boolean;
}

export const COMPUTER: Participant = { name: 'Computer', computer: true };

export function person(name: string): Participant {
  return { name, computer: false };
}

/** A definition's `renamed`, for a setup that lists its `players`. */
export function withPlayerRenamed<S extends { readonly players: readonly Participant[] }>(
  setup: S,
  seat: number,
  name: string,
): S {
  return { ...setup, players: setup.players.map((each, at) => (at === seat ? { ...each, name } : each)) };
}
