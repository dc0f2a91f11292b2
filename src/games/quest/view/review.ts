import type { Ending } from '../../../engine/match/saver';
import { LineChart } from '../../../screen/widgets/chart';
import { Frame } from '../../../screen/widgets/frame';
import { Lines, type Entry } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import { describeMistake } from '../advice';
import type { QuestTypes } from '../schema';

/** A quest's expected total over its turns, and its costliest choices. */
export class ReviewPanel extends Widget {
  private readonly chartFrame = new Frame({ parent: this, top: 0, title: 'Expected total of turns' });
  private readonly chart = new LineChart({ parent: this.chartFrame });
  private readonly listFrame = new Frame({
    parent: this,
    bottom: 0,
    title: 'Costliest choices, in expected turns',
  });
  private readonly list = new Lines({ parent: this.listFrame });

  update({ replay, review }: Ending<QuestTypes>, selected: number): void {
    const mistakes = review.mistakes.slice(0, 3);
    const { expected, turns } = review;
    const low = Math.floor(Math.min(...expected));
    const high = low + 2 * Math.max(1, Math.ceil((Math.max(...expected) - low) / 2));
    const marked = mistakes[selected];
    const height = Math.max(1, mistakes.length) + 2;
    this.chartFrame.place({ bottom: height });
    this.listFrame.place({ height });
    this.chart.setData({
      points: expected.map((total, turn) => [turn / (expected.length - 1), (total - low) / (high - low)]),
      levels: [`${low}`, `${(low + high) / 2}`, `${high}`],
      lastLabel: `turn ${turns}`,
      mark: marked && { at: marked.position.turns / turns, label: `turn ${marked.position.turns}` },
    });
    const rows = mistakes.map((mistake): Entry => ({
      text: `${mistake === marked ? '>' : ' '} ${describeMistake(replay.setup.board, mistake)}`,
      tone: mistake === marked ? 'selected' : 'plain',
    }));
    this.list.setData(
      rows.length > 0 ? rows : [{ text: 'None: every choice was the best one.', tone: 'good' }],
    );
  }
}
