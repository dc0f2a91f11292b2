import { MAX_STARTING_STAT, type Cast } from '../../../input/stats';
import { Budget, unlessOverBudget } from '../../common/solver/budget';
import { battleStart } from '../rules';
import { BattleSolver } from './solve';

/** How far from the target a tuned chance may be. */
export const TOLERANCE = 0.02;

const STATS = ['hp', 'atk', 'def'] as const;
const SOLVE_MS = 2000;
const SEARCH_MS = 20_000;
/** Once there is an answer, a smaller change is looked for only this long. */
const IMPROVE_MS = 3000;
// Small enough to leave the chance right to far more places than the margin kept below.
const NEGLIGIBLE = 1e-11;
const REACH = TOLERANCE - 1e-4;
/** A step changes a number by this share of it. */
const STEP = 0.1;
const MOST_STEPS_AROUND = 20;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

export type Tuning =
  | { readonly outcome: 'tuned'; readonly cast: Cast; readonly before: number; readonly chance: number }
  | { readonly outcome: 'unreachable'; readonly nearest: number }
  | { readonly outcome: 'too big' };

/** Every enemy's HP, ATK and DEF, in file order. */
type Numbers = readonly number[];
type TimeLimit = (milliseconds: number) => () => boolean;

class OutOfTime extends Error {}

function allowed(index: number, value: number): number {
  return Math.max(index % STATS.length === 0 ? 1 : 0, Math.min(MAX_STARTING_STAT, value));
}

/** Progress near 0% or 100% is small in points, and large on this scale. */
function logOdds(chance: number): number {
  return Math.log((chance + 1e-9) / (1 - chance + 1e-9));
}

/**
 * Looks for the least change that brings the chance to win near a target. A change costs the sum of each number's
 * change as a share of that number. Stronger enemies nearly always lower the chance, which lets it bisect; every
 * answer is solved, so an exception can only make it miss one.
 */
class Tuner {
  readonly original: Numbers;
  best: Numbers | undefined;
  nearest = Infinity;
  private bestCost = Infinity;
  private outOfTime: () => boolean;
  private readonly chances = new Map<string, number>();

  constructor(
    private readonly cast: Cast,
    private readonly target: number,
    private readonly timeLimit: TimeLimit,
  ) {
    this.original = cast.enemies.flatMap((enemy) => STATS.map((stat) => enemy[stat]));
    this.outOfTime = timeLimit(SEARCH_MS);
  }

  castWith(numbers: Numbers): Cast {
    const enemies = this.cast.enemies.map((enemy, index) => {
      const [hp = 1, atk = 0, def = 0] = numbers.slice(STATS.length * index, STATS.length * (index + 1));
      return { ...enemy, hp, atk, def };
    });
    return { hero: this.cast.hero, enemies };
  }

  /** NaN where it is too slow to solve. Whatever is solved is also considered as the answer. */
  chanceOf(numbers: Numbers): number {
    const key = numbers.join();
    const known = this.chances.get(key);
    if (known !== undefined) return known;
    if (this.outOfTime()) throw new OutOfTime();
    const solver = new BattleSolver(this.castWith(numbers));
    const budget = new Budget(this.timeLimit(SOLVE_MS));
    const chance =
      unlessOverBudget(() => solver.solve(battleStart(this.cast.hero), budget, NEGLIGIBLE).win) ?? NaN;
    this.chances.set(key, chance);
    const miss = Math.abs(chance - this.target);
    if (miss < Math.abs(this.nearest - this.target)) this.nearest = chance;
    if (miss <= REACH && this.costOf(numbers) < this.bestCost) {
      if (!this.best) this.outOfTime = this.timeLimit(IMPROVE_MS);
      [this.best, this.bestCost] = [numbers, this.costOf(numbers)];
    }
    return chance;
  }

  search(): void {
    if (this.needOf(this.original) === 0) return;
    // Quick, and it gets out of a chance of 0% or 100%, where no single number has any effect.
    const ends = this.scale(this.original, () => true);
    for (const end of ends) {
      for (const stat of STATS.keys())
        if (!this.best) this.scale(end, (index) => index % STATS.length === stat);
      if (!this.best) this.finish(end);
    }
    for (const end of ends) this.searchAround(end);
    // ATK does most for its cost, and a long campaign leaves no time to find that out number by number.
    this.scale(this.original, (index) => STATS[index % STATS.length] === 'atk');
    this.takeBack();
    this.climb();
    for (let cost = Infinity; this.bestCost < cost; this.exchange()) cost = this.bestCost;
  }

  /** 1 if the enemies must be stronger, -1 if weaker, 0 if the target is met and NaN if that is unknown. */
  private needOf(numbers: Numbers): number {
    const excess = this.chanceOf(numbers) - this.target;
    return Math.abs(excess) <= REACH ? 0 : Math.sign(excess);
  }

  private sizeOf(index: number): number {
    return Math.max(1, this.original[index]!);
  }

  private costOf(numbers: Numbers): number {
    return numbers.reduce(
      (sum, value, index) => sum + Math.abs(value - this.original[index]!) / this.sizeOf(index),
      0,
    );
  }

  private stepOf(index: number): number {
    return Math.ceil(STEP * this.sizeOf(index));
  }

  /** The two points on a path between which the target is first met or passed, if it is within `length`. */
  private bisect(pointAt: (distance: number) => Numbers, length: number, first = length): Numbers[] {
    const need = this.needOf(pointAt(0));
    const fallsShort = (distance: number): boolean => this.needOf(pointAt(distance)) === need;
    let [low, high] = [0, Math.min(first, length)];
    for (; fallsShort(high); [low, high] = [high, Math.min(length, 2 * high)]) if (high === length) return [];
    while (high - low > 1) {
      const middle = Math.floor((low + high) / 2);
      if (fallsShort(middle)) low = middle;
      else high = middle;
    }
    return [pointAt(low), pointAt(high)];
  }

  /** Changes the chosen numbers by one share. Each is rounded at another point, so that they move one at a time. */
  private scale(from: Numbers, chosen: (index: number) => boolean): Numbers[] {
    const need = this.needOf(from);
    if (!need) return [];
    const whole = 2 ** 24;
    const pointAt = (distance: number): Numbers =>
      from.map((value, index) => {
        const change = Math.floor((distance / whole) * Math.max(1, value) + ((index * GOLDEN) % 1));
        return chosen(index) ? allowed(index, value + need * change) : value;
      });
    return this.bisect(pointAt, need > 0 ? whole * MAX_STARTING_STAT : whole, whole / 4);
  }

  /** Tries to meet the target by changing any one number, as far as would still cost less than the best. */
  private finish(from: Numbers): void {
    const need = this.needOf(from);
    if (!need) return;
    from.forEach((value, index) => {
      const start = this.original[index]!;
      const spare = (this.bestCost - this.costOf(from.with(index, start))) * this.sizeOf(index);
      const length = need * (allowed(index, start + need * Math.floor(spare - 1e-9)) - value);
      const pointAt = (distance: number): Numbers => from.with(index, value + need * distance);
      if (spare > 0 && length > 0) this.bisect(pointAt, length, this.best ? length : 1);
    });
  }

  /** With few enemies and small numbers the chance moves in jumps, and two changes together may land between them. */
  private searchAround(from: Numbers): void {
    for (let steps = 1; steps <= MOST_STEPS_AROUND; steps++) {
      for (const [index, value] of from.entries()) {
        for (const change of [steps * this.stepOf(index), -steps * this.stepOf(index)])
          if (!this.best) this.finish(from.with(index, allowed(index, value + change)));
      }
    }
  }

  /** Puts numbers of the best answer back as they were, in ever smaller groups, wherever the target stays met. */
  private takeBack(): void {
    for (let size = this.original.length >> 1; size >= 1; size >>= 1) {
      for (let start = 0; this.best && start < this.original.length; start += size)
        this.chanceOf(this.best.toSpliced(start, size, ...this.original.slice(start, start + size)));
    }
  }

  /** From the original, takes the step that does most for its cost, again and again. */
  private climb(): void {
    const need = this.needOf(this.original);
    for (let at: Numbers | undefined = this.original; at && this.costOf(at) < this.bestCost;) {
      const from: Numbers = at;
      this.finish(from);
      let bestRate = 0;
      at = undefined;
      for (const [index, value] of from.entries()) {
        const next = from.with(index, allowed(index, value + need * this.stepOf(index)));
        const gain = need * (logOdds(this.chanceOf(from)) - logOdds(this.chanceOf(next)));
        const rate = gain / (this.costOf(next) - this.costOf(from));
        if (this.needOf(next) !== need) this.finish(next);
        else if (rate > bestRate) [at, bestRate] = [next, rate];
      }
    }
  }

  /** Undoes all or a step of each change in the best answer, and makes up for it with another number. */
  private exchange(): void {
    this.original.forEach((start, index) => {
      const { best } = this;
      const change = (best?.[index] ?? start) - start;
      if (!best || change === 0) return;
      this.finish(best.with(index, start));
      const step = Math.sign(change) * Math.min(Math.abs(change), this.stepOf(index));
      this.finish(best.with(index, start + change - step));
    });
  }
}

/** Changes the enemies' numbers, as little as it finds it can, until the chance to win is within `TOLERANCE` of `target`. */
export function tune(cast: Cast, target: number, timeLimit: TimeLimit): Tuning {
  const tuner = new Tuner(cast, target, timeLimit);
  const before = tuner.chanceOf(tuner.original);
  if (Number.isNaN(before)) return { outcome: 'too big' };
  if (Math.abs(before - target) <= TOLERANCE) return { outcome: 'tuned', cast, before, chance: before };
  try {
    tuner.search();
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
    if (!tuner.best) return { outcome: 'too big' };
  }
  const { best, nearest } = tuner;
  if (!best) return { outcome: 'unreachable', nearest };
  return { outcome: 'tuned', cast: tuner.castWith(best), before, chance: tuner.chanceOf(best) };
}
