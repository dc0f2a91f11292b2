import type { PacedGame } from '../../engine/match/paced-game';
import type { OddsChart } from '../../engine/odds/chart';
import { estimateFor } from '../../engine/odds/tracker';
import { grouped } from '../../text/format';
import type { Canvas, Rect } from '../canvas';
import type { LineChart } from '../widgets/chart';

/** How the chance to win moved over a whole game. */
export function drawOddsPanel(
  canvas: Canvas,
  frame: Rect,
  plot: LineChart,
  game: PacedGame,
  chart: OddsChart,
  seat: number,
): void {
  const { odds } = game.definition;
  if (!odds) return;
  const { position, number: steps } = game.step;
  const name = canvas.fit(odds.nameAt(game.record.setup, seat), frame.width - 40);
  const inner = canvas.box(frame, `Chance to win for ${name}${chart.complete ? '' : ', filling in…'}`);
  const points = chart.samples.flatMap(({ step, estimate }) =>
    estimate ? [[step / steps, estimateFor(seat, estimate).chance] as const] : [],
  );
  const swing = chart.swing();
  plot.draw(
    canvas,
    { ...inner, height: inner.height - 2 },
    {
      points,
      levels: ['0%', '50%', '100%'],
      lastLabel: `turn ${grouped(odds.turnOf(position))}`,
      mark: swing && { at: swing.to.step / steps, label: `turn ${grouped(swing.to.turn)}` },
    },
  );
  const y = inner.y + inner.height - 2;
  canvas.centred(inner, y, chart.likelihood() ?? '');
  canvas.centred(inner, y + 1, chart.describeSwing(seat) ?? '', 'warning');
}
