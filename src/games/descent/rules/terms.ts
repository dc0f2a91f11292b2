import type { Hero } from '../../../input/stats';
import type { CharmName } from '../../common/puzzle/rules/charms';
import { withCharms } from '../../common/puzzle/rules/encounter';
import type { Puzzle } from '../../common/puzzle/rules/puzzle';
import { OFFER_SIZE, type Floor } from './floors';

/** All that the rules need of a descent. It is stored whole, so a save outlasts any change to the balance. */
export interface Terms {
  /** Before any charm. */
  readonly hero: Hero;
  /** The hero's own. */
  readonly charms: readonly CharmName[];
  readonly lives: number;
  readonly floors: readonly Floor[];
}

/** Floors count from 1. */
export function floorOf({ floors }: Terms, floor: number): Floor {
  const found = floors[floor - 1];
  if (!found) throw new RangeError(`there is no floor ${floor}`);
  return found;
}

/** `taken` has a charm for each floor after the first, as far as the descent has come. */
export function charmTakenOn(floor: number, taken: readonly CharmName[]): CharmName | undefined {
  return taken[floor - 2];
}

/** The hero's own charm, on the floor whose offer is short for lack of it. */
export function ownInOffer(terms: Terms, floor: number): readonly CharmName[] {
  const { length } = floorOf(terms, floor).offer;
  return length > 0 ? terms.charms.slice(0, OFFER_SIZE - length) : [];
}

/** The picks that lead to a floor, with `charm` as that floor's own. */
export function takingOn(floor: number, taken: readonly CharmName[], charm: CharmName): CharmName[] {
  return [...taken.slice(0, floor - 2), charm];
}

export function heldOn({ charms }: Terms, floor: number, taken: readonly CharmName[]): CharmName[] {
  return [...charms, ...taken.slice(0, floor - 1)];
}

// Tolls, figures and screens all cache by a puzzle's identity.
const puzzles = new WeakMap<Floor, Map<string, Puzzle>>();

/** A floor for the hero with the charms held there. */
export function puzzleOn(terms: Terms, floor: number, taken: readonly CharmName[]): Puzzle {
  const [dealt, held] = [floorOf(terms, floor), heldOn(terms, floor, taken)];
  const known = puzzles.get(dealt) ?? new Map<string, Puzzle>();
  const puzzle = known.get(held.join()) ?? withCharms({ hero: terms.hero, ...dealt }, held);
  puzzles.set(dealt, known.set(held.join(), puzzle));
  return puzzle;
}
