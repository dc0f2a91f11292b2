import type { Budget } from '../../solver/budget';
import type { Blows } from './blows';
import { healthOf } from './health';
import { Spread } from './spread';

/** How hard a solver tries: chances up to `negligible` are dropped. */
export interface Effort {
  readonly negligible: number;
  readonly budget: Budget;
}

/** So small that all the states a solver has time for lose less than 1e-9 together. */
export const NEGLIGIBLE_WHEN_EXACT = 1e-17;

// What an attack costs besides its states.
export const WORK_PER_ATTACK = 8;

/** When an enemy falls to the hero's attacks. Worked out only as far as asked, and shared between fights. */
export class Downfall {
  /** The chances to fall to each attack, and to stand after it. */
  readonly falls: number[] = [];
  readonly stands: number[] = [];
  private standing: Spread;
  private readonly exposures = new Map<number, Exposure>();

  constructor(
    readonly hp: number,
    readonly blows: Blows,
    private readonly effort: Effort,
  ) {
    this.standing = Spread.certain(healthOf(hp, 0));
  }

  /** For an enemy whose attacks hurt with this chance. */
  exposure(landing: number): Exposure {
    const exposure = this.exposures.get(landing) ?? new Exposure(this, landing, this.effort);
    this.exposures.set(landing, exposure);
    return exposure;
  }

  /** Works out one attack more. */
  extend(): void {
    this.effort.budget.spend(this.standing.size + WORK_PER_ATTACK);
    const { standing, fallen } = this.standing.attacked(this.blows, this.hp, this.effort.negligible);
    this.standing = standing;
    this.falls.push(fallen);
    this.stands.push(standing.total);
  }
}

/**
 * How many of its blows an enemy lands before it falls, on a hero who outlasts them. Counting blows that land
 * leaves out the rounds in which the hero is not hurt, which make the long tail of a fight.
 */
class Exposure {
  /** The chances to land exactly each count of blows, and to land more. */
  readonly exactly: number[] = [];
  readonly more: number[] = [];
  /** For the latest count: the chance to have landed just so many, after each number of attacks from `first`. */
  private row: number[] = [];
  private first = -1;

  constructor(
    private readonly downfall: Downfall,
    private readonly landing: number,
    private readonly effort: Effort,
  ) {}

  /** Works out one count more. */
  extend(): void {
    const { downfall, landing, row: earlier } = this;
    const { negligible, budget } = this.effort;
    const row: number[] = [];
    const first = ++this.first;
    let chance = 0;
    let exactly = 0;
    let more = 0;
    for (let at = 0; ; at++) {
      const arriving = at < earlier.length ? landing * earlier[at]! : 0;
      chance = first + at === 0 ? 1 : (1 - landing) * chance + arriving;
      while (downfall.stands.length <= first + at) downfall.extend();
      const stands = downfall.stands[first + at]!;
      exactly += chance * downfall.falls[first + at]!;
      more += chance * stands * landing;
      if (row.length === 0 && chance <= negligible) this.first++;
      else row.push(chance);
      if (at >= earlier.length - 1 && chance * stands <= negligible) break;
    }
    budget.spend(row.length);
    this.row = row;
    this.exactly.push(exactly);
    this.more.push(more);
  }
}
