import type { Pen } from '../../../screen/pen';
import { Frame } from '../../../screen/widgets/frame';
import type { Entry } from '../../../screen/widgets/text';
import { grouped } from '../../../text/format';

/** A narrower window has no room for a log beside the roster. */
export const LOG_FROM_COLUMNS = 110;
const LEAST_COLUMN = 18;

/** In fights; `present` counts from 0. */
interface Progress {
  readonly total: number;
  readonly present: number;
  readonly beaten: number;
}

/** The enemies in fighting order, around the present one. They run on in a second column where one is too short. */
export class Roster extends Frame<readonly Entry[]> {
  setProgress({ total, present, beaten }: Progress, nameOf: (fight: number) => string | undefined): void {
    const height = this.pen.height * this.columnsFor(total);
    const first = Math.max(0, Math.min(present - (height > 4 ? 2 : height > 3 ? 1 : 0), total - height));
    const hidden = total - first - height;
    const rows = Array.from({ length: Math.min(height, total) }, (_, row): Entry => {
      const fight = first + row;
      const name = nameOf(fight);
      if (hidden > 0 && row === height - 1)
        return { text: `  and ${grouped(hidden + 1)} more`, tone: 'quiet' };
      if (fight < beaten) return { text: `✓ ${name}`, tone: 'quiet' };
      return fight === present ? { text: `> ${name}`, tone: 'two' } : { text: `  ${name}`, tone: 'plain' };
    });
    this.setData(rows);
  }

  protected override paint(pen: Pen, rows: readonly Entry[]): void {
    const width = Math.floor((pen.width + 1) / this.columnsFor(rows.length));
    rows.forEach(({ text, tone }, row) =>
      pen.text(width * Math.floor(row / pen.height), row % pen.height, text, tone, width - 1),
    );
  }

  private columnsFor(enemies: number): number {
    const { width, height } = this.pen;
    return enemies > height && height < 8 && width >= 2 * LEAST_COLUMN ? 2 : 1;
  }
}
