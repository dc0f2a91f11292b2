import { attackBy } from '../../fight/solver/damage';
import { healthOf } from '../../fight/solver/health';
import { HealthChances } from '../../fight/solver/health-chances';
import { progressAfter } from '../rules/encounter';
import type { Puzzle } from '../rules/puzzle';
import { foeShown, type Showing } from '../rules/showing';
import { Fights, type Survivors } from './fights';

/** Those who win the present fight, which has opened. */
function winnersOf(puzzle: Puzzle, fights: Fights, showing: Showing, hero: HealthChances): HealthChances {
  const { enemyHp, heroTurn, blowsLeft, idleTurns, def } = showing;
  if (enemyHp === 0) return hero;
  const foe = foeShown(puzzle, showing);
  const blows = heroTurn ? 0 : blowsLeft || (foe.blows ?? 1);
  const { survivors } = hero.pummelled(attackBy(foe, def), blows, puzzle.hero.hp, 0);
  return fights.winnersOnceOpened(showing, survivors, { ...foe, hp: enemyHp, idleTurns });
}

/** The exact chance that a showing ends in a win, from any of its moments. It costs what judging one plan does. */
export function liveChance(puzzle: Puzzle, showing: Showing): number {
  const { phase, plan, fight, result, hp, med } = showing;
  if (result) return result === 'win' ? 1 : 0;
  if (hp === 0) return 0;
  const fights = new Fights(puzzle);
  const states = new HealthChances([healthOf(hp, med)], [1]);
  const progress = progressAfter(puzzle, plan.slice(0, phase === 'reward' ? fight + 1 : fight));
  let survivors: Survivors = { ...progress, states };
  if (phase !== 'ready' && phase !== 'reward') {
    const winners = winnersOf(puzzle, fights, showing, states);
    const guard = plan[fight];
    if (guard === undefined) return Math.min(1, winners.total);
    survivors = fights.withPrize(progress, guard, winners);
  }
  for (const guard of plan.slice(survivors.fought.length)) survivors = fights.pastGuard(survivors, guard);
  return Math.min(1, fights.chanceAgainstBoss(survivors));
}
