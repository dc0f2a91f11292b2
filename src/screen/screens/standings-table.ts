import {
  markedName,
  movedText,
  NAMED_ON_BIG_SCREEN,
  type Standing,
  type Table,
} from '../../engine/standings';
import { count } from '../../text/format';
import { cutApart } from '../../text/cut-apart';
import { bigHeight, bigWidth, hasBigForm, largestScale, writeBig } from '../big-text';
import type { Pen } from '../pen';
import type { Style } from '../theme';
import { Widget } from '../widgets/widget';
import { placeStyle } from './podium';
import { namesIn } from './standings-names';

interface Cell {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** The size of big letters, and whether the places are written in them too. */
interface Lettering {
  readonly scale: number;
  readonly placeDots: number;
  readonly scoreDots: number;
}

export interface BarredTable extends Table {
  /** The figure that fills a row's bar. Without it there are no bars. */
  readonly fullBar?: number;
}

const PLACE_WIDTH = 3;
const GAP = 3;
/** What a name gets in dots of big letters: the least, and the most for whose sake the letters shrink. */
const NAME_DOTS = { least: 26, most: 52 };
const NAME_COLUMNS = { least: 16, usual: 20 };
const LEAST_SPACED = 32;
const BAR_COLUMNS = { least: 16, most: 60 };

function styleOf({ place, away }: Standing): Style {
  return placeStyle(place) ?? (away ? 'quiet' : 'strong');
}

/** Places `length` entries of this height in as few columns as hold them all, spread out and centred. */
function grid(pen: Pen, length: number, height: number, top: number): Cell[] {
  const room = pen.height - top;
  const columns = Math.ceil(length / Math.max(1, Math.floor(room / height)));
  const [rows, across] = [Math.ceil(length / columns), Math.floor((pen.width + GAP) / columns)];
  const down = Math.min(height + 1 + (height >> 2), Math.floor(room / rows));
  const first = top + ((room - (rows - 1) * down - height) >> 1);
  return Array.from({ length }, (_, index) => ({
    x: Math.floor(index / rows) * across,
    y: first + (index % rows) * down,
    width: across - GAP,
  }));
}

function bigGrid(pen: Pen, length: number, scale: number): Cell[] {
  return grid(pen, length, bigHeight(scale) + 1, 0);
}

/** So that a score is not read as the place of the name to its right. */
function paintDividers(pen: Pen, cells: readonly Cell[]): void {
  for (const left of new Set(cells.map(({ x }) => x)))
    for (let y = 0; left > 0 && y < pen.height; y++) pen.run(left - 2, y, 1, '│', 'frame');
}

/** Each column of figures, heading first. Points come second because a narrow table drops columns from the end. */
function columnsOf({ headings, players }: Table): string[][] {
  const columns = headings.map((heading, index) => [
    heading,
    ...players.map(({ cells }) => cells[index] ?? '-'),
  ]);
  const gains = ['', ...players.map(({ gained }) => (gained > 0 ? `+${gained}` : ''))];
  const all = columns.toSpliced(1, 0, ['Pts', ...players.map(({ points }) => String(points))]);
  return gains.some(Boolean) ? [...all, gains] : all;
}

/** A bar for the figure by which the table goes. The latest round's points are green, and so is a finished game. */
function paintBar(pen: Pen, { x, y, width }: Cell, table: BarredTable, player: Standing): void {
  const { byPoints, fullBar = 1 } = table;
  const { gained, finished } = player;
  const lengthOf = (figure: number): number => Math.ceil((width * figure) / fullBar);
  const whole = Number(mainFigure(table, player));
  const before = byPoints ? whole - gained : finished ? 0 : whole;
  pen.run(x, y, width, '▁', 'faint');
  pen.run(x, y, lengthOf(whole), '▆', 'good');
  pen.run(x, y, lengthOf(before), '▆', 'one');
}

/** The figure by which the table goes. */
function mainFigure({ byPoints }: Table, { points, cells }: Standing): string {
  return byPoints ? String(points) : (cells[0] ?? '');
}

/** Every player at once, in the largest letters that leave room for them all. */
export class StandingsTable extends Widget<BarredTable> {
  protected override paint(pen: Pen, table: BarredTable): void {
    const { players } = table;
    if (players.length === 0) return;
    const lettering = this.letteringFor(pen, table);
    if (!lettering) return this.paintPlain(pen, table);
    const cells = bigGrid(pen, players.length, lettering.scale);
    // A few players' bars, one under another, say more than their names in two columns of big letters.
    if (table.fullBar && players.length <= NAMED_ON_BIG_SCREEN && cells.at(-1)!.x > 0)
      return this.paintPlain(pen, table);
    paintDividers(pen, cells);
    const { scale, placeDots, scoreDots } = lettering;
    const columns = cells[0]!.width - Math.max(PLACE_WIDTH, placeDots * scale) - scoreDots * scale;
    const names = cutApart(
      players.map(({ name }) => name.toUpperCase()),
      (text) => (hasBigForm(text) ? bigWidth(text, scale) : pen.measure(text)) <= columns,
    );
    cells.forEach((cell, index) =>
      this.paintBig(pen, table, players[index]!, names[index]!, cell, lettering),
    );
  }

  /** Whole names come before larger letters. Only the smallest big letters cut a name short. */
  private letteringFor(pen: Pen, table: Table): Lettering | undefined {
    const { players } = table;
    const scores = ['100', ...players.map((player) => mainFigure(table, player))];
    // Room for three digits from the start, so that the letters keep their size as scores come in.
    const scoreDots = Math.max(0, ...scores.map((score) => bigWidth(score, 1) + 2));
    const placeDots = bigWidth(String(players.length), 1) + 3;
    const longest = Math.max(...players.map(({ name }) => bigWidth(name.toUpperCase(), 1)));
    const scaleFor = (dots: number): number =>
      largestScale(
        this.screen.ascii,
        (scale) =>
          bigHeight(scale) + 1 <= pen.height / 3 &&
          (bigGrid(pen, players.length, scale)[0]?.width ?? 0) >= PLACE_WIDTH + (dots + scoreDots) * scale,
      );
    const scale = scaleFor(placeDots + Math.min(NAME_DOTS.most, longest));
    if (scale > 0) return { scale, placeDots, scoreDots };
    return scaleFor(NAME_DOTS.least) > 0
      ? { scale: this.screen.ascii ? 2 : 1, placeDots: 0, scoreDots }
      : undefined;
  }

  /** The name and the score in big letters, over a line that has everything. */
  private paintBig(
    pen: Pen,
    table: Table,
    player: Standing,
    bigName: string,
    cell: Cell,
    { scale, placeDots }: Lettering,
  ): void {
    const { name, place, cells, points, gained, finished } = player;
    const { y, width } = cell;
    const [left, right, below, style] = [
      cell.x + Math.max(PLACE_WIDTH, placeDots * scale),
      cell.x + width,
      y + bigHeight(scale),
      styleOf(player),
    ];
    const score = mainFigure(table, player);
    const scoreLeft = right - bigWidth(score, scale);
    const columns = scoreLeft - left - (score ? 2 * scale : 0);
    const text = String(place ?? '');
    if (placeDots > 0)
      writeBig(pen, left - 3 * scale - bigWidth(text, scale), y, { text, scale, style: 'quiet' });
    else pen.textRight(left - 1, y, text, style);
    if (hasBigForm(name)) writeBig(pen, left, y, { text: bigName, scale, style });
    else pen.text(left, below - 1, name, style, columns);
    writeBig(pen, scoreLeft, y, {
      text: score,
      scale,
      style: finished && !table.byPoints ? 'good' : 'plain',
    });

    const total = `${count(points, 'point')}${gained > 0 ? ` (+${gained})` : ''}`;
    const figures = cells.map((figure, column) => `${table.headings[column]?.toLowerCase()} ${figure}`);
    const all = [total, ...figures];
    const move = movedText(player);
    const used = pen.measure(markedName(player)) + 1 + (move ? move.length + 1 : 0);
    while (all.length > 1 && all.join(' · ').length > right - left - used) all.pop();
    const start = pen.textRight(right, below, all.join(' · '), 'quiet');
    const end = pen.text(
      left,
      below,
      markedName(player),
      'quiet',
      start - left - 1 - (move ? move.length + 1 : 0),
    );
    pen.text(end + 1, below, move, 'good');
  }

  private paintPlain(pen: Pen, table: BarredTable): void {
    const { players } = table;
    const fitsSpaced = (grid(pen, players.length, 2, 1)[0]?.width ?? 0) >= LEAST_SPACED;
    const cells = grid(pen, players.length, fitsSpaced ? 2 : 1, 1);
    paintDividers(pen, cells);
    const { width = 0, y: top = 1 } = cells[0] ?? {};
    const widthOf = (column: string[]): number => Math.max(...column.map(({ length }) => length)) + 1;
    const columns = columnsOf(table);
    const moves = players.map(movedText);
    const moveWidth = moves.some(Boolean) ? widthOf(moves) : 0;
    const spare = (): number =>
      columns.reduce((room, each) => room - widthOf(each), width - PLACE_WIDTH - moveWidth);
    while (columns.length > 2 && spare() < NAME_COLUMNS.least) columns.pop();
    columns.push(...columns.splice(1, 1));
    // The figures stay near their names, however wide the window.
    const longest = Math.max(NAME_COLUMNS.usual, ...players.map((player) => pen.measure(markedName(player))));
    const nameWidth = Math.min(spare(), longest);
    const barred = table.fullBar !== undefined && spare() - nameWidth >= BAR_COLUMNS.least;
    const barWidth = barred ? Math.min(BAR_COLUMNS.most, spare() - nameWidth) : 0;
    const indent = (spare() - nameWidth - barWidth) >> 1;
    const names = namesIn(pen, players, nameWidth);
    const main = table.byPoints ? columns.length - 1 : 0;

    cells.forEach(({ x: left, y }, index) => {
      const x = left + indent;
      const player = players[index]!;
      const style = styleOf(player);
      if (player.place) pen.textRight(x + PLACE_WIDTH - 1, y, String(player.place), style);
      pen.text(x + PLACE_WIDTH, y, names[index]!, style, nameWidth);
      let right = x + PLACE_WIDTH + nameWidth + moveWidth;
      pen.textRight(right, y, moves[index]!, 'good');
      if (barred) paintBar(pen, { x: right + 1, y, width: barWidth - 2 }, table, player);
      right += barWidth;
      columns.forEach((column, which) => {
        right += widthOf(column);
        if (y === top) pen.textRight(right, top - 1, column[0] ?? '', 'quiet');
        pen.textRight(
          right,
          y,
          column[index + 1] ?? '',
          column[0] === ''
            ? 'good'
            : which !== main
              ? 'plain'
              : player.finished && !table.byPoints
                ? 'good'
                : 'strong',
        );
      });
    });
  }
}
