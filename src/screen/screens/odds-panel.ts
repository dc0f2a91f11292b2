import type { PacedGame } from '../../engine/match/paced-game';
import type { OddsChart } from '../../engine/odds/chart';
import { estimateFor } from '../../engine/odds/tracker';
import { grouped } from '../../text/format';
import { LineChart } from '../widgets/chart';
import { Frame } from '../widgets/frame';
import { Lines } from '../widgets/text';

/** How the chance to win moved over a whole game. */
export class OddsPanel extends Frame {
  private readonly chart = new LineChart({ parent: this, top: 0, bottom: 2 });
  private readonly comments = new Lines({ parent: this, bottom: 0, height: 2, align: 'center' });

  update(game: PacedGame, chart: OddsChart, seat: number): void {
    const { odds } = game.definition;
    if (!odds) return;
    const { position, number: steps } = game.step;
    const name = this.pen.fit(odds.nameAt(game.record.setup, seat), this.width - 40);
    this.setTitle(`Chance to win for ${name}${chart.complete ? '' : ', filling in…'}`);
    const swing = chart.swing();
    this.chart.setData({
      points: chart.samples.flatMap(({ step, estimate }) =>
        estimate ? [[step / steps, estimateFor(seat, estimate).chance] as const] : [],
      ),
      levels: ['0%', '50%', '100%'],
      lastLabel: `turn ${grouped(odds.turnOf(position))}`,
      mark: swing && { at: swing.to.step / steps, label: `turn ${grouped(swing.to.turn)}` },
    });
    this.comments.setData([
      { text: chart.likelihood() ?? '', tone: 'plain' },
      { text: chart.describeSwing(seat) ?? '', tone: 'warning' },
    ]);
  }
}
