import type { Pen } from '../../../../screen/pen';
import { healthStyle } from '../../../../screen/widgets/bars';
import { Frame } from '../../../../screen/widgets/frame';
import type { Plan, Puzzle } from '../rules/puzzle';
import { stagesOf, type Stage } from '../solver/tolls';
import { paintBar } from './table';

interface Fights {
  readonly plan: Plan;
  readonly stages: readonly Stage[];
  readonly limit: number;
  readonly fullHp: number;
  readonly cursor: number | undefined;
  readonly hidesHealth: boolean;
}

export const STRIP_ROWS = 4;
const LABELS = 8;

/** A plan from left to right, for a window with too few rows for a `PlanTable`. */
export class PlanStrip extends Frame<Fights> {
  setPlan(puzzle: Puzzle, plan: Plan, cursor: number | undefined, hidesHealth: boolean): void {
    const { limit, hero } = puzzle;
    this.setData({ plan, stages: stagesOf(puzzle, plan), limit, fullHp: hero.hp, cursor, hidesHealth });
  }

  protected override paint(pen: Pen, { plan, stages, limit, fullHp, cursor, hidesHealth }: Fights): void {
    const pitch = Math.floor((pen.width - LABELS + 1) / (limit + 1));
    pen.lines(0, 1, ['Toll', hidesHealth ? '' : 'Health', 'ATK/DEF'], 'quiet');
    for (let place = plan.length; place < limit; place++) pen.text(LABELS + place * pitch, 0, '·', 'faint');
    stages.forEach(({ foe, prize, toll, health, atk, def }, fight) => {
      const [x, width, number] = [LABELS + (prize ? fight : limit) * pitch, pitch - 1, plan[fight]];
      if (prize) pen.target(x, 0, width, pen.height, { name: 'planned-guard', index: number });
      const name = prize ? pen.text(x, 0, `${number} `, 'key') : x;
      pen.text(
        name,
        0,
        foe.name,
        !prize ? 'two' : number === cursor ? 'selected' : 'plain',
        x + width - name,
      );
      if (toll === null) return void pen.text(x, 1, 'too weak', 'bad', width);
      pen.text(x, 1, String(Math.round(toll)), 'strong', width);
      if (prize) pen.text(x, 3, `${atk}/${def}`, 'quiet', width);
      if (hidesHealth) return;
      const bar = pen.text(x, 2, `${Math.round(Math.max(0, health))} `, health > 0 ? 'strong' : 'bad', width);
      paintBar(pen, bar, 2, x + width - bar, health / fullHp, healthStyle(health / fullHp));
    });
  }
}
