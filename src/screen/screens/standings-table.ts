import { markedName, type Standing, type Standings } from '../../engine/standings';
import { count } from '../../text/format';
import { bigHeight, bigWidth, hasBigForm, largestScale, writeBig } from '../big-text';
import type { Pen } from '../pen';
import type { Style } from '../theme';
import { Widget } from '../widgets/widget';

type Table = Pick<Standings, 'phase' | 'headings' | 'players'>;

interface Cell {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

const PLACE_STYLES: readonly Style[] = ['warning', 'one', 'critical'];
const PLACE_WIDTH = 3;
const GAP = 2;
/** The least that a name gets: in dots of big letters, and in columns. */
const LEAST_NAME = { big: 26, plain: 11 };
const WIDEST_PLAIN = 64;

function styleOf({ place, away }: Standing): Style {
  return PLACE_STYLES[(place ?? 0) - 1] ?? (away ? 'quiet' : 'strong');
}

/** Where each of `length` entries of a height goes, in as few columns as hold them all. */
function grid(pen: Pen, length: number, height: number, top: number): Cell[] {
  const columns = Math.ceil(length / Math.max(1, Math.floor((pen.height - top) / height)));
  const [rows, across] = [Math.ceil(length / columns), Math.floor((pen.width + GAP) / columns)];
  return Array.from({ length }, (_, index) => ({
    x: Math.floor(index / rows) * across,
    y: top + (index % rows) * height,
    width: across - GAP,
  }));
}

/** Each column of figures, with its heading first. The points come second, as they are the last to give way. */
function columnsOf({ phase, headings, players }: Table): string[][] {
  if (phase === 'waiting') return [];
  const columns = headings.map((heading, index) => [
    heading,
    ...players.map(({ cells }) => cells[index] ?? '-'),
  ]);
  return columns.toSpliced(1, 0, ['Pts', ...players.map(({ points }) => String(points))]);
}

/** Every player at once, in the largest letters that leave room for them all. */
export class StandingsTable extends Widget<Table> {
  protected override paint(pen: Pen, table: Table): void {
    const { players } = table;
    if (players.length === 0) return pen.centred(pen.height >> 1, 'Nobody has come yet.', 'quiet');
    const [scores = []] = columnsOf(table);
    // Room for three digits from the start, so that the letters keep their size as scores come in.
    const scoreDots = Math.max(0, ...scores.map((score, row) => bigWidth(row === 0 ? '100' : score, 1) + 2));
    const cellsAt = (scale: number): Cell[] =>
      grid(pen, players.length, bigHeight(scale) + 1 + (scale >> 1), 0);
    const scale = largestScale(
      this.screen.ascii,
      (scale) =>
        bigHeight(scale) + 1 <= pen.height / 3 &&
        (cellsAt(scale)[0]?.width ?? 0) >= PLACE_WIDTH + (LEAST_NAME.big + scoreDots) * scale,
    );
    if (scale === 0) return this.paintPlain(pen, table);
    cellsAt(scale).forEach((cell, index) => this.paintBig(pen, table, index, cell, scale));
  }

  /** The name and the score in big letters, over a line that has everything. */
  private paintBig(
    pen: Pen,
    { phase, headings, players }: Table,
    index: number,
    cell: Cell,
    scale: number,
  ): void {
    const player = players[index]!;
    const { name, place, cells, points, gained, finished } = player;
    const { y, width } = cell;
    const [left, right, below, style] = [
      cell.x + PLACE_WIDTH,
      cell.x + width,
      y + bigHeight(scale),
      styleOf(player),
    ];
    const score = cells[0] ?? '';
    const scoreLeft = right - bigWidth(score, scale);
    const columns = scoreLeft - left - (score ? 2 * scale : 0);
    if (place) pen.textRight(left - 1, y, String(place), style);
    if (hasBigForm(name)) writeBig(pen, left, y, { text: name.toUpperCase(), scale, style, columns });
    else pen.text(left, below - 1, name, style, columns);
    writeBig(pen, scoreLeft, y, { text: score, scale, style: finished ? 'good' : 'plain' });

    const total = `${count(points, 'point')}${gained > 0 ? ` (+${gained})` : ''}`;
    const figures = cells.map((figure, column) => `${headings[column]?.toLowerCase()} ${figure}`);
    const all = phase === 'waiting' ? [] : [total, ...figures];
    while (all.length > 1 && all.join(' · ').length > right - left - pen.measure(markedName(player)) - 1)
      all.pop();
    const start = pen.textRight(right, below, all.join(' · '), 'quiet');
    pen.text(left, below, markedName(player), 'quiet', start - left - 1);
  }

  private paintPlain(pen: Pen, table: Table): void {
    const { players } = table;
    const fitsSpaced = (grid(pen, players.length, 2, 1)[0]?.width ?? 0) >= WIDEST_PLAIN / 2;
    const cells = grid(pen, players.length, fitsSpaced ? 2 : 1, 1);
    const width = Math.min(WIDEST_PLAIN, cells[0]?.width ?? 0);
    const widthOf = (column: string[]): number => Math.max(...column.map(({ length }) => length)) + 1;
    const columns = columnsOf(table);
    const nameWidth = (): number => columns.reduce((room, each) => room - widthOf(each), width - PLACE_WIDTH);
    while (columns.length > 2 && nameWidth() < LEAST_NAME.plain + 5) columns.pop();
    columns.push(...columns.splice(1, 1));

    cells.forEach(({ x, y }, index) => {
      const player = players[index]!;
      const style = styleOf(player);
      if (player.place) pen.textRight(x + PLACE_WIDTH - 1, y, String(player.place), style);
      pen.text(x + PLACE_WIDTH, y, markedName(player), style, nameWidth());
      let right = x + PLACE_WIDTH + nameWidth();
      columns.forEach((column, which) => {
        right += widthOf(column);
        if (y === 1) pen.textRight(right, 0, column[0] ?? '', 'quiet');
        pen.textRight(
          right,
          y,
          column[index + 1] ?? '',
          which > 0 ? 'plain' : player.finished ? 'good' : 'strong',
        );
      });
    });
  }
}
