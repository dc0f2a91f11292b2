import { CELLS, EXIT_CELL, Tile, type Board } from '../../common/board/board';
import { bounceAtExit, DIE_SIDES } from '../../common/board/moves';
import { cellsWith, solveChains, type CarryChances } from '../../common/board/solver';

// Rows are padded by one throw at both ends, so the inner loop needs no bounds check.
const PAD = DIE_SIDES;
const ROW_LENGTH = PAD + CELLS + DIE_SIDES;

/** The cells of a Race board that have an effect. */
export interface SpecialCells {
  readonly carries: readonly CarryChances[];
  readonly poisons: Int16Array;
  /** Empty on a board without poison, where lives cannot matter. */
  readonly lives: Int16Array;
}

export function specialCellsOf(board: Board): SpecialCells {
  const poisons = new Int16Array(cellsWith(board, Tile.poison));
  const lives = new Int16Array(poisons.length > 0 ? cellsWith(board, Tile.life) : []);
  return { carries: solveChains(board, bounceAtExit), poisons, lives };
}

/** The index of the first entry that is at least `cell`. */
function firstIndexFrom(cells: Int16Array, cell: number): number {
  let at = 0;
  while (at < cells.length && cells[at]! < cell) at++;
  return at;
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
  turn(maxDropped: number): { exited: number; died: number; running: number } {
    const before = this.throwDie();
    this.followChains(maxDropped / this.states);
    const exited = this.takeCell(EXIT_CELL);
    this.changeLives(this.special.lives, 1);
    this.changeLives(this.special.poisons, -1);
    const died = this.fewestLives === 0 ? this.takeLives(this.fewestLives++) : 0;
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

  /** Moves the chance on each of the cells to the row with one life more, or one less. */
  private changeLives(cells: Int16Array, by: 1 | -1): void {
    const start = firstIndexFrom(cells, this.firstCell);
    const end = firstIndexFrom(cells, this.lastCell + 1);
    if (start === end) return;
    // Starting beside the new row, each row is emptied before it is filled.
    const first = by > 0 ? this.mostLives++ : this.fewestLives--;
    for (let lives = first; lives >= this.fewestLives && lives <= this.mostLives; lives -= by) {
      const from = this.row(lives);
      const to = this.row(lives + by);
      for (let at = start; at < end; at++) {
        const index = PAD + cells[at]!;
        to[index] = from[index]!;
        from[index] = 0;
      }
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

  private takeLives(lives: number): number {
    const chance = this.chanceOfLives(lives);
    this.rows[lives]!.fill(0);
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
