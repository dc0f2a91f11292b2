import type { Pen } from '../../../../screen/pen';
import { healthStyle } from '../../../../screen/widgets/bars';
import { Frame } from '../../../../screen/widgets/frame';
import { Widget } from '../../../../screen/widgets/widget';
import { percent } from '../../../../text/format';
import { isSamePlan, type Plan, type SolvedPuzzle } from '../rules/puzzle';
import { figuresOf } from '../solver/figures';
import { stagesOf, type Stage } from '../solver/tolls';
import { headingRight, paintBar, PRIZE_LOOKS, rowSpacing, widest } from './table';

interface Fights {
  readonly plan: Plan;
  readonly stages: readonly Stage[];
  readonly beats: readonly number[];
  /** The rows of the longer of the two plans, so that the bosses stand side by side. */
  readonly rows: number;
}

/** One plan, fight by fight: the toll, and the chance to get past. */
export class PlanReport extends Frame<Fights> {
  setPlan(title: string, puzzle: SolvedPuzzle, plan: Plan, rows: number): void {
    this.setTitle(title);
    this.setData({ plan, stages: stagesOf(puzzle, plan), beats: figuresOf(puzzle, plan).beats, rows });
  }

  protected override paint(pen: Pen, { plan, stages, beats, rows }: Fights): void {
    const name = widest(plan, 1) + 3;
    const toll = Math.min(name + 28, Math.max(name + 20, pen.width - 22));
    const { top, step } = rowSpacing(pen, rows);
    headingRight(pen, toll, 'Toll');
    headingRight(pen, pen.width, 'Get past');
    stages.forEach(({ foe, prize, toll: cost }, fight) => {
      const [y, past] = [top + step * (prize ? fight : rows - 1), beats[fight] ?? 0];
      if (y >= pen.height) return;
      if (prize) pen.textRight(name - 3, y, String(plan[fight]), 'key');
      if (prize) pen.text(name - 2, y, PRIZE_LOOKS[prize].mark, PRIZE_LOOKS[prize].style);
      const figure = cost === null ? toll : pen.textRight(toll, y, String(Math.round(cost)), 'plain');
      pen.text(name, y, foe.name, prize ? 'plain' : 'two', figure - name - 1);
      if (cost === null) pen.text(toll + 2, y, 'too weak', 'bad');
      else paintBar(pen, toll + 2, y, pen.width - toll - 7, past, healthStyle(past));
      pen.textRight(pen.width, y, percent(past), prize ? 'plain' : 'strong');
    });
  }
}

/** The rows inside the frames of a comparison. */
export function fightsCompared({ bestPlan }: SolvedPuzzle, plan: Plan | undefined): number {
  return 1 + Math.max(plan?.length ?? 0, bestPlan.length);
}

/** A player's plan beside a best one, if they differ. */
export class PlanComparison extends Widget {
  private readonly own = new PlanReport({ parent: this, top: 0, left: 0 });
  private readonly best = new PlanReport({ parent: this, top: 0, right: 0 });

  setPlans(puzzle: SolvedPuzzle, plan: Plan | undefined, title = 'Your plan'): void {
    const rows = fightsCompared(puzzle, plan);
    const found = plan && isSamePlan(plan, puzzle.bestPlan);
    const other = found ? undefined : plan;
    const half = other ? this.width >> 1 : 0;
    if (other) this.own.place({ width: half }).setPlan(title, puzzle, other, rows);
    this.own.showIf(other);
    this.best
      .place({ left: half })
      .setPlan(found ? 'A best plan, and yours' : 'A best plan', puzzle, puzzle.bestPlan, rows);
  }
}
