import type { Runner } from '../rules';
import type { Budget } from '../../common/solver/budget';
import { Cloud } from './cloud';
import type { Course } from './course';

/** How a lone runner's game ends: the chances for each of their turns from now, counting from 0. */
export interface Outlook {
  readonly exits: readonly number[];
  readonly deaths: readonly number[];
}

// Half of the tolerance is spent in this many turns, and the rest ever more slowly, so it never runs out.
const USUAL_TURNS = 100;
// The edges lie on all sides and their errors mostly cancel. The wisp is all slow runs, so it is kept smaller.
const WISP = 0.1;
// What a turn costs besides its states.
const WORK_PER_TURN = 30;

/** Drops the cloud's thin edges, up to about `tolerance` of chance in all, and its last wisp. */
export function outlookOf(
  course: Course,
  { cell, lives }: Pick<Runner, 'cell' | 'lives'>,
  tolerance: number,
  budget: Budget,
): Outlook {
  const cloud = new Cloud(course, cell, lives);
  const exits: number[] = [];
  const deaths: number[] = [];
  for (let age = USUAL_TURNS, running = 1; running > tolerance * WISP; age++) {
    budget.spend(cloud.states + WORK_PER_TURN);
    const end = cloud.turn((tolerance * USUAL_TURNS) / (age * (age + 1)));
    exits.push(end.exited);
    deaths.push(end.died);
    running = end.running;
  }
  return { exits, deaths };
}
