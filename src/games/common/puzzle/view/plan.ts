import type { Pen } from '../../../../screen/pen';
import { healthStyle } from '../../../../screen/widgets/bars';
import { Frame } from '../../../../screen/widgets/frame';
import type { Hero } from '../../../../input/stats';
import type { Plan, Puzzle } from '../rules/puzzle';
import { stagesOf, type Stage } from '../solver/tolls';
import { heading, headingRight, paintBar, PRIZE_LOOKS, rowSpacing, widest } from './table';

interface Stages {
  readonly hero: Hero;
  readonly plan: Plan;
  readonly stages: readonly Stage[];
  /** Places that are not taken yet. */
  readonly free: number;
  readonly cursor: number | undefined;
  readonly hidesHealth: boolean;
}

/** The hero's way through a plan: the gear, the toll and the health left after each fight. */
export class PlanTable extends Frame<Stages> {
  setPlan(puzzle: Puzzle, plan: Plan, cursor: number | undefined, hidesHealth: boolean): void {
    const free = Math.max(0, Math.min(puzzle.limit, this.pen.height - 2) - plan.length);
    this.setData({ hero: puzzle.hero, plan, stages: stagesOf(puzzle, plan), free, cursor, hidesHealth });
  }

  protected override paint(pen: Pen, { hero, plan, stages, free, cursor, hidesHealth }: Stages): void {
    const figure = (values: readonly number[], least: number): number =>
      widest(values.map(Math.round), least) + 1;
    const health = figure([hero.hp], 2);
    const gear = figure(
      stages.flatMap(({ atk, def }) => [atk, def]),
      3,
    );
    const tolls = figure(
      stages.map(({ toll }) => toll ?? 0),
      4,
    );
    const name = 1 + widest(plan, 1);
    const atk =
      Math.max(name + 7, Math.min(name + 19, pen.width - 14 - health - tolls - 2 * gear + 2)) + gear;
    const [def, toll] = [atk + gear, atk + gear + tolls];
    const [bar, barWidth] = [toll + 2, pen.width - toll - 3 - health];
    // A plan that is longer than the frame keeps its end in view.
    const skipped = Math.max(0, stages.length + 1 - pen.height);
    const { top, step } = rowSpacing(pen, 1 + stages.length + free - skipped);
    headingRight(pen, atk, 'ATK');
    headingRight(pen, def, 'DEF');
    headingRight(pen, toll, 'Toll');
    if (!hidesHealth) heading(pen, bar, 'Health left');

    const paintHealth = (y: number, left: number, med: number): void => {
      if (hidesHealth) return;
      paintBar(pen, bar, y, barWidth, left / hero.hp, healthStyle(left / hero.hp));
      pen.textRight(pen.width - 1, y, String(Math.round(left)), left > 0 ? 'strong' : 'bad');
      if (med > 0) pen.text(pen.width - 1, y, PRIZE_LOOKS.medicine.mark, PRIZE_LOOKS.medicine.style);
    };
    if (skipped === 0) {
      pen.text(name, top, hero.name, 'one', atk - gear - name);
      pen.textRight(atk, top, String(hero.atk));
      pen.textRight(def, top, String(hero.def));
      paintHealth(top, hero.hp, hero.med);
    }
    for (let place = 1; place <= free; place++)
      pen.text(name, top + (plan.length + place) * step, '·', 'faint');
    stages.forEach((stage, fight) => {
      const { foe, prize } = stage;
      const y = top + (1 + fight + (prize ? 0 : free) - skipped) * step;
      if (y < 0) return;
      const lit = prize && plan[fight] === cursor;
      if (prize) pen.target(0, y, pen.width, 1, { name: 'planned-guard', index: plan[fight] });
      if (prize) pen.textRight(name - 1, y, String(plan[fight]), 'key');
      pen.text(name, y, foe.name, lit ? 'selected' : prize ? 'plain' : 'two', atk - gear - name);
      pen.textRight(atk, y, String(stage.atk), prize === 'sword' ? PRIZE_LOOKS.sword.style : 'quiet');
      pen.textRight(def, y, String(stage.def), prize === 'shield' ? PRIZE_LOOKS.shield.style : 'quiet');
      if (stage.toll === null) return void pen.text(bar, y, 'too weak', 'bad');
      pen.textRight(toll, y, String(Math.round(stage.toll)), 'strong');
      paintHealth(y, Math.max(0, stage.health), stage.med);
      const short = Math.round(-stage.health);
      if (!hidesHealth && short > 0 && short < Infinity)
        pen.text(bar, y, `${short} short`.padEnd(barWidth), 'bad', barWidth);
    });
  }
}
