import { improved } from '../../common/fight/rules';
import { QUEST_HERO } from '../world';
import { Budget } from '../../common/solver/budget';
import { blowsOf } from '../../common/fight/solver/blows';
import { healthOf, medicinesOf } from '../../common/fight/solver/health';
import { Downfall } from '../../common/fight/solver/downfall';
import { solveFights } from '../../common/fight/solver/solve';
import { Spread } from '../../common/fight/solver/spread';
import { COUNTS, fightOf, FOES, kitOf, KITS } from './tables';

/** Every fight that a quest can hold, by `fightOf`. */
export interface QuestFights {
  readonly wins: Float64Array;
  readonly losses: Float64Array;
  /** The chance to win with so many medicines left, at `fight * COUNTS + medicines`. */
  readonly winsLeaving: Float64Array;
}

const NEGLIGIBLE = 1e-12;

function improvedTimes(stat: number, times: number): number {
  return times === 0 ? stat : improvedTimes(improved(stat), times - 1);
}

/** The hero recovers after every fight. */
function medicinesOnly({ healths, chances, size }: Spread): Spread {
  const recovered = new Spread();
  for (let at = 0; at < size;) {
    const health = healthOf(QUEST_HERO.hp, medicinesOf(healths[at]!));
    let chance = 0;
    while (at < size && healths[at]! <= health) chance += chances[at++]!;
    recovered.append(health, chance);
  }
  return recovered;
}

export function solveQuestFights(): QuestFights {
  const effort = { negligible: NEGLIGIBLE, budget: new Budget() };
  const wins = new Float64Array(KITS * FOES.length);
  const losses = new Float64Array(wins.length);
  const winsLeaving = new Float64Array(wins.length * COUNTS);
  FOES.forEach((foe, foeIndex) => {
    const bySwords = Array.from({ length: COUNTS }, (_, swords) => {
      return new Downfall(foe.hp, blowsOf(improvedTimes(QUEST_HERO.atk, swords), foe.def), effort);
    });
    for (let shields = 0; shields < COUNTS; shields++) {
      const enemyBlows = blowsOf(foe.atk, improvedTimes(QUEST_HERO.def, shields));
      for (let med = 0; med < COUNTS; med++) {
        const spread = Spread.certain(healthOf(QUEST_HERO.hp, med));
        const hero = { spread, fullHp: QUEST_HERO.hp, enemyBlows, kept: medicinesOnly };
        solveFights(hero, bySwords, effort).forEach(({ won, lost }, swords) => {
          const fight = fightOf(kitOf({ swords, shields, med }), foeIndex);
          const all = won.total + lost;
          wins[fight] = won.total / all;
          losses[fight] = lost / all;
          won.healths.forEach((health, at) => {
            winsLeaving[fight * COUNTS + medicinesOf(health)]! += won.chances[at]! / all;
          });
        });
      }
    }
  });
  return { wins, losses, winsLeaving };
}
