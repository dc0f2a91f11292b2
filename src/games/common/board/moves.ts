import { InputError } from '../../../text/errors';
import type { Dice } from '../../../engine/dice';
import { EXIT_CELL, Tile, tileAt, type Board } from './board';

export const DIE_SIDES = 6;
export const MAX_CARRY = 10;

/** Where a forward move ends. The games differ in what happens past the exit. */
export type Forward = (cell: number, by: number) => number;

/** How one game's boards differ from another's. */
export interface BoardGame {
  readonly label: string;
  readonly forward: Forward;
  /** The tile that its boards never have, and what to call it. */
  readonly foreign: Tile;
  readonly foreignName: string;
}

export const bounceAtExit: Forward = (cell, by) => EXIT_CELL - Math.abs(EXIT_CELL - cell - by);
export const stopAtExit: Forward = (cell, by) => Math.min(EXIT_CELL, cell + by);

export function backward(cell: number, by: number): number {
  return Math.max(0, cell - by);
}

export interface Carry {
  type: 'trap' | 'ladder';
  by: number;
  cell: number;
}

export function isCarrier(tile: Tile): boolean {
  return tile === Tile.trap || tile === Tile.ladder;
}

/** Where the trap or ladder on `cell` puts a token that it carries `by` cells. */
export function carried(board: Board, cell: number, by: number, forward: Forward): number {
  return tileAt(board, cell) === Tile.trap ? backward(cell, by) : forward(cell, by);
}

// On a playable board every chain ends, but a board from a file can make that take longer than a lifetime.
const LONGEST_CHAIN = 1_000_000;

/** Follows traps and ladders from the cell landed on, and returns the cell of rest. */
export function followChain(
  board: Board,
  landed: number,
  forward: Forward,
  dice: Dice,
  onCarry?: (carry: Carry) => void,
): number {
  let cell = landed;
  for (let tile = tileAt(board, cell), carries = 0; isCarrier(tile); tile = tileAt(board, cell)) {
    if (++carries > LONGEST_CHAIN) {
      throw new InputError(
        `This board cannot be played on: from cell ${landed}, its traps and ladders pass a token to and fro without end.`,
      );
    }
    const by = dice.roll(MAX_CARRY);
    cell = carried(board, cell, by, forward);
    onCarry?.({ type: tile === Tile.trap ? 'trap' : 'ladder', by, cell });
  }
  return cell;
}
