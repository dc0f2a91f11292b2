import type { Ending } from '../../../engine/match/store';
import type { ReviewPicture } from '../../../screen/game-view';
import type { Pen } from '../../../screen/pen';
import type { Troupe } from '../../../screen/scenery';
import { healthStyle } from '../../../screen/widgets/bars';
import { Frame } from '../../../screen/widgets/frame';
import { Widget } from '../../../screen/widgets/widget';
import { percent } from '../../../text/format';
import { bestTry } from '../rules';
import { foesOf, type Plan, type SolvedPuzzle } from '../../common/puzzle/rules/puzzle';
import type { GauntletTypes } from '../schema';
import { figuresOf } from '../../common/puzzle/solver/figures';
import { stagesOf, type Stage } from '../../common/puzzle/solver/tolls';
import { headingRight, paintBar, PRIZE_LOOKS, rowSpacing, widest } from './table';
import { TriesTable } from './tries';

/** The rows from which the fights stand apart, even above a picture. */
const TALL_WINDOW = 45;

interface Fights {
  readonly plan: Plan;
  readonly stages: readonly Stage[];
  readonly beats: readonly number[];
  /** The rows of the longer of the two plans, so that the bosses stand side by side. */
  readonly rows: number;
}

class PlanReport extends Frame<Fights> {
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

/** The player's best plan beside a best one, if they differ, fight by fight, and under them the tries. */
export class Review extends Widget {
  private readonly own = new PlanReport({ parent: this, top: 0, left: 0 });
  private readonly best = new PlanReport({ parent: this, top: 0, right: 0 });
  private readonly tries = new TriesTable({ parent: this, bottom: 0 });
  private troupe: Troupe | undefined;

  /** The hero before the foes of the best plan. */
  picture({ replay: { setup, result } }: Ending<GauntletTypes>): ReviewPicture {
    const { puzzle, campaign } = setup;
    const own = bestTry(result)?.plan;
    const cast = { hero: puzzle.hero, enemies: foesOf(puzzle, puzzle.bestPlan).reverse() };
    const fights = 1 + Math.max(own?.length ?? 0, puzzle.bestPlan.length);
    return {
      below:
        (this.screen.rows >= TALL_WINDOW ? 2 * fights + 3 : fights + 2) + (own ? result.tries.length + 2 : 0),
      troupe: (this.troupe ??= { ...campaign, cast, backdrop: 'gauntlet' }),
    };
  }

  update({ replay: { setup, result } }: Ending<GauntletTypes>): void {
    const { puzzle } = setup;
    const own = bestTry(result)?.plan;
    const rows = 1 + Math.max(own?.length ?? 0, puzzle.bestPlan.length);
    const made = result.tries.length;
    const forTries = own && this.height - rows - 2 >= made + 2 ? made + 2 : 0;
    const found = own?.join() === puzzle.bestPlan.join();
    const other = found ? undefined : own;
    const [height, half] = [this.height - forTries, other ? this.width >> 1 : 0];
    if (other) this.own.place({ height, width: half }).setPlan('Your best plan', puzzle, other, rows);
    this.own.showIf(other);
    this.best
      .place({ height, left: half })
      .setPlan(found ? 'A best plan, and yours' : 'A best plan', puzzle, puzzle.bestPlan, rows);
    this.tries
      .showIf(forTries > 0)
      ?.place({ height: forTries })
      .setTries(setup, result, made);
  }
}
