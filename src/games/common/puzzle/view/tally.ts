import { bigHeight, bigWidth, largestScale } from '../../../../screen/big-text';
import type { Pen } from '../../../../screen/pen';
import { heightAt, widthAt, writeAt } from '../../../../screen/sized-text';
import type { Style } from '../../../../screen/theme';
import { healthStyle } from '../../../../screen/widgets/bars';
import { Frame } from '../../../../screen/widgets/frame';
import { count, grouped, percent } from '../../../../text/format';
import { guardOf, isSamePlan, TOP_SCORE, type Plan, type SolvedPuzzle } from '../rules/puzzle';
import { figuresOf } from '../solver/figures';
import { bandOf, MOST_PLANS, type Band, type Tally } from '../tally';
import { planText } from '../words';
import { heading, headingRight, paintBar, rowSpacing } from './table';

function write(pen: Pen, x: number, y: number, text: string, scale: number, style: Style): void {
  writeAt(pen, x, y, { text, scale, style });
}

interface Scores {
  readonly bands: readonly Band[];
  /** The index of the band to pick out. */
  readonly own: number | undefined;
}

/** A column for each band of scores. It needs 38 columns, and its figures grow with it. */
export class ScoreChart extends Frame<Scores> {
  /** `own` is the reader's score. */
  setScores({ bands }: Tally, own?: number, title = 'How the scores fell'): void {
    this.setTitle(title);
    this.setData({ bands, own: own === undefined ? undefined : bandOf(own) });
  }

  protected override paint(pen: Pen, { bands, own }: Scores): void {
    const across = Math.floor((pen.width - 1) / bands.length);
    const most = Math.max(1, ...bands.map((band) => band.count));
    const scaleFor = (text: string): number =>
      largestScale(
        this.screen.ascii,
        (scale) => bigWidth(text, scale) < across && 6 * bigHeight(scale) <= pen.height,
      );
    const [countScale, labelScale] = [scaleFor(String(most)), scaleFor(String(TOP_SCORE))];
    const floor = pen.height - heightAt(labelScale) - Math.sign(labelScale);
    const countRows = heightAt(countScale) + (countScale >> 1);
    const room = floor - countRows;
    const width = across - Math.max(1, across >> 2);
    const first = (pen.width - bands.length * across + across - width - 1) >> 1;

    bands.forEach(({ from, to, count: players }, index) => {
      const left = first + index * across;
      const centred = (text: string, scale: number): number =>
        left + Math.max(scale > 0 ? -1 : 0, (width - widthAt(text, scale)) >> 1);
      const label = from === to || labelScale > 0 || across < 6 ? String(from) : `${from}-${to}`;
      const style = index === own ? 'key' : from === TOP_SCORE ? 'good' : 'warning';
      write(
        pen,
        centred(label, labelScale),
        pen.height - heightAt(labelScale),
        label,
        labelScale,
        index === own ? style : 'plain',
      );
      if (players === 0) return pen.run(left, floor - 1, width, '_', 'faint');
      const height = Math.max(1, Math.round((room * players) / most));
      for (let y = floor - height; y < floor; y++) pen.run(left, y, width, '█', style);
      // Where a count is wider than its band, thousands are enough.
      const figure = String(players).length > across ? `${Math.round(players / 1000)}k` : String(players);
      write(pen, centred(figure, countScale), floor - height - countRows, figure, countScale, 'strong');
    });
    if (own !== undefined)
      pen.text(
        Math.min(pen.width - 5, first + own * across + ((width - 5) >> 1)),
        pen.height,
        ' you ',
        'key',
      );
  }
}

interface PlanRow {
  readonly plan: string;
  readonly names: string;
  readonly count: number;
  readonly chance: number;
  readonly isBest: boolean;
  readonly isOwn: boolean;
}

interface Plans {
  readonly rows: readonly PlanRow[];
  /** How many players' plans have no row. */
  readonly others: number;
}

const HEADINGS = { count: 'Players', plan: 'Plan', chance: 'Wins' };
/** From this width on, the guards' names stand under a plan's numbers. */
const NAMED_WIDTH = 60;
/** Rather than show the last plan, a table that has room for this many in big figures keeps its figures big. */
const FEWEST_BIG = 4;

/** The commonest plans, each with its chance. It needs 38 columns, and its figures grow with it. */
export class CommonPlans extends Frame<Plans> {
  /** `own` is the reader's plan. */
  setPlans(puzzle: SolvedPuzzle, { commonest, players }: Tally, own?: Plan): void {
    const { width, height } = this.pen;
    const big = width >= NAMED_WIDTH && !this.screen.ascii ? Math.floor(height / bigHeight(1)) : 0;
    const shown = commonest.slice(0, Math.min(MOST_PLANS, big >= FEWEST_BIG ? big : height));
    const rows = shown.map(({ plan, count, score }) => ({
      plan: planText(plan),
      names: plan.map((number) => guardOf(puzzle, number).name).join(', ') || 'straight to the boss',
      count,
      chance: figuresOf(puzzle, plan).chance,
      isBest: score === TOP_SCORE,
      isOwn: own !== undefined && isSamePlan(plan, own),
    }));
    this.setData({ rows, others: rows.reduce((left, row) => left - row.count, players) });
  }

  protected override paint(pen: Pen, { rows, others }: Plans): void {
    const widest = (texts: string[], scale: number): number =>
      Math.max(...texts.map((text) => widthAt(text, scale)));
    const columnsAt = (scale: number): Record<'count' | 'plan' | 'bar' | 'barEnd', number> => {
      const gap = 2 + 4 * scale;
      const count = Math.max(
        HEADINGS.count.length + 1,
        widest(
          rows.map((row) => grouped(row.count)),
          scale,
        ),
      );
      const plan = count + gap + 1;
      const bar =
        plan +
        Math.max(
          HEADINGS.plan.length,
          widest(
            rows.map((row) => row.plan),
            scale,
          ),
        ) +
        gap;
      return { count, plan, bar, barEnd: pen.width - widthAt('100%', scale) - 1 - scale };
    };
    const isRoomy = (scale: number): boolean =>
      Math.max(3, rows.length) * (bigHeight(scale) + 2) - 1 <= pen.height;
    const scale = largestScale(this.screen.ascii, (scale) => {
      const { bar, barEnd } = columnsAt(scale);
      const fitsTight = scale === 1 && Math.max(FEWEST_BIG, rows.length) * bigHeight(1) <= pen.height;
      return (isRoomy(scale) || fitsTight) && barEnd - bar >= pen.width / 4;
    });
    // With no row under the figures, the guards' names go under the bar.
    const tight = scale > 0 && !isRoomy(scale);
    const at = columnsAt(scale);
    const named = pen.width >= NAMED_WIDTH && 2 * rows.length <= pen.height;
    const height = heightAt(scale) + Number(named && !tight);
    const step = named
      ? Math.min(height + 2, Math.floor((pen.height + Number(!tight)) / rows.length))
      : rowSpacing(pen, rows.length).step;
    const top = Math.max(0, (pen.height - step * (rows.length - 1) - height) >> 1);

    headingRight(pen, at.count, HEADINGS.count);
    heading(pen, at.plan, HEADINGS.plan);
    headingRight(pen, pen.width, HEADINGS.chance);
    if (others > 0) pen.text(0, pen.height, ` ${count(others, 'player')} with other plans `, 'quiet');
    rows.forEach(({ plan, names, count, chance, isBest, isOwn }, index) => {
      const [y, players, wins] = [top + index * step, grouped(count), percent(chance)];
      write(pen, at.count - widthAt(players, scale), y, players, scale, 'strong');
      write(pen, at.plan, y, plan, scale, isBest ? 'good' : 'key');
      const [barWidth, barRows, style] = [
        at.barEnd - at.bar,
        tight ? 1 : Math.max(1, heightAt(scale) - 1),
        healthStyle(chance),
      ];
      const filled = chance > 0 ? Math.max(1, Math.round(chance * barWidth)) : 0;
      paintBar(pen, at.bar, y + barRows - 1, barWidth, chance, style);
      // A bar's own glyph leaves a gap above, which would stripe a bar of several rows.
      for (let row = 0; barRows > 1 && row < barRows; row++) pen.run(at.bar, y + row, filled, '█', style);
      write(pen, pen.width - widthAt(wins, scale), y, wins, scale, 'strong');
      if (tight) {
        pen.wrap(names, barWidth, height - 1).forEach((line, row) => pen.text(at.bar, y + 1 + row, line));
        if (isBest) pen.text(at.count + 1, y, 'best', 'good');
        if (isOwn) pen.text(at.count + 1, y + 1, 'yours', 'key');
        return;
      }
      if (!named) return void (isOwn && pen.text(0, y, 'you', 'key'));
      const marks = [isBest && 'best', isOwn && 'yours'].filter(Boolean).join(', ');
      const end = pen.textRight(pen.width, y + height - 1, marks, isBest ? 'good' : 'key');
      pen.text(at.plan, y + height - 1, names, 'plain', end - at.plan - 1);
    });
  }
}
