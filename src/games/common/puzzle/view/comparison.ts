import type { Pen } from '../../../../screen/pen';
import { healthStyle } from '../../../../screen/widgets/bars';
import { Frame } from '../../../../screen/widgets/frame';
import { Widget } from '../../../../screen/widgets/widget';
import { percent } from '../../../../text/format';
import { hasTraits, isSamePlan, type Plan, type SolvedPuzzle } from '../rules/puzzle';
import { figuresOf } from '../solver/figures';
import { stagesOf, type Stage } from '../solver/tolls';
import {
  brief,
  headingRight,
  paintBar,
  PRIZE_LOOKS,
  rowSpacing,
  TOO_TOUGH,
  TRAIT_STYLE,
  widest,
} from './table';

/** In fewer columns, the traits take the room of the bars. */
const TRAITS_AND_BARS = 48;

interface Fights {
  readonly plan: Plan;
  readonly stages: readonly Stage[];
  readonly beats: readonly number[];
  /** The rows of the longer of the two plans, so that the bosses stand side by side. */
  readonly rows: number;
  readonly withTraits: boolean;
}

/** One plan, fight by fight: the toll, and the chance to get past. */
export class PlanReport extends Frame<Fights> {
  setPlan(title: string, puzzle: SolvedPuzzle, plan: Plan, rows: number): void {
    this.setTitle(title);
    this.setData({
      plan,
      stages: stagesOf(puzzle, plan),
      beats: figuresOf(puzzle, plan).beats,
      rows,
      withTraits: hasTraits(puzzle),
    });
  }

  protected override paint(pen: Pen, { plan, stages, beats, rows, withTraits }: Fights): void {
    const name = widest(plan, 1) + 3;
    const withBars = !withTraits || pen.width >= TRAITS_AND_BARS;
    const widestName = withTraits ? 32 : 28;
    // Two headings with no border between them read as one phrase, so they touch only for the sake of a long name.
    const longestRow = widest(
      stages.map(({ foe, toll }) => `${foe.name} ${foe.trait ?? ''} ${brief(toll ?? 0)}`),
      0,
    );
    const toll = withBars
      ? Math.min(name + widestName, Math.max(name + widestName - 8, pen.width - 22))
      : Math.min(pen.width - 6, Math.max(pen.width - 8, name + longestRow));
    const { top, step } = rowSpacing(pen, rows);
    headingRight(pen, toll, 'Toll');
    headingRight(pen, pen.width, 'Alive');
    stages.forEach(({ foe, prize, toll: cost }, fight) => {
      const [y, past] = [top + step * (prize ? fight : rows - 1), beats[fight] ?? 0];
      if (y >= pen.height) return;
      if (prize) pen.textRight(name - 3, y, String(plan[fight]), 'key');
      if (prize) pen.text(name - 2, y, PRIZE_LOOKS[prize].mark, PRIZE_LOOKS[prize].style);
      const figure =
        cost === null ? pen.textRight(toll, y, '-', 'bad') : pen.textRight(toll, y, brief(cost), 'plain');
      const trait = foe.trait ? ` ${foe.trait}` : '';
      const end = pen.text(name, y, foe.name, prize ? 'plain' : 'two', figure - name - 1 - trait.length);
      pen.text(end, y, trait, TRAIT_STYLE);
      if (withBars && cost === null) pen.text(toll + 2, y, TOO_TOUGH, 'bad');
      else if (withBars) paintBar(pen, toll + 2, y, pen.width - toll - 7, past, healthStyle(past));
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
