import {
  afterOpening,
  hasOpening,
  meet,
  spoilsOf,
  startOf,
  type MetFoe,
  type Progress,
} from '../rules/encounter';
import { BOSS, guardNumbers, guardOf, type Plan, type Puzzle } from '../rules/puzzle';
import { tollOf } from '../solver/tolls';

interface Start extends Progress {
  /** HP less the tolls, plus what the medicines give back. */
  readonly health: number;
  readonly med: number;
}

// Less than a medicine's 70% of full HP, because a hero can fall with one in hand.
const MEDICINE_WORTH = 0.55;

/** A good plan, found from the tolls alone and so at little cost. Of each set of guards one order is kept. */
export function promisingPlan(puzzle: Puzzle, leastGuards: number): Plan | undefined {
  const { hero, limit } = puzzle;
  const worth = (med: number): number => med * MEDICINE_WORTH * hero.hp;
  function opened(start: Start, foe: MetFoe): Pick<Start, 'health' | 'med'> {
    if (!hasOpening(foe)) return start;
    const { hp, med } = afterOpening(foe, { hp: start.health - worth(start.med), med: start.med });
    return { health: hp + worth(med), med };
  }
  const numbers = guardNumbers(puzzle);
  let starts = new Map<number, Start>([
    [0, { ...startOf(puzzle), health: hero.hp + worth(hero.med), med: hero.med }],
  ]);
  let best: { plan: Plan; health: number } | undefined;
  for (let length = 1; length <= limit; length++) {
    const longer = new Map<number, Start>();
    for (const [taken, start] of starts) {
      for (const number of numbers) {
        const set = taken | (1 << number);
        if (set === taken) continue;
        const foe = meet(puzzle, start, number);
        const [before, toll] = [opened(start, foe), tollOf(start, foe) ?? Infinity];
        const { atk, def, med, hp } = spoilsOf(puzzle, start, guardOf(puzzle, number).prize);
        const health = before.health - toll + worth(med) + Math.min(hp, toll);
        if (toll > 0.75 * before.health || health <= (longer.get(set)?.health ?? 0)) continue;
        longer.set(set, { atk, def, fought: [...start.fought, number], health, med: before.med + med });
      }
    }
    starts = longer;
    for (const start of length < leastGuards ? [] : starts.values()) {
      const boss = meet(puzzle, start, BOSS);
      const health = opened(start, boss).health - (tollOf(start, boss) ?? Infinity);
      if (health > (best?.health ?? -Infinity)) best = { plan: start.fought, health };
    }
  }
  return best?.plan;
}
