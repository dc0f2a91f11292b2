import { CELLS, EXIT_CELL } from '../../common/board/board';
import { bounceAtExit, DIE_SIDES } from '../../common/board/moves';
import type { SpecialCells } from './special-cells';

// Rows are padded by one throw at both ends, so the inner loop needs no bounds check.
const PAD = DIE_SIDES;
const ROW_LENGTH = PAD + CELLS + DIE_SIDES;

/** The index of the first entry that is at least `cell`. */
function firstIndexFrom(cells: Int16Array, cell: number): number {
  let at = 0;
  while (at < cells.length && cells[at]! < cell) at++;
  return at;
}

/** The chances that a turn ended the run, and that the run goes on. */
export interface TurnResult {
  readonly exited: number;
  readonly died: number;
  readonly running: number;
}

/** Each cell gets the mean of the six before it, as a sliding sum. Returns the whole chance moved. */
function spreadByDie(row: Float64Array, from: number, to: number): number {
  const sides = DIE_SIDES;
  const perSide = 1 / sides;
  let moved = 0;
  let window = 0;
  for (let at = to + sides; at > from; at--) {
    const entering = row[at - sides]!;
    window += entering - row[at]!;
    moved += entering;
    row[at] = window * perSide;
  }
  row[from] = 0;
  return moved;
}

function bounceBack(row: Float64Array): void {
  for (let over = 1; over <= DIE_SIDES; over++) {
    row[PAD + bounceAtExit(EXIT_CELL, over)]! += row[PAD + EXIT_CELL + over]!;
    row[PAD + EXIT_CELL + over] = 0;
  }
}

/** The chance of each (lives, cell) for a runner playing alone: one row for each number of lives. */
export class RunnerChances {
  private readonly rows: Float64Array[] = [];
  // Every chance outside these bounds is zero.
  private firstCell: number;
  private lastCell: number;
  private fewestLives: number;
  private mostLives: number;

  constructor(
    private readonly special: SpecialCells,
    cell: number,
    lives: number,
  ) {
    this.firstCell = this.lastCell = cell;
    this.fewestLives = this.mostLives = lives;
    this.row(lives)[PAD + cell] = 1;
  }

  get states(): number {
    return (this.lastCell - this.firstCell + 1) * (this.mostLives - this.fewestLives + 1);
  }

  /** Plays a turn in place, then drops the least likely states, up to about `maxDropped` of chance in all. */
  turn(maxDropped: number): TurnResult {
    const before = this.throwDie();
    this.followChains(maxDropped / this.states);
    const exited = this.takeCell(EXIT_CELL);
    this.gainLives();
    const died = this.loseLives();
    this.trimCells(maxDropped / 4);
    this.trimLives(maxDropped / 4);
    return { exited, died, running: before - exited - died };
  }

  private row(lives: number): Float64Array {
    return (this.rows[lives] ??= new Float64Array(ROW_LENGTH));
  }

  private throwDie(): number {
    const overshoots = this.lastCell + DIE_SIDES > EXIT_CELL;
    let moved = 0;
    for (let lives = this.fewestLives; lives <= this.mostLives; lives++) {
      moved += spreadByDie(this.rows[lives]!, PAD + this.firstCell, PAD + this.lastCell);
      if (overshoots) bounceBack(this.rows[lives]!);
    }
    this.firstCell = Math.min(this.firstCell + 1, bounceAtExit(this.lastCell, DIE_SIDES));
    this.lastCell = Math.min(EXIT_CELL, this.lastCell + DIE_SIDES);
    return moved;
  }

  /** Skips landings whose chance is at most `negligible`, which is most of those near the bounds. */
  private followChains(negligible: number): void {
    const { rows, fewestLives, mostLives } = this;
    for (const { cell, first, chances } of this.special.carries) {
      if (cell < this.firstCell || cell > this.lastCell) continue;
      const from = PAD + cell;
      const to = PAD + first;
      for (let lives = fewestLives; lives <= mostLives; lives++) {
        const row = rows[lives]!;
        const landed = row[from]!;
        row[from] = 0;
        if (landed <= negligible) continue;
        for (let at = 0; at < chances.length; at++) row[to + at]! += landed * chances[at]!;
      }
      if (first < this.firstCell) this.firstCell = first;
      if (first + chances.length > this.lastCell) this.lastCell = first + chances.length - 1;
    }
  }

  private gainLives(): void {
    const cells = this.special.lives;
    const start = firstIndexFrom(cells, this.firstCell);
    const end = firstIndexFrom(cells, this.lastCell + 1);
    if (start === end) return;
    for (let lives = this.mostLives++; lives >= this.fewestLives; lives--) {
      this.move(cells, start, end, this.row(lives), this.row(lives + 1));
    }
  }

  /** Returns the chance of losing the last life. */
  private loseLives(): number {
    const cells = this.special.poisons;
    const start = firstIndexFrom(cells, this.firstCell);
    const end = firstIndexFrom(cells, this.lastCell + 1);
    if (start === end) return 0;
    for (let lives = this.fewestLives--; lives <= this.mostLives; lives++) {
      this.move(cells, start, end, this.row(lives), this.row(lives - 1));
    }
    if (this.fewestLives > 0) return 0;
    const died = this.chanceOfLives(0);
    this.rows[this.fewestLives++]!.fill(0);
    return Math.max(0, died);
  }

  private move(cells: Int16Array, start: number, end: number, from: Float64Array, to: Float64Array): void {
    for (let at = start; at < end; at++) {
      const index = PAD + cells[at]!;
      to[index] = from[index]!;
      from[index] = 0;
    }
  }

  private chanceOfCell(cell: number): number {
    let chance = 0;
    for (let lives = this.fewestLives; lives <= this.mostLives; lives++)
      chance += this.rows[lives]![PAD + cell]!;
    return chance;
  }

  private chanceOfLives(lives: number): number {
    const row = this.rows[lives]!;
    let chance = 0;
    for (let at = PAD + this.firstCell; at <= PAD + this.lastCell; at++) chance += row[at]!;
    return chance;
  }

  private takeCell(cell: number): number {
    const chance = this.chanceOfCell(cell);
    for (let lives = this.fewestLives; lives <= this.mostLives; lives++) this.rows[lives]![PAD + cell] = 0;
    return Math.max(0, chance);
  }

  private trimCells(limit: number): void {
    for (let left = limit; this.firstCell < this.lastCell && this.chanceOfCell(this.firstCell) <= left;) {
      left -= this.takeCell(this.firstCell++);
    }
    for (let left = limit; this.firstCell < this.lastCell && this.chanceOfCell(this.lastCell) <= left;) {
      left -= this.takeCell(this.lastCell--);
    }
  }

  /** A turn adds at most one row at either end, so one is all there is to drop. */
  private trimLives(limit: number): void {
    if (this.fewestLives < this.mostLives && this.chanceOfLives(this.mostLives) <= limit) {
      this.rows[this.mostLives--]!.fill(0);
    }
    if (this.fewestLives < this.mostLives && this.chanceOfLives(this.fewestLives) <= limit) {
      this.rows[this.fewestLives++]!.fill(0);
    }
  }
}
