import type { Runner } from '../../games/race/rules';
import type { Budget } from '../budget';
import { Cloud } from './cloud';
import type { Course } from './course';

/** How a lone runner's game ends: the chances for each of their turns from now, counting from 0. */
export interface Outlook {
  readonly exits: readonly number[];
  readonly deaths: readonly number[];
}

// Half of the tolerance is spent in this many turns, and the rest ever more slowly, so it never runs out.
const USUAL_TURNS = 100;
// What a turn costs besides its states.
const WORK_PER_TURN = 30;

/** The chances left out add up to no more than twice `tolerance`: the cloud's edges, and its last wisp. */
export function outlookOf(
  course: Course,
  { cell, lives }: Pick<Runner, 'cell' | 'lives'>,
  tolerance: number,
  budget: Budget,
): Outlook {
  const cloud = new Cloud(course, cell, lives);
  const exits: number[] = [];
  const deaths: number[] = [];
  for (let age = USUAL_TURNS; cloud.running > tolerance; age++) {
    budget.spend(cloud.states + WORK_PER_TURN);
    cloud.turn((tolerance * USUAL_TURNS) / (age * (age + 1)));
    exits.push(cloud.exited);
    deaths.push(cloud.died);
  }
  return { exits, deaths };
}
