import type { Ending } from '../../../engine/match/saver';
import type { Canvas, Rect } from '../../../screen/canvas';
import type { LineChart } from '../../../screen/widgets/chart';
import { costliest, describeMistake } from '../advice';
import type { QuestTypes } from '../schema';

/** A quest's expected total over its turns, and its costliest choices. */
export function drawReview(
  canvas: Canvas,
  frame: Rect,
  plot: LineChart,
  { replay, review }: Ending<QuestTypes>,
  selected: number,
): void {
  const mistakes = costliest(review);
  const listHeight = Math.max(1, mistakes.length) + 2;
  const { expected, turns } = review;
  const low = Math.floor(Math.min(...expected));
  const high = low + 2 * Math.max(1, Math.ceil((Math.max(...expected) - low) / 2));
  const marked = mistakes[selected];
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
      `${chosen ? '>' : ' '} ${describeMistake(replay.setup.board, mistake)}`,
      chosen ? 'selected' : 'plain',
      list.width,
    );
  });
}
