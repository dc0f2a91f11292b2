import { describeEstimate } from '../../../engine/odds/tracker';
import type { Pen } from '../../../screen/pen';
import type { Style } from '../../../screen/theme';
import { healthStyle } from '../../../screen/widgets/bars';
import { Frame } from '../../../screen/widgets/frame';
import { TextField } from '../../../screen/widgets/item-list';
import { grouped, percent } from '../../../text/format';
import type { Verdict } from '../../entry';
import type { Survey } from '../job';
import { isUnknown, usualValue } from './cells';
import { columnsOf, fighterAt, guardAt, isStat, labelOf, type Draft } from './draft';
import { wallOf } from './matchup';

export const COLUMNS = columnsOf(0).length;
/** The border, two headings, the hero and the Gauntlet's two rows. */
const FIXED_ROWS = 7;
const GAP = 2;
const LEAST_BAR = 6;
/** Beside very large numbers, the bars give way to this much of the names. */
const LEAST_NAME = 12;
const FIGURE_WIDTH = 7;
const WALL = 'wall';
const WALL_WIDTH = WALL.length + 3;

export interface Cursor {
  readonly row: number;
  readonly column: number;
}

export interface TableState {
  readonly draft: Draft;
  readonly cursor: Cursor;
  readonly typed: { readonly text: string; readonly selected: boolean } | undefined;
  /** Under a dialog, which has the only cursor. */
  readonly covered: boolean;
  readonly survey: Survey | undefined;
  /** False while the survey is about an earlier draft. */
  readonly fresh: boolean;
  readonly puzzleTitle: string;
  readonly verdict: Verdict | undefined;
  readonly freshVerdict: boolean;
}

interface Cell {
  readonly text: string;
  /** For a cell that is empty, or that a Gauntlet would refuse. */
  readonly style?: Style;
}

interface Row {
  readonly row: number;
  readonly y: number;
  /** Its number in a Gauntlet, or 0 for the hero and the boss. */
  readonly guard: number;
  readonly cells: readonly Cell[];
  readonly chance: number | undefined;
  readonly figure: string;
}

interface Span {
  readonly x: number;
  readonly width: number;
}

interface Shown {
  readonly rows: readonly Row[];
  readonly spans: readonly Span[];
  readonly cursor: Cursor | undefined;
  readonly typing: boolean;
  readonly fresh: boolean;
  readonly wall: number | undefined;
  readonly spacing: number;
  readonly puzzleTitle: string;
  readonly verdict: Verdict | undefined;
  readonly freshVerdict: boolean;
}

export function tableHeight({ enemies }: Draft, spacing: number): number {
  return FIXED_ROWS + enemies.length * spacing + (spacing - 1) * 5;
}

function cellsOf(draft: Draft, row: number): Cell[] {
  const fighter = fighterAt(draft, row);
  return columnsOf(row).map((column): Cell => {
    if (isStat(column)) return { text: grouped(fighter[column]) };
    const text = fighter[column];
    const isBossPrize = column === 'prize' && guardAt(draft, row) === 0;
    if (text) return isUnknown(column, text) && !isBossPrize ? { text, style: 'bad' } : { text };
    return { text: isBossPrize ? 'the boss' : usualValue(draft, row, column) || '·', style: 'quiet' };
  });
}

/** The hero and the enemies, each beside its chance. Its targets are named `cell`, and `row` beside them. */
export class FighterTable extends Frame<Shown> {
  /** How many enemies fitted when it was last updated. */
  visibleRows = 1;
  private first = 1;
  private readonly field = new TextField({ parent: this, width: 1, height: 1, hidden: true });

  setState(state: TableState, spacing: number): void {
    const { draft, cursor, typed, covered, survey, fresh, puzzleTitle, verdict, freshVerdict } = state;
    const { length } = draft.enemies;
    const [heroY, firstY] = [2 * spacing - 1, 6 * spacing - 1];
    const room = (this.visibleRows = Math.min(length, Math.ceil((this.pen.height - firstY) / spacing)));
    const wanted = Math.max(1, cursor.row);
    const first = (this.first = Math.max(
      1,
      wanted - room + 1,
      Math.min(this.first, wanted, length - room + 1),
    ));
    const rowOf = (row: number, y: number): Row => {
      const chance = row === 0 ? survey?.chance : survey?.beats[row - 1];
      const figure =
        survey && chance !== undefined ? describeEstimate({ ...survey, chance }, 1) : fresh ? '?' : '';
      return { row, y, guard: row && guardAt(draft, row), cells: cellsOf(draft, row), chance, figure };
    };
    const enemies = Array.from({ length: room }, (_, index) =>
      rowOf(first + index, firstY + index * spacing),
    );
    const rows = [rowOf(0, heroY), ...enemies];
    const spans = this.spansOf(rows, grouped(length - 1).length);
    const wall = survey && fresh ? wallOf(survey) : undefined;
    const shown =
      room < length ? ` ${grouped(first)} to ${grouped(first + room - 1)} of ${grouped(length)}` : '';
    this.setTitle(shown ? `Fighters · enemies${shown}` : 'Fighters');
    this.setData({
      rows,
      spans,
      cursor: covered ? undefined : cursor,
      typing: typed !== undefined,
      fresh,
      wall,
      spacing,
      puzzleTitle,
      verdict,
      freshVerdict,
    });
    const { x, width } = spans[cursor.column]!;
    const top = rows.find(({ row }) => row === cursor.row)?.y;
    if (this.field.showIf(typed) && typed)
      this.field
        .place({ left: x + 1, width: width - 1, top })
        .setData({ text: typed.text, selected: typed.selected });
  }

  protected override paint(pen: Pen, shown: Shown): void {
    const { rows, spans } = shown;
    const [hero, enemy] = rows;
    const { spacing } = shown;
    this.paintHeadings(pen, hero!.y - spacing, 0, spans);
    this.paintVerdict(pen, hero!.y + spacing, shown);
    this.paintHeadings(pen, enemy!.y - spacing, 1, spans);
    for (const row of rows) {
      this.paintCells(pen, row, shown);
      this.paintChance(pen, row, shown);
    }
  }

  /** Every cell has a column of padding on each side, which the cursor lights. */
  private spansOf(rows: readonly Row[], digits: number): Span[] {
    const { pen } = this;
    const roomy = pen.width >= 110 ? 2 : 0;
    const widest = (column: number, least: number, most: number): number =>
      GAP +
      roomy +
      Math.min(most, Math.max(least, ...rows.map(({ cells }) => pen.measure(cells[column]?.text ?? ''))));
    const others = [widest(1, 3, 9), widest(2, 3, 9), widest(3, 3, 9), widest(4, 8, 9), widest(5, 7, 9)];
    let x = 2 + digits;
    const spare = pen.width - x - others.reduce((sum, width) => sum + width) - FIGURE_WIDTH - 1;
    const forName = Math.min(spare, Math.max(LEAST_NAME, spare - LEAST_BAR));
    return [Math.min(forName, widest(0, 17 + 3 * roomy, 100)), ...others].map((width) => ({
      x: (x += width) - width,
      width,
    }));
  }

  private paintHeadings(pen: Pen, y: number, row: number, spans: readonly Span[]): void {
    const labels = [row === 0 ? 'Hero' : 'Enemies, in order', ...columnsOf(row).slice(1).map(labelOf)];
    labels.forEach((label, column) => this.paintCell(pen, y, column, spans[column]!, label, 'quiet'));
    const [whole, short] = row === 0 ? ['Battle wins', 'Battle'] : ['Gets past', 'Past'];
    const x = barStart(spans);
    pen.text(x, y, x + whole.length <= pen.width ? whole : short, 'quiet');
  }

  /** The Gauntlet's best stands under Battle's chance. */
  private paintVerdict(pen: Pen, y: number, { spans, puzzleTitle, verdict, freshVerdict }: Shown): void {
    const start = spans[0]!.x + 1;
    const x = pen.text(start, y, `${puzzleTitle}: `, freshVerdict ? 'strong' : 'faint');
    if (!verdict) return;
    const { best, remark } = verdict;
    const tone = freshVerdict ? remark.tone : 'faint';
    if (!best) return pen.lines(x, y, pen.wrap(remark.text, pen.width - x, 2), tone);
    pen.text(x, y, best.how, freshVerdict ? 'plain' : 'faint', barStart(spans) - x - 1);
    const end = paintBar(pen, y, spans, best.chance, freshVerdict).end + FIGURE_WIDTH;
    pen.textRight(end, y, percent(best.chance, 1), freshVerdict ? 'strong' : 'faint');
    pen.text(x, y + 1, remark.text, tone, pen.width - x);
  }

  private paintCells(pen: Pen, { row, y, guard, cells }: Row, { spans, cursor, typing }: Shown): void {
    const onRow = cursor?.row === row;
    pen.target(0, y, pen.width, 1, { name: 'row', index: row });
    if (onRow) pen.text(0, y, '>', 'key');
    if (guard > 0) pen.textRight(spans[0]!.x, y, grouped(guard), 'quiet');
    cells.forEach((cell, column) => {
      const span = spans[column]!;
      const chosen = onRow && cursor.column === column;
      pen.target(span.x, y, span.width, 1, { name: 'cell', index: row * COLUMNS + column });
      if (chosen && typing) return;
      if (chosen) pen.run(span.x, y, span.width, ' ', 'selected');
      const style = column > 0 ? (onRow ? 'strong' : 'plain') : row === 0 ? 'one' : onRow ? 'two' : 'plain';
      this.paintCell(pen, y, column, span, cell.text, chosen ? 'selected' : (cell.style ?? style));
    });
  }

  private paintCell(
    pen: Pen,
    y: number,
    column: number,
    { x, width }: Span,
    text: string,
    style: Style,
  ): void {
    if (column === 0) pen.text(x + 1, y, text, style, width - GAP);
    else pen.textRight(x + width - 1, y, text, style, width - GAP);
  }

  private paintChance(pen: Pen, { row, y, chance, figure }: Row, { spans, fresh, wall }: Shown): void {
    const { filled, end } = paintBar(pen, y, spans, chance ?? 0, fresh);
    const isWall = wall === row - 1;
    const style = !fresh ? 'faint' : isWall ? 'critical' : row === 0 ? 'strong' : 'plain';
    pen.textRight(end + FIGURE_WIDTH, y, figure, style);
    if (!isWall) return;
    if (end + FIGURE_WIDTH < pen.width) pen.textRight(pen.width, y, `← ${WALL}`, 'critical');
    else if (end - filled >= WALL.length) pen.textRight(end, y, WALL, 'critical');
  }
}

/** Returns where the filled part ends, and the whole bar. A wide table keeps room to mark the wall. */
function paintBar(
  pen: Pen,
  y: number,
  spans: readonly Span[],
  share: number,
  fresh: boolean,
): { filled: number; end: number } {
  const x = barStart(spans);
  const room = pen.width - x - FIGURE_WIDTH;
  const width = room - (room >= 3 * WALL_WIDTH ? WALL_WIDTH : 0);
  const filled =
    share <= 0 || share >= 1
      ? share * width
      : Math.max(0, Math.min(width - 1, Math.max(1, Math.round(share * width))));
  // Not quite a full block, so that the bars of neighbouring rows stay apart.
  pen.run(x, y, filled, '▇', fresh ? healthStyle(share) : 'faint');
  pen.run(x + filled, y, width - filled, '░', 'faint');
  return { filled: x + filled, end: x + width };
}

function barStart(spans: readonly Span[]): number {
  const { x, width } = spans.at(-1)!;
  return x + width + 1;
}
