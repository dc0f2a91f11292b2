import type { Enemy, Hero } from '../../../../input/stats';
import type { Reward } from '../../fight/rules';
import type { CharmName } from './charms';
import type { TraitName } from './traits';

export interface Foe extends Enemy {
  readonly trait?: TraitName;
}

export interface Guard extends Foe {
  readonly prize: Reward;
}

export interface Puzzle {
  readonly hero: Hero;
  /** Guard 1 is the first. */
  readonly guards: readonly Guard[];
  readonly boss: Foe;
  /** The most guards in a plan. */
  readonly limit: number;
  /** Set by `withCharms`, which has already applied them to `hero` and `limit`. */
  readonly charms?: readonly CharmName[];
}

/** Stands for the boss where a guard's number could. */
export const BOSS = 0;

/** The numbers of the guards to fight before the boss, in order. */
export type Plan = readonly number[];

/** A puzzle with the highest chance of any plan, and a shortest plan that has it. */
export interface SolvedPuzzle extends Puzzle {
  readonly best: number;
  readonly bestPlan: Plan;
}

export interface Gear {
  readonly atk: number;
  readonly def: number;
}

export const TRIES = 5;
export const TOP_SCORE = 100;

export function guardOf({ guards }: Puzzle, number: number): Guard {
  const guard = guards[number - 1];
  if (!guard) throw new RangeError(`there is no guard ${number}`);
  return guard;
}

export function guardNumbers({ guards }: Puzzle): number[] {
  return guards.map((_, index) => index + 1);
}

/** The guards that a plan does not name. */
export function guardsLeft(puzzle: Puzzle, plan: Plan): number[] {
  return guardNumbers(puzzle).filter((number) => !plan.includes(number));
}

export function hasTraits({ guards, boss }: Puzzle): boolean {
  return [boss, ...guards].some(({ trait }) => trait);
}

/** Whom a plan fights, as they are listed, the boss last. */
export function foesOf(puzzle: Puzzle, plan: Plan): (Guard | Foe)[] {
  return [...plan.map((number) => guardOf(puzzle, number)), puzzle.boss];
}

export function isSamePlan(one: Plan, other: Plan): boolean {
  return one.length === other.length && one.every((number, index) => number === other[index]);
}

/** Why these numbers are no plan for a puzzle with this many guards, if they are not. */
export function planProblem(plan: Plan, guards: number, limit: number): string | undefined {
  const unknown = plan.find((number) => number < 1 || number > guards);
  if (unknown !== undefined)
    return `there is no guard ${unknown}: ${guards === 1 ? 'the only one is 1' : `they go from 1 to ${guards}`}`;
  const repeated = plan.find((number, index) => plan.indexOf(number) < index);
  if (repeated !== undefined) return `guard ${repeated} is named twice`;
  return plan.length > limit ? `it names ${plan.length} guards, and the limit is ${limit}` : undefined;
}

export function countPlans(guards: number, limit: number): number {
  let plans = 1;
  for (let left = guards - limit + 1; left <= guards; left++) plans = 1 + left * plans;
  return plans;
}

export function scoreOf(chance: number, best: number): number {
  return best > 0 ? Math.min(TOP_SCORE, Math.round((TOP_SCORE * chance) / best)) : 0;
}
