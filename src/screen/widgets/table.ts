import type { Pen } from '../pen';
import { cellList, cellTable } from '../terminal/blessed';
import { widgetOf, type WidgetOptions } from './widget';

export const COLUMN_GAP = 2;

/** The table pads a cell by its length, so text that is not ASCII is laid out as one stand-in for each column. */
const STAND_IN = '\ufffc';
const STAND_INS = /\ufffc+/g;

interface Sheet {
  readonly headings: readonly string[];
  readonly widths: readonly number[];
  readonly rows: readonly (readonly string[])[];
  /** The rows after so many only hold a place. */
  readonly filled: number;
  readonly selected: number;
  /** The lines from one row to the next. */
  readonly spacing: number;
}

interface Lines extends Pick<Sheet, 'filled' | 'selected' | 'spacing'> {
  readonly lines: readonly string[];
}

class RowList extends widgetOf(cellList<string>())<Lines> {
  protected override paint(pen: Pen, { lines, filled, selected, spacing }: Lines): void {
    lines.forEach((line, index) => {
      const y = index * spacing;
      if (index === selected) pen.run(0, y, pen.width, ' ', 'selected');
      pen.text(0, y, line, index === selected ? 'selected' : index < filled ? 'plain' : 'quiet');
      if (index < filled) pen.target(0, y, pen.width, 1, { name: 'row', index });
    });
  }
}

/** blessed-contrib's table, for a few rows that may hold a player's text. Its targets are named `row`. */
export class Table extends widgetOf(cellTable<RowList>(COLUMN_GAP))<Sheet> {
  constructor(options: WidgetOptions) {
    super(options);
    this.rows = new RowList({ parent: this });
  }

  protected override arrange({ headings, widths, rows, filled, selected, spacing }: Sheet): void {
    const { pen, rows: list } = this;
    const originals: string[] = [];
    const standIn = (cell: string, column: number): string => {
      const text = pen.fit(cell, widths[column] ?? 0);
      if (/^[ -~]*$/.test(text)) return text;
      originals.push(text);
      return STAND_IN.repeat(Math.max(1, pen.measure(text)));
    };
    this.layOut(
      headings,
      rows.map((cells) => cells.map(standIn)),
      widths,
    );
    list.place({ top: 1 + spacing }).select(selected);
    const lines = list.items.map((line) => line.trimEnd().replace(STAND_INS, () => originals.shift() ?? ''));
    list.setData({ lines, filled, selected: list.selected, spacing });
  }

  protected override paint(pen: Pen): void {
    pen.text(0, 0, this.headingLine.trimEnd(), 'title');
    pen.run(0, 1, pen.width, '─', 'frame');
  }
}
