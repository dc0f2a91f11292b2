import { isSamePlan, type Foe, type Plan, type Puzzle, type SolvedPuzzle } from '../rules/puzzle';
import { Fights, type Survivors } from '../solver/fights';
import { chancesAtEachLength, searchPlans, survivorsAlong } from '../solver/search';
import { simplePlans } from '../solver/simple-rules';
import type { Range } from './draws';
import { promisingPlan } from './promising';

/** No simple rule and no decoy may get more than this share of the best chance. */
export const SIMPLE_SHARE = 0.75;

/** What a dealt puzzle must be. */
export interface Conditions {
  readonly best: Range;
  /** The chance that the boss's HP is set to give a promising plan. The best plan's is often higher. */
  readonly aim: number;
  /** The HP that the boss may have. Asked for only if the guards will do, as it may roll dice. */
  bossHps(): Range;
  readonly leastGuards: number;
  /** Each gives plans that look good, and must not be. The cheapest come first. */
  readonly decoys: readonly ((puzzle: Puzzle) => Plan[])[];
  /** A miss is near where no simple rule gets more than this share. By default none is. */
  readonly nearShare?: number;
}

/** Why a draw makes no good puzzle. It is `obvious` where little thought does well. */
export interface Misfit {
  readonly misfit: 'too-hard' | 'too-easy' | 'obvious';
  /** For a near miss: the share of the promising plan's chance that a simple rule gets. */
  readonly simpleShare?: number;
}

/** The boss with the most HP in its range that leaves these heroes the chance aimed at. */
function scaled(fights: Fights, heroes: Survivors, boss: Foe, [least, most]: Range, aim: number): Foe {
  while (least < most) {
    const hp = (least + most + 1) >> 1;
    if (fights.chanceAgainstBoss(heroes, { ...boss, hp }) >= aim) least = hp;
    else most = hp - 1;
  }
  return { ...boss, hp: least };
}

/** Sets the boss's HP, and solves the puzzle if it then meets the conditions. Most do not, so cheap tests come first. */
export function fitted(rough: Puzzle, conditions: Conditions): SolvedPuzzle | Misfit {
  const [least, most] = conditions.best;
  const plan = promisingPlan(rough, conditions.leastGuards);
  if (!plan) return { misfit: 'too-hard' };
  const roughFights = new Fights(rough);
  const heroes = survivorsAlong(roughFights, plan).at(-1)!;
  if (heroes.states.total < least) return { misfit: 'too-hard' };
  const puzzle = {
    ...rough,
    boss: scaled(roughFights, heroes, rough.boss, conditions.bossHps(), conditions.aim),
  };
  const fights = new Fights(puzzle);
  const chance = fights.chanceAgainstBoss(heroes);
  if (chance < least) return { misfit: 'too-hard' };
  if (chance > most) return { misfit: 'too-easy' };
  const doesWell = (decoy: Plan): boolean =>
    isSamePlan(decoy, plan) ||
    fights.chanceAgainstBoss(survivorsAlong(fights, decoy).at(-1)!) > SIMPLE_SHARE * chance;
  if (conditions.decoys.some((decoysOf) => decoysOf(puzzle).some(doesWell))) return { misfit: 'obvious' };
  let simpleChance = 0;
  for (const simple of simplePlans(puzzle)) {
    simpleChance = Math.max(simpleChance, ...chancesAtEachLength(fights, simple));
    if (simpleChance > (conditions.nearShare ?? SIMPLE_SHARE) * chance) return { misfit: 'obvious' };
  }
  if (simpleChance > SIMPLE_SHARE * chance) return { misfit: 'obvious', simpleShare: simpleChance / chance };
  const best = searchPlans(puzzle, fights, { plan, chance });
  if (best.chance > most) return { misfit: 'too-easy' };
  if (best.plan.length < conditions.leastGuards) return { misfit: 'obvious' };
  return { ...puzzle, best: best.chance, bestPlan: best.plan };
}
