import type { Pen } from '../../../screen/pen';
import { Frame } from '../../../screen/widgets/frame';
import { percent } from '../../../text/format';
import { figuresOf } from '../../common/puzzle/solver/figures';
import { headingRight, rowSpacing } from '../../common/puzzle/view/table';
import { planText } from '../../common/puzzle/words';
import { bestTry, type GauntletPosition } from '../rules';
import type { GauntletSetup } from '../schema';

interface Tries {
  readonly rows: readonly { plan: string; wins: string; score: number; isBest: boolean }[];
  readonly most: number;
}

export const TRIES_WIDTH = 28;

export class TriesTable extends Frame<Tries> {
  /** The tries that are left have empty rows, up to `places`. */
  setTries({ puzzle, mostTries }: GauntletSetup, position: GauntletPosition, places = mostTries): void {
    const best = bestTry(position);
    const rows = position.tries.map((each) => ({
      plan: planText(each.plan),
      wins: percent(figuresOf(puzzle, each.plan).chance),
      score: each.score,
      isBest: each === best,
    }));
    this.setTitle('Tries');
    this.setData({ rows, most: places });
  }

  protected override paint(pen: Pen, { rows, most }: Tries): void {
    const wins = pen.width - 6;
    const { top, step } = rowSpacing(pen, most);
    // Where there is room for only some, the latest are shown.
    const first = Math.max(0, rows.length - pen.height);
    headingRight(pen, wins, 'Wins');
    headingRight(pen, pen.width, 'Score');
    for (let index = first; index < Math.min(most, first + pen.height); index++) {
      const [row, y] = [rows[index], top + (index - first) * step];
      pen.text(0, y, `${index + 1}.`, 'quiet');
      if (!row) continue;
      pen.target(0, y, pen.width, 1, { name: 'try', index });
      pen.text(3, y, row.plan, 'key', wins - 8);
      pen.textRight(wins, y, row.wins);
      pen.textRight(pen.width, y, `${row.isBest ? '*' : ''}${row.score}`, row.isBest ? 'good' : 'plain');
    }
  }
}
