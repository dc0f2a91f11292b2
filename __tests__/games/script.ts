import { boardAlong, CELLS, EXIT_CELL, Tile, type Board } from '../../src/games/common/board/board';
import type { Dice, DiceBox } from '../../src/engine/dice';
import type { Game } from '../../src/engine/rules';

/** Faces of the ten-sided die of fights. */
export const [HIT, CRITICAL, MISS] = [1, 8, 10];
export const [SWORD, SHIELD, MEDICINE] = [1, 4, 7];

/** Dice that show these faces, and fail the test on a roll that the script does not allow for. */
export function scripted(faces: readonly number[] = []): Dice {
  const left = [...faces];
  return {
    roll(sides) {
      const face = left.shift();
      if (face === undefined || face > sides) throw new Error(`no face scripted for a die of ${sides}`);
      return face;
    },
  };
}

export type Script = Partial<Record<keyof DiceBox, number[]>>;

export function scriptedBox({ moves, carries, fights }: Script = {}): DiceBox {
  return { moves: scripted(moves), carries: scripted(carries), fights: scripted(fights) };
}

/** A bare path with these items, each symbol drawn along the path from its cell on. */
export function boardWith(items: Record<number, string> = {}): Board {
  const path = new Array<Tile>(CELLS).fill(Tile.path);
  for (const [cell, symbols] of Object.entries(items)) {
    path.splice(Number(cell), symbols.length, ...([...symbols] as Tile[]));
  }
  path[0] = Tile.entrance;
  path[EXIT_CELL] = Tile.exit;
  return boardAlong(path);
}

/** The events of the next steps, or of all up to the end. */
export function play<Event>(
  game: Game<unknown, Event, number>,
  dice: DiceBox,
  steps = Infinity,
  choice = 0,
): Event[] {
  const events: Event[] = [];
  for (let step = 0; step < steps && !game.over; step++)
    game.step(dice, (event) => events.push(event), choice);
  return events;
}

/** Fails unless a count is within four standard deviations of what its chance predicts. */
export function expectShare(hits: number, trials: number, chance: number): void {
  expect(Math.abs(hits - trials * chance)).toBeLessThan(4 * Math.sqrt(trials * chance * (1 - chance)));
}
