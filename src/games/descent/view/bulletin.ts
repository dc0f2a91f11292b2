import { bigHeight, bigWidth, largestScale, writeBig } from '../../../screen/big-text';
import type { Pen } from '../../../screen/pen';
import type { Style } from '../../../screen/theme';
import { Lines, rowsOf, type Entry } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import type { Gallery } from '../../common/arena/gallery';
import { fightsCompared, PlanComparison, PlanReport } from '../../common/puzzle/view/comparison';
import { lastTry, type FloorReport } from '../solver/review';
import { Tableau, type Cast } from './tableau';

export interface Headline {
  readonly text: string;
  readonly style: Style;
  readonly lives: number;
  readonly livesAtStart: number;
}

/** What is told before a showing or after it. */
export interface News {
  readonly headline: Headline;
  readonly lines: readonly Entry[];
  readonly cast: Cast;
  /** After a showing, its plan is gone through fight by fight. */
  readonly report?: FloorReport;
  /** Whether the picture is shown, and not the report, where only one of them fits. */
  readonly prefersPicture?: boolean;
}

const HEART = ['▄██▄██▄', '▀█████▀', '  ▀█▀  '];
const HEART_PITCH = 8;
const GAP = 5;
const TALL = 40;

class Banner extends Widget<Headline> {
  protected override paint(pen: Pen, { text, style, lives, livesAtStart }: Headline): void {
    const { ascii } = this.screen;
    const scale = largestScale(
      ascii,
      (size) => bigHeight(size) <= pen.height && bigWidth(text, size) <= pen.width - 2,
    );
    if (scale === 0) return pen.centred(pen.height >> 1, text, style);
    const words = bigWidth(text, scale);
    const fits = (hearts: number): boolean => !ascii && words + GAP + hearts * HEART_PITCH <= pen.width;
    const hearts = [livesAtStart, lives].find(fits) ?? 0;
    const left = (pen.width - words - (hearts > 0 ? GAP + hearts * HEART_PITCH - 1 : 0)) >> 1;
    writeBig(pen, left, 0, { text, scale, style });
    for (let heart = 0; heart < hearts; heart++)
      pen.lines(
        left + words + GAP + heart * HEART_PITCH,
        (pen.height - HEART.length) >> 1,
        HEART,
        heart < lives ? 'bad' : 'faint',
      );
  }
}

/** Wraps a sentence in rows of about one length, so that no word is left alone in the middle of the screen. */
function balanced(pen: Pen, line: Entry, width: number): Entry[] {
  const rowsIn = (columns: number): Entry[] => rowsOf(pen, [line], columns, Infinity);
  const { length } = rowsIn(width);
  let columns = Math.ceil(pen.measure(line.text) / length);
  while (columns < width && rowsIn(columns).length > length) columns++;
  return rowsIn(Math.min(columns, width));
}

/** A cleared floor's plan stands beside a best one, which may be longer. */
function fightsIn(report: FloorReport): number {
  const { plan } = lastTry(report);
  return report.cleared ? fightsCompared(report.puzzle, plan) : plan.length + 1;
}

/** A headline and a few sentences. Then come the plans, and a picture in the rows that are left. */
export class Bulletin extends Widget {
  private readonly banner = new Banner({ parent: this });
  private readonly lines = new Lines({ parent: this, align: 'center' });
  private readonly own = new PlanReport({ parent: this });
  private readonly comparison = new PlanComparison({ parent: this });
  private readonly tableau: Tableau;

  constructor(parent: Widget, gallery: Gallery) {
    super({ parent });
    this.tableau = new Tableau({ parent: this }, gallery);
  }

  update(news: News): void {
    const [{ headline, lines, cast }, { width, height }] = [news, this];
    const rows = lines.flatMap((line) => balanced(this.pen, line, width - 4));
    const banner = bigHeight(this.screen.ascii || height >= TALL ? 2 : 1);
    const free = height - banner - rows.length;
    const needed = news.report ? fightsIn(news.report) + 2 : 0;
    const fitsPicture = (room: number): boolean => room - 1 >= this.tableau.leastRows;
    const report =
      news.prefersPicture && fitsPicture(free) && !fitsPicture(free - needed) ? undefined : news.report;
    const plan = report && lastTry(report).plan;
    const table = report ? needed : 0;
    const spare = free - table;
    const picture = fitsPicture(spare) ? spare - Math.min(3, spare - this.tableau.leastRows) : 0;
    const gap = Math.max(0, Math.min(1, (spare - picture) >> 1));
    const top = picture > 0 ? spare - picture - 2 * gap : Math.max(0, spare - 2 * gap) >> 1;
    const below = top + banner + rows.length + 2 * gap;
    this.banner.place({ top, height: banner }).setData(headline);
    this.lines.place({ top: top + banner + gap, height: rows.length }).setData(rows);
    const place = { top: below, height: Math.min(table, height - below) };
    this.own.showIf(report && !report.cleared)?.place(place);
    this.comparison.showIf(report?.cleared)?.place(place);
    if (report?.cleared) this.comparison.setPlans(report.puzzle, plan);
    else if (report && plan) this.own.setPlan('Your plan', report.puzzle, plan, table - 2);
    this.tableau
      .showIf(picture)
      ?.place({ top: below + table, height: picture })
      .setCast(cast);
  }
}
