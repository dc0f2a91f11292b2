import type { Pen } from '../pen';
import type { Style } from '../theme';
import { Widget } from './widget';

interface TabRow {
  readonly labels: readonly string[];
  readonly chosen: number;
}

/** A row of tabs, scrolled to the chosen tab, which is marked with brackets and not by colour alone. The targets are named `tab-label`. */
export class Tabs extends Widget<TabRow> {
  protected override paint(pen: Pen, { labels, chosen }: TabRow): void {
    const tabs = labels.map((label, index) =>
      index === chosen ? `[${pen.fit(label, 30)}]` : ` ${pen.fit(label, 30)} `,
    );
    const span = (from: number, to: number): number =>
      tabs.slice(from, to + 1).reduce((sum, tab) => sum + pen.measure(tab) + 1, 0);
    const room = pen.width - 4;
    let first = 0;
    while (first < chosen && span(first, Math.min(chosen + 1, tabs.length - 1)) > room) first++;
    let last = chosen;
    while (last + 1 < tabs.length && span(first, last + 1) <= room) last++;
    const write = (x: number, text: string, style: Style, index: number): number => {
      const end = pen.text(x, 0, text, style);
      pen.target(x, 0, end - x + 1, 1, { name: 'tab-label', index });
      return end + 1;
    };
    if (first > 0) write(0, '‹', 'key', first - 1);
    let x = 2;
    for (let index = first; index <= last; index++)
      x = write(x, tabs[index] ?? '', index === chosen ? 'selected' : 'quiet', index);
    if (last < tabs.length - 1) write(x, '›', 'key', last + 1);
  }
}
