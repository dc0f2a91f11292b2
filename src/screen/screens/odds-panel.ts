import type { PacedGame } from '../../engine/match/paced-game';
import type { OddsChart } from '../../engine/odds/chart';
import { estimateFor } from '../../engine/odds/tracker';
import { grouped } from '../../text/format';
import { LineChart } from '../widgets/chart';
import { Frame } from '../widgets/frame';
import { inTone, Lines } from '../widgets/text';

/** How the chance to win moved over a whole game. */
export class OddsPanel extends Frame {
  private readonly chart = new LineChart({ parent: this, top: 0 });
  private readonly comment = new Lines({ parent: this, bottom: 0, align: 'center' });

  update(game: PacedGame, chart: OddsChart, seat: number): void {
    const { odds } = game.definition;
    if (!odds?.chart) return;
    const { position, number: steps } = game.step;
    const point = chart.turningPoint(seat);
    const height = this.pen.width < 52 ? 2 : 1;
    const comment = chart.complete ? (chart.likelihood() ?? '') : 'Filling in…';
    this.setTitle(`Chance to win for ${odds.nameAt(game.record.setup, seat)}`);
    this.chart.place({ bottom: height }).setData({
      points: chart.samples.flatMap(({ step, estimate }) =>
        estimate ? [[step / steps, estimateFor(seat, estimate).chance] as const] : [],
      ),
      levels: ['0%', '50%', '100%'],
      lastLabel: `turn ${grouped(odds.chart.turnOf(position))}`,
      mark: point && { at: point.step / steps, label: `turn ${grouped(point.turn)}` },
    });
    this.comment.place({ height }).setData(inTone('plain', this.pen.wrap(comment, this.pen.width, height)));
  }
}
