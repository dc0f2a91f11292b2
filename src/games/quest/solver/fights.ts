import { improved } from '../../common/fight/rules';
import { attackDamage } from '../../common/fight/solver/damage';
import { EnemySurvival } from '../../common/fight/solver/enemy-survival';
import { healthOf, medicinesOf } from '../../common/fight/solver/health';
import { HealthChances } from '../../common/fight/solver/health-chances';
import { solveFights } from '../../common/fight/solver/solve';
import { Budget } from '../../common/solver/budget';
import { QUEST_HERO } from '../rules/world';
import { fightIndex, FOES, INVENTORIES, inventoryOf, ITEM_COUNTS } from './indexes';

/** The odds of every fight that a quest can have, by `fightIndex`. */
export interface QuestFights {
  readonly wins: Float64Array;
  readonly losses: Float64Array;
  /** The chance to win with each number of medicines left, at `fight * ITEM_COUNTS + medicines`. */
  readonly winsByMedicines: Float64Array;
}

const NEGLIGIBLE = 1e-12;

function improvedTimes(stat: number, times: number): number {
  return times === 0 ? stat : improvedTimes(improved(stat), times - 1);
}

/** Merges states that differ only in HP, as the hero's HP is restored after every fight. */
function medicinesOnly({ healths, chances, size }: HealthChances): HealthChances {
  const recovered = new HealthChances();
  for (let at = 0; at < size;) {
    const health = healthOf(QUEST_HERO.hp, medicinesOf(healths[at]!));
    let chance = 0;
    while (at < size && healths[at]! <= health) chance += chances[at++]!;
    recovered.append(health, chance);
  }
  return recovered;
}

let solved: QuestFights | undefined;

/** They are the same on every board. */
export function questFights(): QuestFights {
  return (solved ??= solveQuestFights());
}

function solveQuestFights(): QuestFights {
  const limits = { negligible: NEGLIGIBLE, budget: new Budget() };
  const wins = new Float64Array(INVENTORIES * FOES.length);
  const losses = new Float64Array(wins.length);
  const winsByMedicines = new Float64Array(wins.length * ITEM_COUNTS);
  FOES.forEach((foe, foeIndex) => {
    const bySwords = Array.from({ length: ITEM_COUNTS }, (_, swords) => {
      return new EnemySurvival(foe.hp, attackDamage(improvedTimes(QUEST_HERO.atk, swords), foe.def), limits);
    });
    for (let shields = 0; shields < ITEM_COUNTS; shields++) {
      const enemyAttack = attackDamage(foe.atk, improvedTimes(QUEST_HERO.def, shields));
      for (let med = 0; med < ITEM_COUNTS; med++) {
        const states = new HealthChances([healthOf(QUEST_HERO.hp, med)], [1]);
        const hero = { states, fullHp: QUEST_HERO.hp, enemyAttack, mergeWinners: medicinesOnly };
        solveFights(hero, bySwords, limits).forEach(({ won, lost }, swords) => {
          const fight = fightIndex(inventoryOf({ swords, shields, med }), foeIndex);
          const all = won.total + lost;
          wins[fight] = won.total / all;
          losses[fight] = lost / all;
          won.healths.forEach((health, at) => {
            winsByMedicines[fight * ITEM_COUNTS + medicinesOf(health)]! += won.chances[at]! / all;
          });
        });
      }
    }
  });
  return { wins, losses, winsByMedicines };
}
