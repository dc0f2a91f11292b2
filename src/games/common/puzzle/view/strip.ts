import type { Hero } from '../../../../input/stats';
import type { Pen } from '../../../../screen/pen';
import { healthStyle } from '../../../../screen/widgets/bars';
import { Frame } from '../../../../screen/widgets/frame';
import type { Plan, Puzzle } from '../rules/puzzle';
import { healthLeft } from '../words';
import { shownStages, startText, type PlanLook, type ShownStage } from './plan';
import { brief, fallenText, paintBar, PRIZE_LOOKS, surchargeText, TOO_TOUGH, TRAIT_STYLE } from './table';

interface Fights extends PlanLook {
  readonly stages: readonly ShownStage[];
  readonly limit: number;
  readonly hero: Hero;
}

export const STRIP_ROWS = 4;
/** With more guards in a plan, the fights would be too narrow for their figures. */
export const STRIP_LIMIT = 5;
const LABELS = 8;

/** One whole word, since a name that is cut short can read as another's: Pigeon, and Queen for the Queen of Hearts. */
function nickname(name: string): string {
  return (
    name
      .replace(/ of .*/, '')
      .split(' ')
      .at(-1) ?? name
  );
}

/** A plan from left to right, for a window with too few rows for a `PlanTable`. */
export class PlanStrip extends Frame<Fights> {
  setPlan(puzzle: Puzzle, plan: Plan, look: PlanLook): void {
    const { limit, hero } = puzzle;
    this.setTitle(look.hidesHealth ? 'Your plan' : `Your plan ${startText(hero, Infinity)}`);
    this.setData({ stages: shownStages(puzzle, plan, look), limit, hero, ...look });
  }

  protected override paint(pen: Pen, fights: Fights): void {
    const { stages, limit, hero, cursor, isCursorDim, hidesHealth, caption } = fights;
    const pitch = Math.floor((pen.width - LABELS + 1) / (limit + 1));
    pen.lines(0, 1, ['Toll', 'Health', 'ATK/DEF'], 'quiet');
    if (hidesHealth) pen.text(LABELS, 2, startText(hero, pen.width - LABELS), 'strong');
    if (caption) pen.text(0, pen.height, ` ${caption} `, 'strong');
    for (let place = stages.length - 1; place < limit; place++)
      pen.text(LABELS + place * pitch, 0, '·', 'faint');
    stages.forEach(({ number, foe, prize, toll, surcharge, health, med, atk, def }, fight) => {
      const x = LABELS + (prize ? fight : limit) * pitch;
      const width = prize ? pitch - 1 : pen.width - x;
      if (prize) pen.target(x, 0, width, pen.height, { name: 'pointed-foe', index: number });
      const name = prize ? pen.text(x, 0, `${number} `, 'key') : x;
      pen.text(
        name,
        0,
        pen.measure(foe.name) <= x + width - name ? foe.name : nickname(foe.name),
        !prize ? 'two' : number === cursor && !isCursorDim ? 'selected' : 'plain',
        x + width - name,
      );
      if (toll === null) return void pen.text(x, 1, TOO_TOUGH, 'bad');
      const before = surchargeText(surcharge, width - brief(toll).length);
      pen.text(pen.text(x, 1, before, TRAIT_STYLE), 1, brief(toll), 'strong');
      if (prize) pen.text(x, 3, `${brief(atk)}/${brief(def)}`, 'quiet');
      if (hidesHealth) return;
      if (health <= 0) return void pen.text(x, 2, fallenText(health, width), 'bad');
      const end = pen.text(x, 2, brief(healthLeft(health)), 'strong');
      const bar =
        1 + (med > 0 ? pen.text(end, 2, PRIZE_LOOKS.medicine.mark, PRIZE_LOOKS.medicine.style) : end);
      paintBar(pen, bar, 2, x + width - bar, health / hero.hp, healthStyle(health / hero.hp));
    });
  }
}
