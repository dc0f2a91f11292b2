import type { Pen } from '../../../../screen/pen';
import type { Style } from '../../../../screen/theme';
import { Frame } from '../../../../screen/widgets/frame';
import { Widget, type Position } from '../../../../screen/widgets/widget';
import { cutApart } from '../../../../text/cut-apart';
import { EXIT_CELL } from '../../../common/board/board';
import { Die, DIE_HEIGHT, DIE_WIDTH } from '../../../common/widgets/die';
import { inkOf, tokenOf } from './tokens';

export interface Row {
  readonly seat: number;
  readonly place: number;
  readonly name: string;
  readonly computer: boolean;
  readonly cell: number;
  readonly lives: number;
  readonly die: number;
  /** The die, and what the board then did. */
  readonly thrown: string;
  readonly tone: Style;
  /** Whether the others wait for this runner's throw. */
  readonly awaited: boolean;
  readonly own: boolean;
}

/** The widths from which a row has room for each of its parts. */
const ROOM_FOR = { lives: 19, thrown: 27, place: 36, die: 46 };
const WIDEST_ROW = 64;

class RunnerRow extends Widget<Row> {
  private die: Die | undefined;

  private get showsDie(): boolean {
    return this.pen.height >= DIE_HEIGHT && this.pen.width >= ROOM_FOR.die;
  }

  /** The column of the runner's token. */
  private get indent(): number {
    return (this.showsDie ? DIE_WIDTH + 1 : 0) + (this.pen.width >= ROOM_FOR.place ? 3 : 0);
  }

  get nameWidth(): number {
    const { width } = this.pen;
    const figures = 4 + (width >= ROOM_FOR.lives ? 4 : 0) + (width >= ROOM_FOR.thrown ? 7 : 0);
    return width - figures - this.indent - 3;
  }

  protected override arrange({ die, seat }: Row): void {
    if (this.showsDie) this.die ??= new Die({ parent: this });
    this.die?.showIf(this.showsDie)?.setData({ face: die, style: die > 0 ? inkOf(seat) : 'faint' });
  }

  protected override paint(pen: Pen, row: Row): void {
    const { width } = pen;
    const out = row.lives === 0;
    const [symbol, style] = tokenOf(row.seat);
    const y = this.showsDie ? 1 : 0;
    const left = this.indent;
    let right = width - 4;
    if (left > 0) pen.textRight(left - 1, y, `${row.place}`, 'quiet');
    pen.text(left, y, symbol, out ? 'faint' : style);
    if (row.own) pen.text(left + 1, y, '>', 'strong');
    pen.textRight(width - 1, y, out ? 'out' : `${row.cell}`, out ? 'quiet' : 'strong');
    if (row.awaited) pen.text(width - 1, y, '?', 'warning');
    if (width >= ROOM_FOR.lives) pen.text((right -= 4) + 1, y, out ? '' : `♥${row.lives}`, 'bad');
    if (width >= ROOM_FOR.thrown) pen.text((right -= 7) + 1, y, row.thrown, row.tone, 6);
    pen.text(left + 2, y, row.name, row.own ? 'selected' : out ? 'quiet' : 'plain', this.nameWidth);
    if (pen.height < 2) return;
    const length = width - left - 3;
    const [filled, ink] = [
      Math.round((length * row.cell) / EXIT_CELL),
      out ? 'faint' : inkOf(row.seat),
    ] as const;
    pen.run(left + 2, y + 1, length, '─', 'faint');
    pen.run(left + 2, y + 1, filled, '■', ink);
  }
}

/** Every runner by place, in as many columns as it takes. A few get a bar each, and a die where there is room. */
export class RunnersPanel extends Frame<readonly Row[]> {
  private readonly rows: RunnerRow[] = [];
  private placedFor: Pen | undefined;

  protected override arrange(rows: readonly Row[]): void {
    const { width, height } = this.pen;
    const columns = Math.ceil(rows.length / height);
    const each = Math.ceil(rows.length / columns);
    const across = Math.floor((width + 1) / columns);
    const down = Math.min(across > ROOM_FOR.die ? DIE_HEIGHT : 3, Math.floor(height / each));
    const awaited = rows.filter((row) => row.awaited).length;
    const parts = across > ROOM_FOR.thrown ? 'Runners: throw, lives, cell' : 'Runners';
    this.setTitle(awaited > 0 && columns > 1 ? `Runners · ${awaited} to throw (?)` : parts);
    const placeOf = (index: number): Position => ({
      left: Math.floor(index / each) * across,
      top: (index % each) * down,
      width: Math.min(WIDEST_ROW, across - 1),
      height: down,
    });
    // Each move makes every element work out its place again, so all are placed before any is asked for its room.
    if (this.placedFor !== this.pen)
      rows.forEach((_, index) =>
        (this.rows[index] ??= new RunnerRow({ parent: this })).place(placeOf(index)),
      );
    this.placedFor = this.pen;
    const names = cutApart(
      rows.map(({ name, computer }) => (computer ? `${name} (computer)` : name)),
      (text, index) => this.pen.measure(text) <= this.rows[index]!.nameWidth,
      rows.map(({ name }) => name),
    );
    rows.forEach((row, index) => this.rows[index]!.setData({ ...row, name: names[index]! }));
  }
}
