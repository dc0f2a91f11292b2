import type { GameRecord, Unranked } from '../storage/formats/games';
import type { GameTypes } from '../storage/game-types';
import { randomHex } from '../storage/random';
import type { Participant } from './definition';
import type { GameList } from './game-list';

/** A game that is decided on but for its seed. */
export interface NewGame<T extends GameTypes = GameTypes> {
  readonly game: string;
  /** Set when the player chose something that a ranked game leaves to chance. */
  readonly unranked?: Unranked;
  setup(seed: string): T['setup'];
}

export const COMPUTER: Participant = { name: 'Computer', computer: true };

export function person(name: string): Participant {
  return { name, computer: false };
}

/** A new game is played by the latest rules. */
export function recordOf<T extends GameTypes>(
  games: GameList,
  newGame: NewGame<T>,
  owners: readonly string[],
  seed = randomHex(8),
): GameRecord<T> {
  const { name, rules } = games.definitionOf(newGame);
  return { game: name, id: randomHex(8), rules, seed, owners, setup: newGame.setup(seed) };
}
