import {
  movedText,
  remarksOn,
  tableOf,
  winnersOf,
  type Standing,
  type Standings,
} from '../../engine/standings';
import { capitalised, ordinal } from '../../text/format';
import type { Pen } from '../pen';
import type { Style } from '../theme';
import { Frame } from '../widgets/frame';
import { Caption, Lines } from '../widgets/text';
import { Widget } from '../widgets/widget';
import { bestOf, placeStyle, Podium, podiumRows } from './podium';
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

function podiumOf(standings: Standings): Standing[] {
  return standings.finale ? bestOf(tableOf(standings).players) : [];
}

function titleOf(standings: Standings, byPoints: boolean): string {
  const { phase, round, finale } = standings;
  if (phase === 'waiting') return 'Who has come';
  if (finale) return `The podium · ${finale.rounds}`;
  const [winner, ...others] = phase === 'over' ? winnersOf(standings) : [];
  const won = winner ? ` · won by ${winner}${others.length > 0 ? ` and ${others.length} more` : ''}` : '';
  return `${byPoints ? 'After round' : 'Round'} ${round}${won}`;
}

/** Where the reader stands, once a round is over. */
function ownPlace(standings: Standings, you: string): string | undefined {
  const { players, byPoints } = tableOf(standings);
  const own = players.find(({ name }) => name === you);
  if (standings.phase !== 'over' || !own?.place) return undefined;
  const inRound =
    byPoints &&
    standings.round > 1 &&
    !standings.finale &&
    standings.players.find(({ name }) => name === you)?.place;
  return `You are ${ordinal(own.place)} of ${players.length}${inRound ? `, ${ordinal(inRound)} in this round` : ''}`;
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
    const figuresOf = (player: Standing): string[] => [
      movedText(player),
      ...headings.map((_, index) => player.cells[index] ?? ''),
      player.gained > 0 ? ` +${player.gained} ${String(player.points).padStart(3)}` : String(player.points),
    ];
    const rows = [['', ...headings, 'Points'], ...players.map(figuresOf)];
    const widths = rows[0]!.map((_, column) =>
      Math.max(...rows.map(({ [column]: cell }) => (cell ? cell.length + 1 : 0))),
    );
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
      row.forEach((cell, column) =>
        pen.textRight((x += widths[column]!), y, cell, column === 0 ? 'good' : style),
      );
    });
  }
}

/** Those who have come to a room, its live table, or its table by points, or the podium. */
export class PeoplePanel extends Frame {
  private readonly names = new Names({ parent: this });
  private readonly podium = new Podium({ parent: this });
  private readonly remarks = new Lines({ parent: this, height: 1, align: 'center' });
  private readonly table = new Table({ parent: this });
  private readonly footnote = new Caption({ parent: this, bottom: -1, height: 1, align: 'center' });

  /** The height that shows everyone, on a page with `room` rows. */
  heightFor(standings: Standings, room: number): number {
    const { length } = standings.players;
    const { width } = this.pen;
    if (standings.phase === 'waiting') return Math.ceil(length / namesAcross(width)) + 2;
    return (
      (podiumOf(standings).length > 0 ? podiumRows(room) : 0) +
      Math.max(Math.min(length, SHORT_TABLE), Math.ceil(length / tablesAcross(width))) +
      Math.sign(remarksOn(standings).length) +
      3
    );
  }

  update(standings: Standings, you: string, room: number): void {
    const { phase } = standings;
    const { players, headings, byPoints } = tableOf(standings);
    const best = podiumOf(standings);
    const remarks = phase === 'waiting' || standings.finale ? [] : remarksOn(standings);
    const own = ownPlace(standings, you);
    this.footnote.setData(own ? { text: own, tone: 'key' } : null);
    this.remarks
      .showIf(remarks.length > 0)
      ?.setData([{ text: capitalised(remarks.join(' · ')), tone: 'warning' }]);
    const top = best.length > 0 ? podiumRows(room) : 0;
    this.setTitle(titleOf(standings, byPoints));
    this.names.showIf(phase === 'waiting')?.setData({ players, headings, you });
    this.podium
      .showIf(top > 0)
      ?.place({ height: top })
      .setData(best);
    this.table
      .showIf(phase !== 'waiting')
      ?.place({ top: top + Math.sign(remarks.length) })
      .setData({ players, headings, you });
  }
}
