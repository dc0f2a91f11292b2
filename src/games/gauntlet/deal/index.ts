import { SeededDice, type Dice } from '../../../engine/dice';
import type { Enemy } from '../../../input/stats';
import { LEVEL_SIZES, type Level } from '../rules/levels';
import type { SolvedPuzzle } from '../../common/puzzle/rules/puzzle';
import { Fights, type Survivors } from '../../common/puzzle/solver/fights';
import { chancesAtEachLength, searchPlans, survivorsAlong } from '../../common/puzzle/solver/search';
import { simplePlans } from '../../common/puzzle/solver/simple-rules';
import {
  between,
  drawBoss,
  drawBossHps,
  drawGuards,
  drawHero,
  nameBoss,
  type Range,
} from '../../common/puzzle/deal/fighters';
import { promisingPlan } from '../../common/puzzle/deal/promising';

const BEST = { least: 0.5, most: 0.92 };
/** No simple rule may get more than this share of the best chance. */
const SIMPLE_SHARE = 0.75;
/** In percent. The best plan is often better than the promising one, so this stays below `BEST.most`. */
const AIMED_CHANCES = [52, 80] as const;

/** The boss with the most HP in its range that leaves these heroes the chance aimed at. */
function scaled(fights: Fights, heroes: Survivors, boss: Enemy, [least, most]: Range, aim: number): Enemy {
  while (least < most) {
    const hp = (least + most + 1) >> 1;
    if (fights.chanceAgainstBoss(heroes, { ...boss, hp }) >= aim) least = hp;
    else most = hp - 1;
  }
  return { ...boss, hp: least };
}

/** Most draws make no good puzzle, so the cheap tests come first and the search last. */
function drawPuzzle(dice: Dice, level: Level): SolvedPuzzle | undefined {
  const { limit } = LEVEL_SIZES[level];
  const rough = { hero: drawHero(dice), guards: drawGuards(dice, level), boss: drawBoss(dice, level), limit };
  const aim = between(dice, AIMED_CHANCES) / 100;
  const plan = promisingPlan(rough);
  if (!plan) return undefined;
  const roughFights = new Fights(rough);
  const heroes = survivorsAlong(roughFights, plan).at(-1)!;
  if (heroes.states.total < BEST.least) return undefined;
  const puzzle = { ...rough, boss: scaled(roughFights, heroes, rough.boss, drawBossHps(dice, level), aim) };
  const fights = new Fights(puzzle);
  const chance = fights.chanceAgainstBoss(heroes);
  if (chance < BEST.least || chance > BEST.most) return undefined;
  const doesWell = (simple: readonly number[]): boolean =>
    Math.max(...chancesAtEachLength(fights, simple)) > SIMPLE_SHARE * chance;
  if (simplePlans(puzzle).some(doesWell)) return undefined;
  const best = searchPlans(puzzle, fights, { plan, chance });
  if (best.chance > BEST.most || best.plan.length < limit - 1) return undefined;
  const boss = { ...puzzle.boss, name: nameBoss(dice, level, puzzle.boss) };
  return { ...puzzle, boss, best: best.chance, bestPlan: best.plan };
}

export function dealPuzzle(level: Level, seed: string): SolvedPuzzle {
  const dice = new SeededDice(seed, `${level} puzzle`);
  for (;;) {
    const puzzle = drawPuzzle(dice, level);
    if (puzzle) return puzzle;
  }
}
