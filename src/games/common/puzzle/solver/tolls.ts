import type { Enemy } from '../../../../input/stats';
import { isTooWeak, needsMedicine, type Reward } from '../../fight/rules';
import {
  attackDamage,
  chanceToHurt,
  CRITICAL_CHANCE,
  HIT_CHANCE,
  meanDamage,
} from '../../fight/solver/damage';
import { foesOf, withPrize, type Gear, type Plan, type Puzzle } from '../rules/puzzle';

const MEDICINE_SHARE = 0.7;

/** One fight of a plan, as the planner shows it. The gear and the health are those after the prize. */
export interface Stage extends Gear {
  readonly foe: Enemy;
  readonly prize?: Reward;
  /** Null where the hero is too weak. */
  readonly toll: number | null;
  /** The health left, which is below 0 where the tolls are more than the hero can pay. */
  readonly health: number;
  /** The medicines still held. */
  readonly med: number;
}

// A screen asks for the same few again on every frame, and a foe may have a million HP.
const knownAttacks = new WeakMap<Enemy, Map<number, number>>();

function meanAttacks(atk: number, foe: Enemy): number {
  const attack = attackDamage(atk, foe.def);
  const byHp = new Float64Array(foe.hp + 1);
  for (let hp = 1; hp <= foe.hp; hp++) {
    const afterHit = hp > attack.hit && attack.hit > 0 ? byHp[hp - attack.hit]! : 0;
    const afterCritical = hp > attack.critical ? byHp[hp - attack.critical]! : 0;
    byHp[hp] = (1 + HIT_CHANCE * afterHit + CRITICAL_CHANCE * afterCritical) / chanceToHurt(attack);
  }
  return byHp[foe.hp]!;
}

/** The HP that a fight costs on average, or null where the hero is too weak to win it. */
export function tollOf({ atk, def }: Gear, foe: Enemy): number | null {
  if (isTooWeak(atk, foe.def)) return null;
  const known = knownAttacks.get(foe) ?? new Map<number, number>();
  const attacks = known.get(atk) ?? meanAttacks(atk, foe);
  knownAttacks.set(foe, known.set(atk, attacks));
  return (attacks - 1) * meanDamage(attackDamage(foe.atk, def));
}

/** The fights of a plan, the boss last. */
export function stagesOf(puzzle: Puzzle, plan: Plan): Stage[] {
  const { hero } = puzzle;
  let gear: Gear = { atk: hero.atk, def: hero.def };
  let { hp: health, med } = hero;
  return foesOf(puzzle, plan).map((foe) => {
    const prize = 'prize' in foe ? foe.prize : undefined;
    const toll = tollOf(gear, foe);
    health -= toll ?? Infinity;
    if (prize) gear = withPrize(gear, prize);
    if (prize === 'medicine') med++;
    for (; med > 0 && needsMedicine(health, hero.hp); med--) health += MEDICINE_SHARE * hero.hp;
    return { atk: gear.atk, def: gear.def, foe, prize, toll, health, med };
  });
}

/** The hero's ATK and DEF after a plan's guards. */
export function gearAfter(puzzle: Puzzle, plan: Plan): Gear {
  const { atk, def } = stagesOf(puzzle, plan).at(-1) ?? puzzle.hero;
  return { atk, def };
}
