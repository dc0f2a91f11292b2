import type { DiceBox } from '../../../engine/dice';
import { NOBODY, type Emit, type Game } from '../../../engine/rules';
import { EXIT_CELL, Tile, tileAt, type Board } from '../../common/board/board';
import { bounceAtExit, DIE_SIDES, followChain, type Carry } from '../../common/board/moves';

const STARTING_LIVES = 5;

export const SEATS = [0, 1] as const;
export type RaceSeat = (typeof SEATS)[number];

export interface Runner {
  cell: number;
  lives: number;
  steps: number;
  turns: number;
}

interface RaceResult {
  winner: RaceSeat;
  reason: 'exit' | 'no-lives';
}

export interface RacePosition {
  runners: [Runner, Runner];
  next: RaceSeat;
  result: RaceResult | null;
}

export type TurnEvent<Seat> =
  | { type: 'roll'; player: Seat; die: number; cell: number }
  | (Carry & { player: Seat })
  | { type: 'life' | 'poison'; player: Seat; lives: number };

export type RaceEvent = TurnEvent<RaceSeat> | ({ type: 'end' } & RaceResult);

export function otherSeat(seat: RaceSeat): RaceSeat {
  return seat === 0 ? 1 : 0;
}

export function newRunner(): Runner {
  return { cell: 0, lives: STARTING_LIVES, steps: 0, turns: 0 };
}

export function raceStart(): RacePosition {
  return { runners: [newRunner(), newRunner()], next: 0, result: null };
}

/** Throws for a runner and moves it, in place. Returns the die. */
export function takeTurn<Seat>(
  board: Board,
  runner: Runner,
  player: Seat,
  dice: DiceBox,
  emit?: Emit<TurnEvent<Seat>>,
): number {
  const die = dice.moves.roll(DIE_SIDES);
  const landed = bounceAtExit(runner.cell, die);
  runner.steps += die;
  runner.turns++;
  emit?.({ type: 'roll', player, die, cell: landed });

  const onCarry = emit && (({ type, by, cell }: Carry): void => emit({ type, player, by, cell }));
  runner.cell = followChain(board, landed, bounceAtExit, dice.carries, onCarry);
  const tile = tileAt(board, runner.cell);
  if (tile === Tile.life || tile === Tile.poison) {
    runner.lives += tile === Tile.life ? 1 : -1;
    emit?.({ type: tile === Tile.life ? 'life' : 'poison', player, lives: runner.lives });
  }
  return die;
}

export function copyRacePosition({ runners, next, result }: Readonly<RacePosition>): RacePosition {
  return { runners: [{ ...runners[0] }, { ...runners[1] }], next, result };
}

/** One step is one turn. */
export class Race implements Game<RacePosition, RaceEvent> {
  readonly position: RacePosition;
  readonly due = NOBODY;

  constructor(
    private readonly board: Board,
    from?: RacePosition,
  ) {
    this.position = from ? copyRacePosition(from) : raceStart();
  }

  get over(): boolean {
    return this.position.result !== null;
  }

  snapshot(): RacePosition {
    return copyRacePosition(this.position);
  }

  step(dice: DiceBox, emit?: Emit<RaceEvent>): void {
    const player = this.position.next;
    const runner = this.position.runners[player];
    takeTurn(this.board, runner, player, dice, emit);
    this.position.next = otherSeat(player);
    if (runner.cell === EXIT_CELL) this.end({ winner: player, reason: 'exit' }, emit);
    else if (runner.lives === 0) this.end({ winner: otherSeat(player), reason: 'no-lives' }, emit);
  }

  private end(result: RaceResult, emit?: Emit<RaceEvent>): void {
    this.position.result = result;
    emit?.({ type: 'end', ...result });
  }
}
