import type { Front } from '../../src/engine/front';
import { startGame } from '../../src/engine/launch';
import { COMPUTER, person, type NewGame } from '../../src/engine/new-game';
import { newBattle } from '../../src/games/battle/definition';
import type { Board } from '../../src/games/common/board/board';
import { newRace } from '../../src/games/race/definition';
import { campaignId } from '../../src/input/campaigns';
import type { Cast } from '../../src/input/stats';
import type { GameTypes } from '../../src/storage/formats/games';
import { GAME_LIST, runnerOf } from './games';

export const starting = (plan: NewGame) => (front: Front) => startGame(front, plan);

export const raceOn = (course: Board | 'beginner' | 'intermediate' | 'advanced') =>
  newRace([person('Alice'), COMPUTER], course);

export const battleOf = (cast: Cast) =>
  newBattle({ id: campaignId(cast), title: 'Test', cast, portraits: [] }, 'Alice');

/** Every step of a game without choices. */
export function stepsOf<T extends GameTypes>(plan: NewGame<T>, seed: string, most = Infinity) {
  const runner = runnerOf(GAME_LIST.newRecord(plan, [], seed));
  const steps = [];
  while (!runner.over && steps.length < most) steps.push(runner.step());
  return steps;
}

/** The first seed whose game suits a test. */
export function seedWhere(suits: (seed: string) => unknown) {
  for (let number = 0; number < 5000; number++) if (suits(`seed ${number}`)) return `seed ${number}`;
  throw new Error('No seed suits.');
}
