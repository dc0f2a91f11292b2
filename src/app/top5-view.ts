import type { Pen } from '../screen/pen';
import { fitsScenery, type Scenery } from '../screen/scenery';
import type { ScreenHost } from '../screen/screen-host';
import { contribTable } from '../screen/terminal/blessed';
import { Frame } from '../screen/widgets/frame';
import { Page } from '../screen/widgets/page';
import { Tabs } from '../screen/widgets/tabs';
import { inTone, Lines } from '../screen/widgets/text';
import { Widget } from '../screen/widgets/widget';
import { TOP, type ScoreEntry } from '../storage/formats/scores';
import { entryName, figuresOf, howToEnter, type RankedList } from './top5-tables';

const COLUMN_GAP = 2;
// Room for "> 1".
const PLACE_WIDTH = 3;
const TABLE_HEIGHT = 2 * TOP + 7;
const INVITATION_HEIGHT = 8;

interface Ranking {
  readonly entries: readonly ScoreEntry[];
  /** The columns that follow the place and the name. */
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly selected: number;
}

/** blessed-contrib's table. The names are written into a column that it leaves empty. */
class Leaderboard extends Widget<Ranking> {
  private readonly table = contribTable(this, COLUMN_GAP);

  protected override renderAll(pen: Pen): void {
    if (this.current) this.fillTable(this.current);
    super.renderAll(pen);
  }

  protected override paint(pen: Pen, { entries, selected }: Ranking): void {
    const [, nameWidth = 0] = this.table.options.columnWidth;
    pen.run(0, 1, pen.width, '─', 'frame');
    for (let index = entries.length; index < TOP; index++)
      pen.text(2, 2 + this.rowOf(index), `${index + 1}  —`, 'quiet');
    entries.forEach((entry, index) => {
      pen.target(0, 2 + this.rowOf(index), pen.width, 1, { name: 'row', index });
      const shown = entryName(entry, (name, reserved) => pen.fit(name, nameWidth - reserved));
      pen.text(
        PLACE_WIDTH + COLUMN_GAP,
        2 + this.rowOf(index),
        shown,
        index === selected ? 'selected' : 'plain',
      );
    });
  }

  /** Entries stand apart, with empty rows before each. */
  private rowOf(index: number): number {
    return (index + 1) * (this.height >= 28 ? 3 : 2) - 1;
  }

  private fillTable({ headings, rows, selected }: Ranking): void {
    const { table, screen, pen } = this;
    const widths = headings.map((heading, column) =>
      Math.max(heading.length, ...rows.map((row) => row[column]?.length ?? 0)),
    );
    const taken = widths.reduce((sum, width) => sum + width + COLUMN_GAP, PLACE_WIDTH + COLUMN_GAP + 1);
    const data = Array.from({ length: this.rowOf(rows.length - 1) }, (): string[] => []);
    rows.forEach((row, index) => {
      const cells = [`${index === selected ? '>' : ' '} ${index + 1}`, '', ...row];
      data[this.rowOf(index)] = cells.map((cell) => pen.spell(cell));
    });
    const headers = [`  ${screen.codeAttr(this.sattr(screen.looks.title))}#`, 'Name', ...headings];
    table.options.columnWidth = [PLACE_WIDTH, this.width - taken, ...widths];
    table.style = screen.looks.plain;
    table.rows.style = { ...screen.looks.plain, item: screen.looks.plain, selected: screen.looks.selected };
    table.setData({ headers: headers.with(-1, `${headers.at(-1)}\x1b[m`), data });
    table.rows.select(this.rowOf(selected));
  }
}

function tabName(list: RankedList): string {
  return list.definition.ranking.tabName?.(list) ?? list.title.replace(/^\w+ · /, '');
}

export class Top5View extends Page {
  private readonly tabs = new Tabs({ parent: this.body, height: 1 });
  private readonly frame = new Frame({ parent: this.body, top: 1 });
  private readonly leaderboard = new Leaderboard({ parent: this.frame, top: 1, bottom: 1 });
  private readonly invitation = new Lines({ parent: this.frame, bottom: 1, align: 'center' });
  private readonly rule = new Lines({ parent: this.frame, bottom: 0, height: 1, align: 'center' });
  private readonly scenery: Scenery;

  constructor(host: ScreenHost) {
    super({ screen: host.display });
    this.scenery = host.createScenery(this.body);
  }

  update(lists: readonly RankedList[], chosen: number, selected: number): void {
    const list = lists[chosen];
    if (!list) return;
    const { entries } = list;
    const height = entries.length > 0 ? TABLE_HEIGHT : INVITATION_HEIGHT;
    const pictured = fitsScenery(this, this.body.height - 1 - height);
    const room = this.frame.place({ height: pictured ? height : this.body.height - 1 }).pen;
    this.scenery
      .showIf(pictured)
      ?.place({ top: 1 + height })
      .setSubject(list.game);
    const width = Math.min(room.width, 120);
    this.setHeader('Top 5', `list ${chosen + 1} of ${lists.length}`);
    this.tabs.setData({ labels: lists.map(tabName), chosen });
    this.frame.setTitle(list.title);
    this.rule.setData(inTone('quiet', [list.definition.ranking.explanation]));
    this.leaderboard.place({ left: (room.width - width) >> 1, width });
    this.leaderboard.showIf(entries.length > 0)?.setData({ ...figuresOf(list), entries, selected });
    this.invitation.place({ top: (room.height >> 1) - 2 });
    this.invitation
      .showIf(entries.length === 0)
      ?.setData(inTone('plain', this.pen.wrap(howToEnter(list), 60)));
  }
}
