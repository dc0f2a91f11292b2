import { isTooWeak, needsMedicine, type Opponent, type Reward } from '../../fight/rules';
import { attackBy, attackOn, chanceToHurt, meanDamage, type Damage } from '../../fight/solver/damage';
import { afterOpening, listedFoe, meet, spoilsOf, type MetFoe, type Progress } from '../rules/encounter';
import { BOSS, guardOf, type Foe, type Gear, type Plan, type Puzzle } from '../rules/puzzle';
import type { Supplies } from '../rules/traits';

export const MEDICINE_SHARE = 0.7;

/** The hero along a plan, by the rough guide of the tolls. */
export interface Condition extends Progress {
  /** The health left. At 0 or less the hero has fallen for good, and later tolls only deepen the shortfall. */
  readonly health: number;
  /** The medicines still held. */
  readonly med: number;
  /** What the hero really brings to the next fight, where the guide has a prize drunk as soon as it is won. */
  readonly undrunk?: Supplies;
}

/** One fight of a plan, as the planner shows it. The gear and the health are those after the prize. */
export interface Stage extends Condition {
  /** The guard's number, or `BOSS`. */
  readonly number: number;
  readonly listed: Foe;
  readonly foe: MetFoe;
  readonly prize?: Reward;
  /** Null where the hero is too weak. */
  readonly toll: number | null;
}

// A screen asks for the same few again on every frame, and a foe may have a million HP.
const knownAttacks = new Map<string, number>();
const MOST_KNOWN = 20_000;

function meanAttacks(fullHp: number, attack: Damage): number {
  const { hit, critical, hitChance, criticalChance } = attack;
  const key = `${fullHp} ${hit} ${critical} ${hitChance}`;
  const known = knownAttacks.get(key);
  if (known !== undefined) return known;
  const byHp = new Float64Array(fullHp + 1);
  for (let hp = 1; hp <= fullHp; hp++) {
    const afterHit = hp > hit && hit > 0 ? byHp[hp - hit]! : 0;
    const afterCritical = hp > critical ? byHp[hp - critical]! : 0;
    byHp[hp] = (1 + hitChance * afterHit + criticalChance * afterCritical) / chanceToHurt(attack);
  }
  if (knownAttacks.size >= MOST_KNOWN) knownAttacks.clear();
  knownAttacks.set(key, byHp[fullHp]!);
  return byHp[fullHp]!;
}

/** The HP that a fight costs on average, or null where the hero is too weak to win it. `foe` is as it is met. */
export function tollOf({ atk, def }: Gear, foe: Opponent): number | null {
  if (isTooWeak(atk, foe.def)) return null;
  const turns = Math.max(0, meanAttacks(foe.hp, attackOn(foe, atk)) - 1 - (foe.idleTurns ?? 0));
  return turns * (foe.blows ?? 1) * meanDamage(attackBy(foe, def));
}

export function freshCondition({ hero: { atk, def, hp, med } }: Puzzle): Condition {
  return { atk, def, fought: [], health: hp, med };
}

const unrounded = (loss: number): number => loss;

/** The next fight, with a guard or the `BOSS`. `tooWeakToll` is the health that a hopeless fight takes. */
export function stageAfter(puzzle: Puzzle, before: Condition, number: number, tooWeakToll = Infinity): Stage {
  const fullHp = puzzle.hero.hp;
  const foe = meet(puzzle, before, number);
  const toll = tollOf(before, foe);
  let { atk, def, fought } = before;
  let { hp: health, med } = afterOpening(foe, { hp: before.health, med: before.med }, unrounded);
  const drink = (): void => {
    for (; med > 0 && needsMedicine(health, fullHp); med--) health += MEDICINE_SHARE * fullHp;
  };
  health -= toll ?? tooWeakToll;
  drink();
  const prize = number === BOSS ? undefined : guardOf(puzzle, number).prize;
  let undrunk: Supplies | undefined;
  if (prize) {
    const spoils = spoilsOf(puzzle, before, prize);
    [atk, def, fought] = [spoils.atk, spoils.def, [...fought, number]];
    if (health > 0) [health, med] = [Math.min(fullHp, health + spoils.hp), med + spoils.med];
    if (med > 0 && needsMedicine(health, fullHp)) undrunk = { hp: health, med };
    drink();
  }
  const listed = listedFoe(puzzle, number);
  return { atk, def, fought, health, med, undrunk, number, listed, foe, prize, toll };
}

/** The fights of a plan, the boss last. */
export function stagesOf(puzzle: Puzzle, plan: Plan, tooWeakToll?: number): Stage[] {
  let before = freshCondition(puzzle);
  return [...plan, BOSS].map((number) => {
    const stage = stageAfter(puzzle, before, number, tooWeakToll);
    before = stage;
    return stage;
  });
}

/** The health left, with what the medicines still held would add. */
export function reserveOf({ hero }: Puzzle, { health, med }: Condition): number {
  return health + med * MEDICINE_SHARE * hero.hp;
}
