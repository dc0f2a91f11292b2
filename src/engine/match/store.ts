import type { GameTypes, Replay } from '../../storage/formats/games';
import type { Saving } from '../saving/state';

/** What became of a finished game, for one player. */
export interface Ending<T extends GameTypes = GameTypes> {
  readonly replay: Replay<T>;
  readonly review: T['review'];
  /** The place in the top 5, or why there is none. */
  readonly ranking: string;
  readonly place?: number;
  /** After the daily attempt that counts: days in a row. */
  readonly streak?: number;
}

/** Why a match asks to be saved. The store decides how soon it writes, and whether it does. */
export type Occasion =
  /** A choice or a hint. The match shows its outcome only once the store's promise has resolved. */
  | 'decision'
  /** A step that the dice alone decided, and would decide in the same way again. */
  | 'step'
  /** The match has stopped to wait for a person. */
  | 'idle'
  /** A player has come or gone, or the program is about to stop. */
  | 'request'
  /** The last player has quit, and nobody has made a move. */
  | 'abandoned';

/** Where a match is kept: in its players' saves, or in its room. No promise of a store ever rejects. */
export interface MatchStore {
  readonly saving: Saving;
  /** Resolves after the first try to write. `saving` then says how that went. */
  save(occasion: Occasion): Promise<void>;
  /** Takes the place of `save` for the game's last step. */
  finish(occasion: 'decision' | 'step'): Promise<void>;
  endingFor(seat: number): Ending | undefined;
}
