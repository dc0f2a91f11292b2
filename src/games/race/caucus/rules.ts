import type { DiceBox } from '../../../engine/dice';
import { NOBODY, type Emit, type Game } from '../../../engine/rules';
import { EXIT_CELL, type Board } from '../../common/board/board';
import { newRunner, takeTurn, type Runner, type TurnEvent } from '../rules';

export const MOST_RUNNERS = 40;

export interface CaucusRunner extends Readonly<Runner> {
  /** The latest throw, and the cell that it was made from. The die is 0 before the first. */
  readonly die: number;
  readonly from: number;
  /** Set while a room's owner has removed the player. The token stands still, and is placed last. */
  readonly sitsOut?: true;
}

/** `sitOut` lists every seat that is to stand still from now on. It uses up nobody's throw. */
export type CaucusChoice = 'throw' | { readonly sitOut: readonly number[] };

/** Never changed in place, so a step that only notes a throw copies no runner. */
export interface CaucusPosition {
  readonly runners: readonly CaucusRunner[];
  /** How many times all have thrown. */
  readonly turns: number;
  /** The seats that have yet to throw in this turn. */
  readonly waiting: readonly number[];
}

export type CaucusEvent =
  | TurnEvent<number>
  | { type: 'turn'; turn: number }
  | { type: 'out'; player: number }
  | { type: 'end'; winners: number[]; reason: 'exit' | 'no-lives' };

function beforeThrow({ cell, lives, steps, turns }: Runner): Runner & { die: number; from: number } {
  return { cell, lives, steps, turns, die: 0, from: cell };
}

export function isRunning({ lives }: Runner): boolean {
  return lives > 0;
}

export function isHome({ cell }: Runner): boolean {
  return cell === EXIT_CELL;
}

function throws(runner: CaucusRunner): boolean {
  return isRunning(runner) && !runner.sitsOut;
}

/** A runner whose only rivals sit out has outlasted nobody, and runs on. */
export function isOver({ runners }: CaucusPosition): boolean {
  const left = runners.filter(throws).length;
  return runners.some(isHome) || left === 0 || (left === 1 && !runners.every(isRunning));
}

/** What places a runner, most important first; less is better. */
export function orderOf(runner: CaucusRunner): [group: number, within: number] {
  if (runner.sitsOut) return [3, 0];
  if (isHome(runner)) return [0, runner.steps];
  return isRunning(runner) ? [1, -runner.cell] : [2, -runner.turns];
}

export interface Placed {
  readonly seat: number;
  readonly place: number;
  readonly runner: CaucusRunner;
}

/** Every runner, best first. Equals share a place. */
export function placed(runners: readonly CaucusRunner[]): Placed[] {
  const compare = (one: CaucusRunner, other: CaucusRunner): number => {
    const [a, b] = [orderOf(one), orderOf(other)];
    return a[0] - b[0] || a[1] - b[1];
  };
  const sorted = runners
    .map((runner, seat) => ({ seat, place: 1, runner }))
    .sort((a, b) => compare(a.runner, b.runner));
  sorted.forEach((each, index) => {
    const ahead = sorted[index - 1];
    each.place = ahead && compare(ahead.runner, each.runner) === 0 ? ahead.place : index + 1;
  });
  return sorted;
}

export function leaders(runners: readonly CaucusRunner[]): Placed[] {
  return placed(runners).filter(({ place }) => place === 1);
}

interface Course {
  readonly board: Board;
  readonly players: readonly unknown[];
  /** One key throws for everyone, so no seat is ever due. */
  readonly oneKeyboard: boolean;
}

/**
 * Each seat's throw is a step, and the last of a turn moves everyone. The dice fall only then, in the order of the
 * seats, so it does not matter who threw first.
 */
export class Caucus implements Game<CaucusPosition, CaucusEvent, CaucusChoice> {
  position: CaucusPosition;

  constructor(
    private readonly course: Course,
    from?: CaucusPosition,
  ) {
    const runners = course.players.map(() => beforeThrow(newRunner()));
    this.position = from ?? this.between(runners, 0);
  }

  get over(): boolean {
    return isOver(this.position);
  }

  get due(): readonly number[] {
    return this.position.waiting;
  }

  snapshot(): CaucusPosition {
    return this.position;
  }

  step(dice: DiceBox, emit?: Emit<CaucusEvent>, choice?: CaucusChoice, seat?: number): void {
    if (typeof choice === 'object') return this.sitOut(choice.sitOut, dice, emit);
    const waiting = this.due.filter((each) => each !== seat);
    if (waiting.length > 0)
      this.position = { runners: this.position.runners, turns: this.position.turns, waiting };
    else this.moveAll(dice, emit);
  }

  /** A runner who is let back in throws again from this turn on. */
  private sitOut(seats: readonly number[], dice: DiceBox, emit?: Emit<CaucusEvent>): void {
    const before = this.position;
    const runners = before.runners.map((runner, seat): CaucusRunner => ({
      ...runner,
      sitsOut: seats.includes(seat) || undefined,
    }));
    const waiting = this.between(runners, before.turns).waiting.filter(
      (seat) => before.waiting.includes(seat) || before.runners[seat]?.sitsOut,
    );
    this.position = { runners, turns: before.turns, waiting };
    if (this.over) this.announceEnd(emit);
    else if (waiting.length === 0) this.moveAll(dice, emit);
  }

  private moveAll(dice: DiceBox, emit?: Emit<CaucusEvent>): void {
    const turn = this.position.turns + 1;
    emit?.({ type: 'turn', turn });
    const runners = this.position.runners.map((before, player) => {
      if (!throws(before)) return before;
      const runner = beforeThrow(before);
      runner.die = takeTurn(this.course.board, runner, player, dice, emit);
      if (!isRunning(runner)) emit?.({ type: 'out', player });
      return runner;
    });
    this.position = this.between(runners, turn);
    if (this.over) this.announceEnd(emit);
  }

  private announceEnd(emit?: Emit<CaucusEvent>): void {
    const { runners } = this.position;
    const winners = leaders(runners).map(({ seat }) => seat);
    emit?.({ type: 'end', winners, reason: runners.some(isHome) ? 'exit' : 'no-lives' });
  }

  private between(runners: readonly CaucusRunner[], turns: number): CaucusPosition {
    const position = { runners, turns, waiting: NOBODY };
    if (this.course.oneKeyboard || isOver(position)) return position;
    return { runners, turns, waiting: runners.flatMap((runner, seat) => (throws(runner) ? [seat] : [])) };
  }
}
