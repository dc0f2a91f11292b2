import { cancelAll } from '../engine/bus';
import type { Cancel } from '../engine/clock';
import { watchStoredReplay } from '../engine/launch';
import type { Canvas, Rect } from '../screen/canvas';
import { drawHeader } from '../screen/chrome';
import { directionOf, KEYS, moved } from '../screen/keymap';
import { bind, type Binding, type Screen, type ScreenHost } from '../screen/screen';
import { helpBinding } from '../screen/screens/help';
import { tableLines } from '../screen/terminal/blessed';
import { drawTabs } from '../screen/widgets/tabs';
import type { ScoreList } from '../storage/formats/scores';
import { isList } from '../storage/scores';
import { currentLists, entryName, figuresOf, howToEnter, type RankedList } from './top5-tables';

const COLUMN_GAP = 2;

function tabName(list: RankedList): string {
  return list.definition.ranking.tabName?.(list) ?? list.title.replace(/^\w+ · /, '');
}

function newest({ entries }: ScoreList): number {
  return Math.max(0, ...entries.map(({ date }) => Date.parse(date)));
}

/** The top 5 lists, a tab each. */
export class ScoresScreen implements Screen {
  private lists: RankedList[] = [];
  private tab = 0;
  private row = 0;
  private readonly stopWatching: Cancel;

  constructor(private readonly host: ScreenHost) {
    const { session } = host;
    const reload = (): void => void this.refresh().catch((error: unknown) => session.report(error));
    this.stopWatching = cancelAll(
      session.arcade.watchScores(reload),
      session.arcade.bus.listen('newDay', reload),
    );
  }

  async refresh(): Promise<void> {
    const lists = await currentLists(this.host.session, true);
    const shown = this.lists[this.tab];
    const times = lists.map(newest);
    // It opens on the list that changed last, which is most likely the one the player came for.
    const tab = shown ? lists.findIndex((list) => isList(list, shown)) : times.indexOf(Math.max(...times));
    this.tab = tab < 0 ? Math.min(this.tab, lists.length - 1) : tab;
    this.lists = lists;
    this.row = Math.max(0, Math.min(this.row, (lists[this.tab]?.entries.length ?? 0) - 1));
    this.host.redraw();
  }

  draw(canvas: Canvas, whole: Rect): void {
    const list = this.lists[this.tab];
    if (!list) return;
    const area = drawHeader(canvas, whole, 'Top 5', `list ${this.tab + 1} of ${this.lists.length}`);
    drawTabs(canvas, area, this.lists.map(tabName), this.tab);
    const inner = canvas.box({ ...area, y: area.y + 1, height: area.height - 1 }, list.title);
    canvas.centred(inner, inner.y + inner.height - 1, list.definition.ranking.explanation, 'quiet');
    if (list.entries.length > 0) return this.drawTable(canvas, inner, list);
    canvas
      .wrap(howToEnter(list), 60)
      .forEach((line, row) => canvas.centred(inner, inner.y + (inner.height >> 1) - 2 + row, line));
  }

  bindings(): Binding[] {
    const { host, lists } = this;
    const entries = lists[this.tab]?.entries ?? [];
    const entry = entries[this.row];
    const turnTab = (key: string): void => {
      this.tab = (this.tab + directionOf(key) + lists.length) % lists.length;
      this.row = 0;
    };
    const rowKeys = entry
      ? [
          bind(
            KEYS.move,
            (key) => void (this.row = moved(this.row, key, entries.length, entries.length, true)),
          ),
          bind(KEYS.choose, () => watchStoredReplay(host, entry.replay), 'replay'),
        ]
      : [];
    return [
      bind(KEYS.sideways, turnTab, 'list'),
      ...rowKeys,
      helpBinding(host, lists[this.tab]?.game),
      bind(KEYS.back, () => host.remove(this)),
    ];
  }

  leave(): void {
    this.stopWatching();
  }

  private drawTable(canvas: Canvas, area: Rect, list: RankedList): void {
    const { headings, rows } = figuresOf(list);
    const width = Math.min(area.width, 120);
    const x = area.x + ((area.width - width) >> 1);
    const widths = headings.map((heading, column) =>
      Math.max(heading.length, ...rows.map((row) => row[column]?.length ?? 0)),
    );
    const nameWidth = width - 3 - widths.reduce((sum, each) => sum + each + COLUMN_GAP, 1 + COLUMN_GAP);
    // Names are left out of the widget, which would read tags in them and count wide letters wrongly.
    const data = rows.map((row, index) => [String(index + 1), '', ...row]);
    const [heading = '', ...lines] = tableLines(
      ['#', 'Name', ...headings],
      data,
      [1, nameWidth, ...widths],
      width,
    );
    const spacing = area.height >= 30 ? 3 : 2;
    canvas.text(x + 2, area.y + 1, heading, 'title');
    canvas.run(x, area.y + 2, width, '─', 'frame');
    list.entries.forEach((entry, index) => {
      const y = area.y + 2 + spacing + index * spacing;
      const style = index === this.row ? 'selected' : 'plain';
      canvas.text(x, y, `${index === this.row ? '>' : ' '} ${lines[index]}`.padEnd(width), style, width);
      canvas.text(
        x + 2 + heading.indexOf('Name'),
        y,
        entryName(entry, (name, reserved) => canvas.fit(name, nameWidth - reserved)),
        style,
      );
    });
  }
}
