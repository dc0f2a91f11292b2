import { LRUCache } from 'lru-cache';
import type { CharmName } from '../../common/puzzle/rules/charms';
import type { Puzzle } from '../../common/puzzle/rules/puzzle';
import { solvePuzzle } from '../../common/puzzle/solver/solve';
import { floorOf, puzzleOn, takingOn, type Terms } from '../rules/terms';
import { bestOption, type Option, type Solution } from './solution';

/** A descent has at most 28 puzzles to solve, so these serve a server's worth of games. */
const PUZZLES_KEPT = 4000;

/** Solves a descent as far as it has come. Each floor asks again for the floors above, which are remembered. */
export class DescentSolver {
  private readonly known = new LRUCache<string, Option>({ max: PUZZLES_KEPT });

  /** `taken` are the charms of the floors above the last that is wanted. */
  solve(terms: Terms, floors: number, taken: readonly CharmName[]): Solution {
    const automatic: CharmName[] = [];
    return Array.from({ length: floors }, (_, index) => {
      const { charm, best } = bestOption(this.optionsOn(terms, index + 1, automatic));
      if (charm) automatic.push(charm);
      return { options: this.optionsOn(terms, index + 1, taken), automatic: best };
    });
  }

  private optionsOn(terms: Terms, floor: number, taken: readonly CharmName[]): Option[] {
    if (floor === 1) return [this.bestOf(puzzleOn(terms, floor, []))];
    return floorOf(terms, floor).offer.map((charm) => ({
      charm,
      ...this.bestOf(puzzleOn(terms, floor, takingOn(floor, taken, charm))),
    }));
  }

  private bestOf(puzzle: Puzzle): Option {
    const key = JSON.stringify(puzzle);
    const known = this.known.get(key);
    if (known) return known;
    const solved = solvePuzzle(puzzle);
    if (typeof solved === 'string') throw new RangeError(solved);
    const option = { best: solved.best, bestPlan: solved.bestPlan };
    this.known.set(key, option);
    return option;
  }
}
