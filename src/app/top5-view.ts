import { fitsScenery, type Scenery } from '../screen/scenery';
import type { ScreenFront } from '../screen/screen-front';
import { Frame } from '../screen/widgets/frame';
import { Page } from '../screen/widgets/page';
import { COLUMN_GAP, Table } from '../screen/widgets/table';
import { Tabs } from '../screen/widgets/tabs';
import { inTone, Lines } from '../screen/widgets/text';
import { TOP } from '../storage/formats/scores';
import { capitalised } from '../text/format';
import { entryNames, figuresOf, howToEnter, SUPERSEDED, type RankedList } from './top5-tables';

// Room for "> 1".
const PLACE_WIDTH = 3;
const TABLE_HEIGHT = 2 * TOP + 7;
const INVITATION_HEIGHT = 8;

/** All five places, taken or not. */
class Leaderboard extends Table {
  setList(list: RankedList, selected: number): void {
    const { pen } = this;
    const { headings, rows: figures } = figuresOf(list);
    const widths = headings.map((heading, column) =>
      Math.max(heading.length, ...figures.map((row) => row[column]?.length ?? 0)),
    );
    const nameWidth = widths.reduce(
      (room, width) => room - width - COLUMN_GAP,
      pen.width - PLACE_WIDTH - COLUMN_GAP - 1,
    );
    const names = entryNames(list.entries, (text) => pen.measure(text) <= nameWidth);
    const rows = Array.from({ length: TOP }, (_, index) => {
      const name = names[index];
      const place = `${index === selected ? '>' : ' '} ${index + 1}`;
      if (!name) return [place, '—'];
      return [place, name, ...(figures[index] ?? [])];
    });
    this.setData({
      headings: ['  #', 'Name', ...headings],
      widths: [PLACE_WIDTH, nameWidth, ...widths],
      rows,
      filled: list.entries.length,
      selected,
      spacing: this.height >= 28 ? 3 : 2,
    });
  }
}

function tabName(list: RankedList): string {
  const name = list.definition.ranking.tabName?.(list);
  if (name === undefined) return list.title.replace(`${capitalised(list.game)} · `, '');
  return list.superseded ? `${name}, ${SUPERSEDED}` : name;
}

export class Top5View extends Page {
  private readonly tabs = new Tabs({ parent: this.body, height: 1 });
  private readonly frame = new Frame({ parent: this.body, top: 1 });
  private readonly leaderboard = new Leaderboard({ parent: this.frame, top: 1, bottom: 1 });
  private readonly invitation = new Lines({ parent: this.frame, bottom: 1, align: 'center' });
  private readonly rule = new Lines({ parent: this.frame, bottom: 0, height: 1, align: 'center' });
  private readonly scenery: Scenery;

  constructor(front: ScreenFront) {
    super({ screen: front.display });
    this.scenery = front.createScenery(this.body);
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
    this.leaderboard.showIf(entries.length > 0)?.setList(list, selected);
    this.invitation.place({ top: (room.height >> 1) - 2 });
    this.invitation
      .showIf(entries.length === 0)
      ?.setData(inTone('plain', this.pen.wrap(howToEnter(list), 60)));
  }
}
