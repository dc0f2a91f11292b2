import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Dice, DiceBox } from '../../src/engine/dice';
import type { Game } from '../../src/engine/rules';
import { boardAlong, CELLS, type Board, type Tile } from '../../src/games/common/board/board';
import type { Observed } from '../../src/games/common/solver/margins';
import type { Cast } from '../../src/input/stats';

export const fixture = (name: string): string => join(__dirname, '..', 'fixtures', name);
export const reference = JSON.parse(readFileSync(fixture('reference.json'), 'utf8'));

export function fixtureBoard(name: string): Board {
  const lines = readFileSync(fixture(name), 'utf8').trim().split('\n');
  return lines.map((line) => line.trim().split(' ') as Tile[]);
}

/** A board with these cells after the entrance, and plain path from there to the exit. */
export function boardOf(cells: string): Board {
  return boardAlong([...`S${cells.padEnd(CELLS - 2, '*').slice(0, CELLS - 2)}E`] as Tile[]);
}

/** Only a carry of 10 from its ladder gets past. */
export const WALL = 'HOOOOOOOOO';

/** From lines as in the files. */
export function castOf(hero: string, enemies: readonly string[]): Cast {
  const fighter = (line: string) => {
    const [hp, atk, def] = line.split(',').map(Number) as [number, number, number];
    return { hp, atk, def, name: line.split(',').at(-1)! };
  };
  return { hero: { ...fighter(hero), med: Number(hero.split(',')[3]) }, enemies: enemies.map(fighter) };
}

export const SAMPLE = castOf(reference.battle[0].hero, reference.battle[0].enemies);

export function randomCast(dice: Dice): Cast {
  const enemy = () => `${dice.roll(20)},${dice.roll(10) - 1},${dice.roll(9) - 1},Foe`;
  const hero = `${dice.roll(30)},${dice.roll(7) + 1},${dice.roll(5) - 1},${dice.roll(4) - 1},Hero`;
  return castOf(hero, Array.from({ length: dice.roll(4) }, enemy));
}

export function playSteps(game: Game<unknown, unknown>, dice: DiceBox, steps: number): void {
  for (let step = 0; step < steps && !game.over; step++) game.step(dice);
}

/** Twice the 95% margin: of the hundreds of seeded comparisons, none should stray that far. */
export function expectAgreement(seen: Observed, exact: number): void {
  expect(Math.abs(seen.value - exact)).toBeLessThanOrEqual(2 * seen.margin + 1e-9);
}

class NeedsRoll {
  constructor(readonly sides: number) {}
}

/** The mean of `outcome` over every way its dice can fall, but for ways rarer than `negligible`. */
export function meanOverDice(outcome: (dice: DiceBox) => number, negligible = 0): number {
  const explore = (rolls: readonly number[], chance: number): number => {
    let used = 0;
    const roll = (sides: number): number => {
      if (used === rolls.length) throw new NeedsRoll(sides);
      return rolls[used++]!;
    };
    try {
      return chance * outcome({ moves: { roll }, carries: { roll }, fights: { roll } });
    } catch (need) {
      if (!(need instanceof NeedsRoll)) throw need;
      let sum = 0;
      for (let side = 1; side <= need.sides && chance > negligible; side++) {
        sum += explore([...rolls, side], chance / need.sides);
      }
      return sum;
    }
  };
  return explore([], 1);
}
