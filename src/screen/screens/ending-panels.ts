import type { Board } from '../../games/common/board/board';
import type { RaceSeat } from '../../games/race/rules';
import type { Review } from '../../games/quest/solver/review';
import { costliest, describeMistake } from '../../games/quest/advice';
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
  seat: RaceSeat,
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

/** A quest's expected total over its turns, and its costliest choices. */
export function drawReviewPanel(
  canvas: Canvas,
  frame: Rect,
  plot: LineChart,
  board: Board,
  review: Review,
  selected: number | undefined,
): void {
  const mistakes = costliest(review);
  const listHeight = Math.max(1, mistakes.length) + 2;
  const { expected, turns } = review;
  const low = Math.floor(Math.min(...expected));
  const high = low + 2 * Math.max(1, Math.ceil((Math.max(...expected) - low) / 2));
  const marked = mistakes[selected ?? 0];
  plot.draw(canvas, canvas.box({ ...frame, height: frame.height - listHeight }, 'Expected total of turns'), {
    points: expected.map((total, turn) => [turn / (expected.length - 1), (total - low) / (high - low)]),
    levels: [`${low}`, `${(low + high) / 2}`, `${high}`],
    lastLabel: `turn ${turns}`,
    mark: marked && { at: marked.position.turns / turns, label: `turn ${marked.position.turns}` },
  });
  const list = canvas.box(
    { ...frame, y: frame.y + frame.height - listHeight, height: listHeight },
    'Costliest choices, in expected turns',
  );
  if (mistakes.length === 0) canvas.text(list.x, list.y, 'None: every choice was the best one.', 'good');
  mistakes.forEach((mistake, index) => {
    const chosen = index === selected;
    canvas.text(
      list.x,
      list.y + index,
      `${chosen ? '>' : ' '} ${describeMistake(board, mistake)}`,
      chosen ? 'selected' : 'plain',
      list.width,
    );
  });
}
