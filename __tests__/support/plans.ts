import type { Cast } from '../../src/games/battle/rules';
import type { Board } from '../../src/games/board/board';
import { campaignId } from '../../src/input/campaigns';
import type { Front } from '../../src/play/front';
import { startGame } from '../../src/play/launch';
import { Tape } from '../../src/play/match/tape';
import { battlePlan, COMPUTER, person, racePlan, recordOf, type Plan } from '../../src/play/plans';
import type { GameName } from '../../src/storage/formats/games';

export const starting = (plan: Plan) => (front: Front) => startGame(front, plan);

export const raceOn = (course: Board | 'beginner' | 'intermediate' | 'advanced') =>
  racePlan([person('Alice'), COMPUTER], course);

export const battleOf = (cast: Cast) =>
  battlePlan({ id: campaignId(cast), title: 'Test', about: '', cast, portraits: [] }, 'Alice');

/** Every step of a game without choices. */
export function stepsOf<G extends GameName>(plan: Plan<G>, seed: string, most = Infinity) {
  const tape = new Tape(recordOf(plan, [], seed));
  const steps = [];
  while (!tape.over && steps.length < most) steps.push(tape.step());
  return steps;
}

/** The first seed whose game suits a test. */
export function seedWhere(suits: (seed: string) => unknown) {
  for (let number = 0; number < 5000; number++) if (suits(`seed ${number}`)) return `seed ${number}`;
  throw new Error('No seed suits.');
}
