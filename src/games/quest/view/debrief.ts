import { bigHeight, largestScale } from '../../../screen/big-text';
import type { DebriefView } from '../../../screen/game-view';
import type { Pen } from '../../../screen/pen';
import { heightAt, widthAt, writeAt } from '../../../screen/sized-text';
import type { Box } from '../../../screen/terminal/blessed';
import type { Style } from '../../../screen/theme';
import { Frame } from '../../../screen/widgets/frame';
import { Widget } from '../../../screen/widgets/widget';
import { capitalised, count, percent } from '../../../text/format';
import { EXIT_CELL, Tile, tileAt } from '../../common/board/board';
import { TILE_STYLES } from '../../common/widgets/tiles';
import { optionsAt, placeName, type Option } from '../advice';
import { describeSlip, type CostlyTurn, type QuestPage } from '../debrief';
import type { QuestTypes } from '../schema';
import type { QuestSolution } from '../solver/solution';

/** As far as the present throw and the next can reach. */
const CELLS_AHEAD = 12;
const PATH_ROWS = 7;

interface Losses {
  readonly rows: readonly (Pick<CostlyTurn, 'turn' | 'losers' | 'loss'> & { readonly slip: string })[];
  readonly players: number;
}

/** A row for each costly turn, with a bar for the share of the class that lost in it. */
class LossTable extends Frame<Losses> {
  protected override paint(pen: Pen, { rows, players }: Losses): void {
    if (rows.length === 0) return pen.centred(pen.height >> 1, 'Nobody made a mistake.', 'good');
    const scale = largestScale(
      this.screen.ascii,
      (scale) => Math.max(3, rows.length) * (bigHeight(scale) + 1) <= pen.height && 70 * scale <= pen.width,
    );
    const height = heightAt(scale);
    const told = rows.length * (height + 1) <= pen.height;
    const step = Math.min(height + 2, Math.floor((pen.height + 1) / rows.length));
    const top = Math.max(0, (pen.height - step * (rows.length - 1) - height - Number(told)) >> 1);
    const turnEnd = Math.max(5, widthAt('100', scale));
    const [bar, barEnd] = [
      turnEnd + 3,
      pen.width - Math.max(17, widthAt('10.00', scale) + 3) - widthAt('100', scale),
    ];
    pen.textRight(turnEnd + 1, -1, ' Turn ', 'quiet');
    pen.text(bar - 1, -1, ` Players who lost, of ${players} `, 'quiet');
    pen.textRight(pen.width + 1, -1, ' Turns lost each ', 'quiet');
    rows.forEach(({ turn, losers, loss, slip }, index) => {
      const y = top + index * step;
      const right = (end: number, text: string, style: Style): void =>
        writeAt(pen, end - widthAt(text, scale), y, { text, scale, style });
      const length = Math.max(1, Math.round(((barEnd - bar) * losers) / players));
      right(turnEnd, String(turn), 'key');
      for (let row = 0; row < Math.max(1, height - 1); row++) pen.run(bar, y + row, length, '█', 'bad');
      writeAt(pen, bar + length + 1 + scale, y, { text: String(losers), scale, style: 'strong' });
      right(pen.width, (loss / losers).toFixed(2), 'strong');
      if (told) pen.text(bar, y + height, slip);
    });
  }
}

interface Ahead {
  readonly cells: readonly { readonly tile: Tile; readonly place: string }[];
  /** How far each of the two dice goes. */
  readonly taken: number | undefined;
  readonly best: number | undefined;
}

/** The hero's cell, and the path from there in a straight line. */
class Path extends Frame<Ahead> {
  protected override paint(pen: Pen, { cells, taken, best }: Ahead): void {
    const across = Math.floor(pen.width / (CELLS_AHEAD + 1));
    const first = ((pen.width - across * cells.length) >> 1) + (across >> 1);
    const top = (pen.height - 5) >> 1;
    cells.forEach(({ tile }, distance) => {
      const x = first + distance * across;
      const style =
        distance === 0 ? 'one' : distance === best ? 'good' : distance === taken ? 'bad' : 'faint';
      const mark = distance === 0 ? 'hero' : distance === best ? 'best' : distance === taken ? 'taken' : '';
      if (distance > 0) pen.text(x - (distance > 9 ? 1 : 0), top, String(distance), mark ? style : 'quiet');
      pen.lines(x - 2, top + 1, ['╭───╮', '│   │', '╰───╯'], style);
      pen.text(x, top + 2, distance === 0 ? '@' : tile, distance === 0 ? style : TILE_STYLES[tile]);
      pen.text(x - 2, top + 4, mark, style);
    });
    const legend = new Map(
      cells
        .slice(1)
        .flatMap(({ tile, place }) => (tile === Tile.path ? [] : [[`${tile} ${place}`, tile] as const])),
    );
    let x = 0;
    for (const [text, tile] of legend)
      x = pen.text(x, pen.height, ` ${text} `, TILE_STYLES[tile], pen.width - x);
  }
}

interface Card {
  readonly option: Option;
  readonly verdict: string;
  readonly style: Style;
}

class OptionCard extends Frame<Card> {
  protected override paint(
    pen: Pen,
    { option: { name, effect, chance, queen }, verdict, style }: Card,
  ): void {
    const odds =
      chance === undefined
        ? queen
          ? `; the Queen ${percent(queen[1])}`
          : ''
        : `, ${percent(chance)} to win`;
    const text = name.toUpperCase();
    const scale = largestScale(
      this.screen.ascii,
      (scale) => bigHeight(scale) + 2 + (scale >> 1) <= pen.height && widthAt('MEDICINE', scale) <= pen.width,
    );
    const height = heightAt(scale) + (scale >> 1);
    const top = (pen.height - height - 2) >> 1;
    writeAt(pen, (pen.width - widthAt(text, scale)) >> 1, top, { text, scale, style });
    pen.centred(top + height, capitalised(effect + odds));
    pen.centred(top + height + 1, verdict, style);
  }
}

export class QuestDebrief implements DebriefView<QuestTypes> {
  private readonly table: LossTable;
  private readonly turn: Widget;
  private readonly path: Path;
  private readonly taken: OptionCard;
  private readonly best: OptionCard;

  constructor(
    parent: Box,
    private readonly solution: QuestSolution,
  ) {
    this.table = new LossTable({ parent });
    this.turn = new Widget({ parent });
    this.path = new Path({ parent: this.turn, top: 0 });
    this.taken = new OptionCard({ parent: this.turn, left: 0 });
    this.best = new OptionCard({ parent: this.turn, title: 'The best choice' });
  }

  update(page: QuestPage): boolean {
    this.table.showIf(page.kind === 'turns');
    this.turn.showIf(page.kind === 'turn');
    if (page.kind === 'turn') this.updateTurn(page.turn);
    else
      this.table.setData({
        rows: page.turns.map((each) => ({
          turn: each.turn,
          losers: each.losers,
          loss: each.loss,
          slip: describeSlip(this.solution, each),
        })),
        players: page.players,
      });
    return false;
  }

  private updateTurn({ mistake: { position, chosen, best, cost }, makers }: CostlyTurn): void {
    const { solution, turn, path } = this;
    const { board } = solution;
    const { cell, atk, def, med } = position;
    const options = optionsAt(board, position, solution);
    const distanceOf = (option: number): number | undefined =>
      options[option]?.cell && options[option].cell - cell;
    const cells = Array.from({ length: Math.min(CELLS_AHEAD, EXIT_CELL - cell) + 1 }, (_, distance) => ({
      tile: tileAt(board, cell + distance),
      place: placeName(board, cell + distance),
    }));
    const [top, half] = [Math.max(PATH_ROWS, Math.floor(turn.height / 3)), turn.width >> 1];
    path
      .place({ height: top })
      .setTitle(`On cell ${cell}, with ATK ${atk}, DEF ${def} and ${count(med, 'medicine')}`);
    path.setData({ cells, taken: distanceOf(chosen), best: distanceOf(best) });
    this.taken.place({ top, width: half }).setTitle(`${count(makers, 'player')} took`);
    this.taken.setData({ option: options[chosen]!, verdict: `Costs ${cost.toFixed(2)} turns`, style: 'bad' });
    this.best
      .place({ top, left: half })
      .setData({ option: options[best]!, verdict: 'Costs nothing', style: 'good' });
  }
}
