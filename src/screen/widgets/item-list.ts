import type { Item } from '../../engine/menu';
import { cutApart } from '../../text/cut-apart';
import { graphemes } from '../../text/width';
import type { Pen } from '../pen';
import { cellList } from '../terminal/blessed';
import { Widget, widgetOf } from './widget';

interface Typed {
  readonly text: string;
  /** Whether typing would replace all of the text. */
  readonly selected: boolean;
}

/** A line being typed. The end of the line stays in view. */
export class TextField extends Widget<Typed> {
  protected override paint(pen: Pen, { text, selected }: Typed): void {
    const letters = [...graphemes(text)];
    let shown = text;
    while (pen.measure(shown) >= pen.width && letters.shift()) shown = `…${letters.join('')}`;
    pen.run(0, 0, pen.width, '_', 'faint');
    pen.caret(pen.text(0, 0, shown, selected ? 'selected' : 'strong'), 0, text);
  }
}

interface Rows {
  readonly rows: readonly (readonly [label: string, value: string])[];
  /** The index of the item in the first row. */
  readonly first: number;
  readonly keys: readonly string[];
  readonly chosen: number;
  /** Whether the chosen value has arrows around it. */
  readonly adjustable: boolean;
  readonly typing: boolean;
  /** The row on which each item stands. */
  readonly tops: readonly number[];
}

/** The keys that pick the first items of a menu, in their order. */
export function numberKeys(items: readonly Item[]): string[] {
  const keys = [...(items[0]?.numberedZero ? '0123456789' : '123456789')];
  const end = items.findIndex(({ unnumbered }) => unnumbered);
  return end < 0 ? keys : keys.slice(0, end);
}

/** A menu's items as blessed's list. Its targets are named `item`. */
export class ItemList extends widgetOf(cellList<Item>())<Rows> {
  /** How many items fitted when the list was last updated. */
  visibleItems = 10;
  private readonly field = new TextField({ parent: this, right: 1, width: 1, height: 1, hidden: true });

  /**
   * Under a dialog, which has the only cursor, the list is `covered`. `spacing` is the rows from one item to the next.
   * blessed scrolls by one row an item, so a wider spacing, and a `gap` before each group, are only for items that all fit.
   */
  update({ covered, editor }: { covered: boolean; editor: Typed | undefined }, spacing = 1, gap = 0): void {
    const { items, selected } = this;
    if (this.isOutdated(items)) this.revealSelected();
    const room = (this.visibleItems = Math.ceil(this.height / spacing));
    const first = this.childBase;
    const chosen = covered ? -1 : selected - first;
    const rows = items
      .slice(first, first + room)
      .map(
        ({ label, value, adjust }, row) =>
          [label, adjust && row === chosen ? `‹ ${value} ›` : (value ?? '')] as const,
      );
    let gaps = 0;
    const tops = rows.map((_, row) => row * spacing + (gaps += items[first + row]?.startsGroup ? gap : 0));
    const label = rows[chosen]?.[0];
    const typing = editor !== undefined && label !== undefined;
    const adjustable = items[selected]?.adjust !== undefined && !typing;
    this.setData({ rows, first, keys: numberKeys(items), chosen, adjustable, typing, tops });
    this.field.showIf(typing);
    if (!typing) return;
    this.field.place({ top: tops[chosen], width: this.roomBeside(label) });
    this.field.setData({ text: editor.text, selected: editor.selected });
  }

  protected override paint(pen: Pen, { rows, first, keys, chosen, adjustable, typing, tops }: Rows): void {
    const right = pen.width - 1;
    const valueWidths = rows.map(([label, value], row) =>
      Math.min(this.roomBeside(label), row === chosen && typing ? Infinity : pen.measure(value)),
    );
    const labels = cutApart(
      rows.map(([label]) => label),
      (text, row) => pen.measure(text) <= right - valueWidths[row]! - 3,
    );
    rows.forEach(([label, value], row) => {
      const [y, room] = [tops[row]!, this.roomBeside(label)];
      const lit = row === chosen && !typing;
      if (lit) pen.run(0, y, pen.width, ' ', 'selected');
      const valueStart =
        row === chosen && typing
          ? right - room
          : pen.textRight(right, y, value, lit ? 'selected' : 'quiet', room);
      pen.text(
        0,
        y,
        `${row === chosen ? '>' : ' '} ${labels[row]}`,
        lit ? 'selected' : 'plain',
        valueStart - 1,
      );
      if (row !== chosen && chosen >= 0 && !typing) pen.text(0, y, keys[first + row] ?? '', 'quiet');
      pen.target(0, y, pen.width, 1, { name: 'item', index: first + row });
      if (row !== chosen || !adjustable) return;
      pen.target(valueStart - 1, y, 3, 1, { name: 'left' });
      pen.target(right - 2, y, 3, 1, { name: 'right' });
    });
  }

  private roomBeside(label: string): number {
    return Math.max(14, this.width - this.pen.measure(label) - 5);
  }
}
