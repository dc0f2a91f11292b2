import type { Board } from '../../common/board/board';
import { otherSeat, raceStart, type RacePosition, type Runner } from '../rules';
import { Budget } from '../../common/solver/budget';
import { specialCellsOf, type SpecialCells } from './runner-chances';
import { solveSolo, type SoloOdds } from './solo-odds';

interface RaceOdds {
  /** The chance that seat 0 wins. */
  readonly firstPlayerWins: number;
  readonly endsAtExit: number;
  /** Both players' turns together, those already played included. */
  readonly expectedTurns: number;
  /** `lengths[n]` is the chance that the game lasts exactly `n` more turns. */
  readonly lengths: readonly number[];
}

const EXACT_TOLERANCE = 1e-10;

/** Solo odds serve the next position too, in which only one runner has moved, and every other game on the board. */
interface KnownOdds {
  get(key: string): SoloOdds | undefined;
  set(key: string, odds: SoloOdds): void;
}

let solversMade = 0;

function sum(chances: readonly number[]): number {
  return chances.reduce((total, chance) => total + chance, 0);
}

/** The chance that a run lasts to each turn. Summing from the end keeps the small chances precise. */
function lastsTo({ exits, deaths }: SoloOdds, turns: number): number[] {
  const lasts = new Array<number>(turns + 1).fill(0);
  for (let turn = exits.length - 1; turn >= 0; turn--)
    lasts[turn] = lasts[turn + 1]! + exits[turn]! + deaths[turn]!;
  return lasts;
}

/** The runners never affect each other, so a game is two solo runs, and the first to end decides it. */
function combine(position: RacePosition, mover: SoloOdds, waiter: SoloOdds): RaceOdds {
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
  private readonly special: SpecialCells;
  private readonly id = solversMade++;

  /** `tolerance` is how much chance may be left out of each runner's solo odds. */
  constructor(
    board: Board,
    private readonly tolerance = EXACT_TOLERANCE,
    private readonly known: KnownOdds = new Map(),
  ) {
    this.special = specialCellsOf(board);
  }

  solve(position: RacePosition, budget = new Budget()): RaceOdds {
    const { runners, next, result } = position;
    if (!result) {
      const mover = this.odds(runners[next], budget);
      return combine(position, mover, this.odds(runners[otherSeat(next)], budget));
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
    const { exits, deaths } = this.odds(raceStart().runners[0], budget);
    return sum(exits) / (sum(exits) + sum(deaths));
  }

  private odds({ cell, lives }: Runner, budget: Budget): SoloOdds {
    const key = `${this.id} ${cell} ${lives}`;
    const odds = this.known.get(key) ?? solveSolo(this.special, { cell, lives }, this.tolerance, budget);
    this.known.set(key, odds);
    return odds;
  }
}
