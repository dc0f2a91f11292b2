import { SeededDice, type Dice } from '../../../engine/dice';
import { between, pick } from '../../common/puzzle/deal/draws';
import { fitted } from '../../common/puzzle/deal/fit';
import { drawGuards } from '../../common/puzzle/deal/guards';
import { climbedPlans, traitBlindPlans } from '../../common/puzzle/deal/margin';
import {
  BOSS_TRAITS,
  bossName,
  bossWith,
  drawTraits,
  guardWith,
  named,
} from '../../common/puzzle/deal/traits';
import type { SolvedPuzzle } from '../../common/puzzle/rules/puzzle';
import type { TraitName } from '../../common/puzzle/rules/traits';
import { stagesOf } from '../../common/puzzle/solver/tolls';
import { KINDS, type Kind } from '../rules/levels';
import { drawBoss, drawBossHps, drawHero, GUARD_SIZES, nameBoss } from './fighters';

const BEST = [0.5, 0.92] as const;
/** In percent. */
const AIMED_CHANCES = [52, 80] as const;
/** What the guards of a best plan with traits must cost together, as a share of full HP. */
const LEAST_TOLLS = 1 / 3;

function decoysOf(kind: Kind): (typeof climbedPlans)[] {
  if (kind === 'expert') return [climbedPlans, traitBlindPlans];
  return KINDS[kind].traits > 0 ? [traitBlindPlans] : [];
}

/** A best plan that only picks off free guards, or steers round every trait, takes no thought. */
function hasAnIdea(puzzle: SolvedPuzzle, traits: number): boolean {
  const stages = stagesOf(puzzle, puzzle.bestPlan);
  const tolls = stages.slice(0, -1).reduce((sum, { toll }) => sum + (toll ?? 0), 0);
  const met = stages.filter(({ foe }) => foe.trait).length;
  return met >= traits / 2 && tolls >= LEAST_TOLLS * puzzle.hero.hp;
}

function drawPuzzle(dice: Dice, kind: Kind, bossTrait: TraitName | undefined): SolvedPuzzle | undefined {
  const { scale, limit, prizes, traits } = KINDS[kind];
  const hero = drawHero(dice);
  const plainGuards = drawGuards(dice, GUARD_SIZES[scale], prizes);
  const guards = drawTraits(dice, plainGuards.length, traits).map((trait, at) =>
    guardWith(plainGuards[at]!, trait),
  );
  const plainBoss = drawBoss(dice, scale);
  const hpWithTrait = (hp: number): number => bossWith({ ...plainBoss, hp }, bossTrait).hp;
  const puzzle = fitted(
    { hero, guards, boss: bossWith(plainBoss, bossTrait), limit },
    {
      best: BEST,
      aim: between(dice, AIMED_CHANCES) / 100,
      bossHps() {
        const [least, most] = drawBossHps(dice, scale);
        return [hpWithTrait(least), hpWithTrait(most)];
      },
      leastGuards: limit - 1,
      decoys: decoysOf(kind),
    },
  );
  if ('misfit' in puzzle) return undefined;
  if (traits === 0) return { ...puzzle, boss: { ...puzzle.boss, name: nameBoss(dice, scale, puzzle.boss) } };
  if (!hasAnIdea(puzzle, traits)) return undefined;
  const name = bossName(dice, bossTrait);
  return { ...puzzle, boss: { ...puzzle.boss, name }, guards: named(dice, guards, [name]) };
}

export function dealPuzzle(kind: Kind, seed: string): SolvedPuzzle {
  const dice = new SeededDice(seed, `${kind} puzzle`);
  // The boss's trait outlasts the failed draws, or those that most easily make a puzzle would crowd out the rest.
  const bossTrait = KINDS[kind].traits > 0 && dice.roll(2) === 1 ? pick(dice, BOSS_TRAITS) : undefined;
  for (;;) {
    const puzzle = drawPuzzle(dice, kind, bossTrait);
    if (puzzle) return puzzle;
  }
}
