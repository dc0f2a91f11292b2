import type { CharmName } from '../../common/puzzle/rules/charms';
import type { Plan, Puzzle, SolvedPuzzle } from '../../common/puzzle/rules/puzzle';
import { newShowing } from '../../common/puzzle/rules/showing';
import { liveChance } from '../../common/puzzle/solver/live-chance';
import { TIE } from '../../common/puzzle/solver/search';
import type { DescentChoice, DescentPosition } from '../rules';
import { charmTakenOn, puzzleOn, type Terms } from '../rules/terms';

/** The best of one floor for a hero who takes `charm` there. The first floor has one option, without a charm. */
export interface Option extends Pick<SolvedPuzzle, 'best' | 'bestPlan'> {
  readonly charm?: CharmName;
}

export interface FloorSolution {
  /** On top of the charms that the player took before. */
  readonly options: readonly Option[];
  /** The floor's best with the charms that automatic play would have taken all the way down. */
  readonly automatic: number;
}

/** One entry for each floor that the descent has reached. */
export type Solution = readonly FloorSolution[];

/** The option with the highest best, and of equals the first. */
export function bestOption(options: readonly Option[]): Option {
  return options.reduce((best, other) => (other.best > best.best * (1 + TIE) ? other : best));
}

const solved = new WeakMap<Puzzle, SolvedPuzzle>();

/** A floor with the charms held there. Undefined before its charm is taken, and while a worker is solving it. */
export function solvedOn(
  terms: Terms,
  solution: Solution | undefined,
  floor: number,
  taken: readonly CharmName[],
): SolvedPuzzle | undefined {
  const option = solution?.[floor - 1]?.options.find(({ charm }) => charm === charmTakenOn(floor, taken));
  if (!option) return undefined;
  const puzzle = puzzleOn(terms, floor, taken);
  if (!solved.has(puzzle)) solved.set(puzzle, { best: option.best, bestPlan: option.bestPlan, ...puzzle });
  return solved.get(puzzle);
}

// Each committed plan is an array of its own, so it stands for its puzzle too.
const chances = new WeakMap<Plan, number>();

/** The chance of a committed plan, which needs no solution. */
export function chanceOf(puzzle: Puzzle, plan: Plan): number {
  const chance = chances.get(plan) ?? liveChance(puzzle, newShowing(puzzle, plan));
  chances.set(plan, chance);
  return chance;
}

export function automaticChoice({ phase, floor, taken }: DescentPosition, solution: Solution): DescentChoice {
  const options = solution[floor - 1]?.options ?? [];
  const choice =
    phase === 'charm'
      ? bestOption(options).charm
      : options.find(({ charm }) => charm === charmTakenOn(floor, taken))?.bestPlan;
  if (!choice) throw new RangeError(`floor ${floor} is not solved`);
  return choice;
}
