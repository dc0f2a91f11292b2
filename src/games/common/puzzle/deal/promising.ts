import { spoilsOf } from '../rules/encounter';
import { guardNumbers, guardOf, type Gear, type Plan, type Puzzle } from '../rules/puzzle';
import { tollOf } from '../solver/tolls';

interface Start {
  readonly plan: Plan;
  readonly gear: Gear;
  /** HP less the tolls, plus what the medicines give back. */
  readonly health: number;
}

// Less than a medicine's 70% of full HP, because a hero can fall with one in hand.
const MEDICINE_WORTH = 0.55;

/** A good plan, found from the tolls alone and so at little cost. Of each set of guards one order is kept. */
export function promisingPlan(puzzle: Puzzle): Plan | undefined {
  const { hero, boss, limit } = puzzle;
  const numbers = guardNumbers(puzzle);
  let starts = new Map<number, Start>([[0, { plan: [], gear: hero, health: hero.hp }]]);
  let best: { plan: Plan; health: number } | undefined;
  for (let length = 1; length <= limit; length++) {
    const longer = new Map<number, Start>();
    for (const [taken, start] of starts) {
      for (const number of numbers) {
        const guard = guardOf(puzzle, number);
        const set = taken | (1 << number);
        const toll = tollOf(start.gear, guard) ?? Infinity;
        const health = start.health - toll + (guard.prize === 'medicine' ? MEDICINE_WORTH * hero.hp : 0);
        if (set === taken || toll > 0.75 * start.health || health <= (longer.get(set)?.health ?? 0)) continue;
        longer.set(set, {
          plan: [...start.plan, number],
          gear: spoilsOf(puzzle, start.gear, guard.prize),
          health,
        });
      }
    }
    starts = longer;
    for (const { plan, gear, health: before } of length < limit - 1 ? [] : starts.values()) {
      const health = before - (tollOf(gear, boss) ?? Infinity);
      if (health > (best?.health ?? -Infinity)) best = { plan, health };
    }
  }
  return best?.plan;
}
