import type { Standing, Standings } from '../../engine/standings';
import type { Pen } from '../pen';
import type { Style } from '../theme';
import { Frame } from '../widgets/frame';
import { Widget } from '../widgets/widget';
import { placeStyle, Podium, podiumRows } from './podium';
import { namesIn } from './standings-names';

interface People extends Pick<Standings, 'players' | 'headings'> {
  readonly you: string;
}

const NAME_WIDTH = 22;
/** The widths of a table: the least of which two stand side by side, and the most at which a row is easy to follow. */
const TABLE_WIDTH = { least: 46, most: 60 };
const TABLE_GAP = 4;
/** A table of up to this many players is never split into columns. */
const SHORT_TABLE = 10;

function styleOf({ name, away }: Standing, you: string): Style {
  return name === you ? 'key' : away ? 'quiet' : 'plain';
}

function namesAcross(width: number): number {
  return Math.max(1, Math.floor((width + 1) / NAME_WIDTH));
}

function tablesAcross(width: number): number {
  return Math.max(1, Math.floor((width + TABLE_GAP) / (TABLE_WIDTH.least + TABLE_GAP)));
}

function bestOf({ phase, players }: Standings): Standing[] {
  return phase === 'over' ? players.slice(0, 3).filter(({ place }) => placeStyle(place)) : [];
}

/** Who has come, row by row, so that a newcomer moves nobody while there is room. */
class Names extends Widget<People> {
  protected override paint(pen: Pen, { players, you }: People): void {
    const columns = Math.max(namesAcross(pen.width), Math.ceil(players.length / pen.height));
    const width = Math.floor((pen.width + 1) / columns);
    const names = namesIn(pen, players, width - 1);
    players.forEach((player, index) => {
      const [x, y] = [(index % columns) * width, Math.floor(index / columns)];
      pen.text(x, y, names[index]!, styleOf(player, you), width - 1);
    });
  }
}

/** The leading rows that fit, and always the reader's own row. */
class Table extends Widget<People> {
  protected override paint(pen: Pen, people: People): void {
    const { players, you } = people;
    const columns = Math.min(tablesAcross(pen.width), Math.ceil(players.length / (pen.height - 1)));
    const shown = players.slice(0, columns * (pen.height - 1));
    const own = players.find(({ name }) => name === you);
    if (own && !shown.includes(own)) shown.splice(-1, 1, own);
    const across = Math.min(TABLE_WIDTH.most + TABLE_GAP, Math.floor((pen.width + TABLE_GAP) / columns));
    const [first, each] = [
      (pen.width + TABLE_GAP - columns * across) >> 1,
      Math.ceil(shown.length / columns),
    ];
    for (let column = 0; column < columns; column++) {
      const part = shown.slice(column * each, (column + 1) * each);
      this.paintPart(pen, { ...people, players: part }, first + column * across, across - TABLE_GAP);
    }
  }

  private paintPart(pen: Pen, { players, headings, you }: People, left: number, width: number): void {
    const figuresOf = ({ cells, points, gained }: Standing): string[] => [
      ...headings.map((_, index) => cells[index] ?? ''),
      gained > 0 ? ` +${gained} ${String(points).padStart(3)}` : String(points),
    ];
    const rows = [[...headings, 'Points'], ...players.map(figuresOf)];
    const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)) + 1);
    const figuresLeft = left + width - widths.reduce((sum, each) => sum + each);
    const names = namesIn(pen, players, figuresLeft - left - 3);
    rows.forEach((row, y) => {
      const player = players[y - 1];
      const style = player ? styleOf(player, you) : 'quiet';
      let x = figuresLeft;
      if (player) {
        pen.textRight(left + 2, y, String(player.place ?? '-'), placeStyle(player.place) ?? 'quiet');
        pen.text(left + 3, y, names[y - 1]!, style, x - left - 3);
      }
      row.forEach((cell, column) => pen.textRight((x += widths[column]!), y, cell, style));
    });
  }
}

/** Those who have come to a room, its live table, or the podium over the round's result. */
export class PeoplePanel extends Frame {
  private readonly names = new Names({ parent: this });
  private readonly podium = new Podium({ parent: this });
  private readonly table = new Table({ parent: this });

  /** The height that shows everyone, on a page with `room` rows. */
  heightFor(standings: Standings, room: number): number {
    const { length } = standings.players;
    const { width } = this.pen;
    if (standings.phase === 'waiting') return Math.ceil(length / namesAcross(width)) + 2;
    return (
      (bestOf(standings).length > 0 ? podiumRows(room) : 0) +
      Math.max(Math.min(length, SHORT_TABLE), Math.ceil(length / tablesAcross(width))) +
      3
    );
  }

  update(standings: Standings, you: string, room: number): void {
    const { phase, round, players, headings } = standings;
    const best = bestOf(standings);
    const top = best.length > 0 ? podiumRows(room) : 0;
    this.setTitle(phase === 'waiting' ? 'Who has come' : `Round ${round}`);
    this.names.showIf(phase === 'waiting')?.setData({ players, headings, you });
    this.podium
      .showIf(top > 0)
      ?.place({ height: top })
      .setData(best);
    this.table
      .showIf(phase !== 'waiting')
      ?.place({ top })
      .setData({ players, headings, you });
  }
}
