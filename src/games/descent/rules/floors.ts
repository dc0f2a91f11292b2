import type { CharmName } from '../../common/puzzle/rules/charms';
import type { Puzzle } from '../../common/puzzle/rules/puzzle';

export const FLOORS = 6;
/** The charms in an offer, before the hero's own is left out. */
export const OFFER_SIZE = 3;

/** A puzzle without its hero. `limit` is without the golden key, and the first floor's `offer` is empty. */
export interface Floor extends Pick<Puzzle, 'guards' | 'boss' | 'limit'> {
  readonly offer: readonly CharmName[];
}
