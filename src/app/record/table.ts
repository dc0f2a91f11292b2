import type { Pen } from '../../screen/pen';
import { Frame } from '../../screen/widgets/frame';

const GAP = 2;

export interface Column {
  readonly heading: string;
  readonly right?: boolean;
  /** Gives up room when the table is too wide. */
  readonly shrinks?: boolean;
}

interface Cells {
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly string[])[];
  /** The index of the item in the first row. */
  readonly first: number;
  readonly chosen: number;
}

function widthsOf(pen: Pen, { columns, rows }: Cells, room: number): number[] {
  const widths = columns.map(({ heading }, column) =>
    Math.max(heading.length, ...rows.map((row) => pen.measure(row[column] ?? ''))),
  );
  const shrinkable = (): number[] => widths.map((width, column) => (columns[column]?.shrinks ? width : 0));
  for (let over = widths.reduce((sum, width) => sum + width + GAP, -GAP) - room; over > 0; over--)
    widths[shrinkable().indexOf(Math.max(...shrinkable()))]!--;
  return widths;
}

/** A framed table that scrolls to keep its chosen row in view. Unlike the leaderboard's, its columns align right and only the rows in view are laid out. Its targets are named `row`. */
export class Table extends Frame<Cells> {
  private firstShown = 0;

  get visibleRows(): number {
    return this.pen.height - 1;
  }

  /** Only the rows in view are asked for. */
  setRows<T>(
    columns: readonly Column[],
    items: readonly T[],
    cells: (item: T) => string[],
    chosen = -1,
  ): void {
    const room = this.visibleRows;
    const first = Math.max(0, chosen - room + 1, Math.min(this.firstShown, chosen, items.length - room));
    this.firstShown = first;
    this.setData({
      columns,
      rows: items.slice(first, first + room).map(cells),
      first,
      chosen: chosen - first,
    });
  }

  protected override paint(pen: Pen, data: Cells): void {
    const { columns, rows, first, chosen } = data;
    const indent = chosen < 0 ? 0 : 2;
    const widths = widthsOf(pen, data, pen.width - indent);
    const spare = pen.width - indent - widths.reduce((sum, width) => sum + width, 0);
    const gap = Math.min(6, Math.floor(spare / (columns.length - 1)));
    [columns.map(({ heading }) => heading), ...rows].forEach((row, y) => {
      const style = y === 0 ? 'quiet' : y - 1 === chosen ? 'selected' : 'plain';
      if (style === 'selected') pen.text(0, y, '>'.padEnd(pen.width), style);
      if (y > 0) pen.target(0, y, pen.width, 1, { name: 'row', index: first + y - 1 });
      widths.reduce((x, width, column) => {
        if (columns[column]?.right) pen.textRight(x + width, y, row[column] ?? '', style, width);
        else pen.text(x, y, row[column] ?? '', style, width);
        return x + width + gap;
      }, indent);
    });
  }
}
