import type { Front } from '../../../engine/front';
import type { Ending } from '../../../engine/match/store';
import type { Binding } from '../../../screen/keymap';
import { LineChart } from '../../../screen/widgets/chart';
import { Frame } from '../../../screen/widgets/frame';
import { inTone, Lines, type Entry } from '../../../screen/widgets/text';
import { Widget, type WidgetOptions } from '../../../screen/widgets/widget';
import { describeMistake } from '../advice';
import { reasonsFor } from '../reasons';
import type { QuestTypes } from '../schema';
import type { Mistake, Review } from '../solver/review';
import type { QuestSolution } from '../solver/solution';
import { tryBinding } from './study';

const LIST_WIDTH = 80;
const LEAST_CHART_WIDTH = 50;
const LEAST_LISTED = 3;
// The chosen mistake's reasons always get this many rows, so that the list stands still.
const REASON_ROWS = 2;

/** A quest's expected total over its turns, and its costly choices with the reasons for them. */
export class ReviewPanel extends Widget {
  private readonly chartFrame = new Frame({ parent: this, top: 0, title: 'Expected total of turns' });
  private readonly chart = new LineChart({ parent: this.chartFrame });
  private readonly listFrame = new Frame({ parent: this, bottom: 0 });
  private readonly list = new Lines({ parent: this.listFrame });
  private firstShown = 0;

  constructor(
    options: WidgetOptions,
    private readonly solution: QuestSolution,
  ) {
    super(options);
  }

  update({ review }: Ending<QuestTypes>, selected: number): void {
    const { mistakes } = review;
    const listed = Math.min(mistakes.length, Math.max(LEAST_LISTED, (this.height - 10) >> 1));
    const beside = this.width >= LIST_WIDTH + LEAST_CHART_WIDTH && mistakes.length > LEAST_LISTED;
    const height = beside ? this.height : (listed > 0 ? listed + REASON_ROWS : 1) + 2;
    const width = beside ? Math.max(LIST_WIDTH, this.width >> 1) : this.width;
    const place = mistakes.length > 1 ? `: ${selected + 1} of ${mistakes.length}` : '';
    this.listFrame.place({ height, width }).setTitle(`Costliest choices, in expected turns${place}`);
    this.chartFrame.place(beside ? { left: width, bottom: 0 } : { left: 0, bottom: height });
    this.updateChart(review, mistakes[selected]);
    this.list.setData(
      listed > 0
        ? this.rows(mistakes, selected, beside)
        : [{ text: 'None: every choice was the best one.', tone: 'good' }],
    );
  }

  bindings(front: Front, { replay, review }: Ending<QuestTypes>, selected: number): Binding[] {
    const mistake = review.mistakes[selected];
    return mistake ? [tryBinding(front, replay, mistake.step, 'play on')] : [];
  }

  private updateChart({ expected, turns }: Review, marked: Mistake | undefined): void {
    const low = Math.floor(Math.min(...expected));
    const high = low + 2 * Math.max(1, Math.ceil((Math.max(...expected) - low) / 2));
    this.chart.setData({
      points: expected.map((total, turn) => [turn / (expected.length - 1), (total - low) / (high - low)]),
      levels: [`${low}`, `${(low + high) / 2}`, `${high}`],
      lastLabel: `turn ${turns}`,
      mark: marked && { at: marked.position.turns / turns, label: `turn ${marked.position.turns}` },
    });
  }

  /** With `allReasons`, every mistake is followed by its reasons, and otherwise only the chosen one. */
  private rows(mistakes: readonly Mistake[], selected: number, allReasons: boolean): Entry[] {
    const { pen } = this.list;
    const room = allReasons ? Math.floor(pen.height / (1 + REASON_ROWS)) : pen.height - REASON_ROWS;
    const first = Math.max(
      0,
      selected - room + 1,
      Math.min(this.firstShown, selected, mistakes.length - room),
    );
    this.firstShown = first;
    return mistakes.slice(first, first + room).flatMap((mistake, row): Entry[] => {
      const chosen = first + row === selected;
      const text = `${chosen ? '>' : ' '} ${describeMistake(this.solution.board, mistake)}`;
      const target = { name: 'mistake', index: first + row };
      const heading: Entry = { text, tone: chosen ? 'selected' : 'plain', target };
      if (!chosen && !allReasons) return [heading];
      const lines = pen.wrap(reasonsFor(this.solution, mistake).join(' '), pen.width - 2, REASON_ROWS);
      const reasons = Array.from({ length: REASON_ROWS }, (_, line) => `  ${lines[line] ?? ''}`);
      return [heading, ...inTone(chosen ? 'warning' : 'quiet', reasons).map((line) => ({ ...line, target }))];
    });
  }
}
