import type { Board } from '../../common/board/board';
import { otherSeat, raceStart, type RacePosition, type Runner } from '../rules';
import { Budget } from '../../common/solver/budget';
import { courseOf, type Course } from './course';
import { outlookOf, type Outlook } from './outlook';

export interface RaceOdds {
  /** The chance that seat 0 wins. */
  readonly firstPlayerWins: number;
  readonly endsAtExit: number;
  /** Both players' turns together, those already played included. */
  readonly expectedTurns: number;
  /** The chance that the game lasts so many more turns, by index. */
  readonly lengths: readonly number[];
}

const EXACT_TOLERANCE = 1e-10;
// A turn moves one runner, so the other's outlook is still good for the next position.
const KEPT_OUTLOOKS = 3;
const LONGEST_KEPT_OUTLOOK = 1000;

function sum(chances: readonly number[]): number {
  return chances.reduce((total, chance) => total + chance, 0);
}

/** The chance that a run lasts to each turn. Summed from the end, it is precise where it is small. */
function lastsTo({ exits, deaths }: Outlook, turns: number): number[] {
  const lasts = new Array<number>(turns + 1).fill(0);
  for (let turn = exits.length - 1; turn >= 0; turn--)
    lasts[turn] = lasts[turn + 1]! + exits[turn]! + deaths[turn]!;
  return lasts;
}

/** The runners never affect each other, so a game is two lone runs, and the first to end decides it. */
function contest(position: RacePosition, mover: Outlook, waiter: Outlook): RaceOdds {
  const turns = Math.max(mover.exits.length, waiter.exits.length);
  const moverLasts = lastsTo(mover, turns);
  const waiterLasts = lastsTo(waiter, turns);
  const lengths = [0];
  let moverExits = 0;
  let moverDies = 0;
  let waiterExits = 0;
  let waiterDies = 0;
  for (let turn = 0; turn < Math.min(mover.exits.length, waiter.exits.length + 1); turn++) {
    const moverThrows = waiterLasts[turn]!;
    moverExits += moverThrows * mover.exits[turn]!;
    moverDies += moverThrows * mover.deaths[turn]!;
    lengths.push(moverThrows * (mover.exits[turn]! + mover.deaths[turn]!));
    if (turn === waiter.exits.length) break;
    const waiterThrows = moverLasts[turn + 1]!;
    waiterExits += waiterThrows * waiter.exits[turn]!;
    waiterDies += waiterThrows * waiter.deaths[turn]!;
    lengths.push(waiterThrows * (waiter.exits[turn]! + waiter.deaths[turn]!));
  }
  const moverWins = moverExits + waiterDies;
  const waiterWins = waiterExits + moverDies;
  const all = moverWins + waiterWins;
  return {
    firstPlayerWins: (position.next === 0 ? moverWins : waiterWins) / all,
    endsAtExit: Math.min(1, (moverExits + waiterExits) / all),
    expectedTurns:
      turnsPlayed(position) + lengths.reduce((total, chance, length) => total + chance * length, 0) / all,
    lengths,
  };
}

function turnsPlayed({ runners }: RacePosition): number {
  return runners[0].turns + runners[1].turns;
}

/** Solves positions on one board. Its methods throw `OverBudget` when games on it last too long. */
export class RaceSolver {
  private readonly course: Course;
  private kept: { cell: number; lives: number; outlook: Outlook }[] = [];

  /** `tolerance` is how much chance may be left out of each runner's outlook. */
  constructor(
    board: Board,
    private readonly tolerance = EXACT_TOLERANCE,
  ) {
    this.course = courseOf(board);
  }

  solve(position: RacePosition, budget = new Budget()): RaceOdds {
    const { runners, next, result } = position;
    if (!result) {
      const mover = this.outlook(runners[next], budget);
      return contest(position, mover, this.outlook(runners[otherSeat(next)], budget));
    }
    return {
      firstPlayerWins: result.winner === 0 ? 1 : 0,
      endsAtExit: result.reason === 'exit' ? 1 : 0,
      expectedTurns: turnsPlayed(position),
      lengths: [1],
    };
  }

  /** The chance that a player alone on the board reaches the exit. */
  soloExit(budget = new Budget()): number {
    const { exits, deaths } = this.outlook(raceStart().runners[0], budget);
    return sum(exits) / (sum(exits) + sum(deaths));
  }

  private outlook({ cell, lives }: Runner, budget: Budget): Outlook {
    const known = this.kept.find((entry) => entry.cell === cell && entry.lives === lives);
    const outlook = known?.outlook ?? outlookOf(this.course, { cell, lives }, this.tolerance, budget);
    const others = this.kept.filter((entry) => entry !== known);
    // A long outlook is kept only until the next is asked for, which bounds what many solvers hold.
    const short = others.filter((entry) => entry.outlook.exits.length <= LONGEST_KEPT_OUTLOOK);
    this.kept = [{ cell, lives, outlook }, ...short].slice(0, KEPT_OUTLOOKS);
    return outlook;
  }
}
