import type { Hero } from '../../../../input/stats';
import type { Pen } from '../../../../screen/pen';
import { healthStyle } from '../../../../screen/widgets/bars';
import { Frame } from '../../../../screen/widgets/frame';
import { count } from '../../../../text/format';
import { encountersOf, surchargeOf, type Surcharge } from '../meetings';
import { BOSS, type Plan, type Puzzle } from '../rules/puzzle';
import type { Stage } from '../solver/tolls';
import { healthLeft } from '../words';
import {
  brief,
  fallenText,
  heading,
  headingRight,
  paintBar,
  PRIZE_LOOKS,
  rowSpacing,
  surchargeText,
  TOO_TOUGH,
  TRAIT_STYLE,
  widest,
} from './table';

/** How a plan is to be shown. */
export interface PlanLook {
  readonly cursor: number | undefined;
  readonly isCursorDim?: boolean;
  readonly hidesHealth: boolean;
  /** For the bottom border. */
  readonly caption: string | undefined;
}

export interface ShownStage extends Stage {
  readonly surcharge: Surcharge | undefined;
}

export function shownStages(puzzle: Puzzle, plan: Plan, { hidesHealth }: PlanLook): ShownStage[] {
  return [...plan, BOSS]
    .map(encountersOf(puzzle, plan))
    .map((encounter) => ({ surcharge: surchargeOf(puzzle, encounter, hidesHealth), ...encounter.stage }));
}

function costText({ surcharge, toll }: ShownStage): string {
  return surchargeText(surcharge) + brief(toll ?? 0);
}

interface Stages extends PlanLook {
  readonly hero: Hero;
  readonly stages: readonly ShownStage[];
  /** Places that are not taken yet. */
  readonly free: number;
}

/** Where each column starts, or for figures ends. A narrow table has no gear and no bar. */
interface Columns {
  readonly name: number;
  readonly nameWidth: number;
  readonly gear: { readonly atk: number; readonly def: number } | undefined;
  readonly toll: number;
  readonly health: number;
  readonly barWidth: number;
}

const NARROW = 44;
/** The room for "fallen", and for "Health left" over a bar. */
const LEAST_HEALTH = { narrow: 6, wide: 12 };
const [LEAST_NAME, WIDEST_NAME] = [7, 19];

function columnsOf({ width }: Pen, { hero, stages }: Stages): Columns {
  const figure = (values: readonly number[], least: number): number => widest(values.map(brief), least) + 1;
  const tolls = widest(stages.map(costText), 4) + 1;
  const name =
    1 +
    widest(
      stages.map(({ number }) => number),
      1,
    );
  if (width < NARROW) {
    const toll = width - LEAST_HEALTH.narrow - 1;
    return { name, nameWidth: toll - tolls - name, gear: undefined, toll, health: toll + 1, barWidth: 0 };
  }
  const gear = figure(
    stages.flatMap(({ atk, def }) => [atk, def]),
    3,
  );
  const left = figure([hero.hp], 2);
  const nameWidth = Math.max(
    LEAST_NAME,
    Math.min(WIDEST_NAME, width - name - 2 * gear - tolls - left - LEAST_HEALTH.wide),
  );
  const atk = name + nameWidth + gear;
  const toll = atk + gear + tolls;
  return {
    name,
    nameWidth,
    gear: { atk, def: atk + gear },
    toll,
    health: toll + 2,
    barWidth: width - toll - 3 - left,
  };
}

/** Where the health left is hidden, a player must still know what the tolls are paid from. */
export function startText({ hp, med }: Hero, columns: number): string {
  const text = `starts with ${brief(hp)} HP${med > 0 ? ` and ${count(med, 'medicine')}` : ''}`;
  return text.length <= columns ? text : `${brief(hp)} HP${med > 0 ? PRIZE_LOOKS.medicine.mark : ''}`;
}

/** The hero's way through a plan: the gear, the toll and the health left after each fight. */
export class PlanTable extends Frame<Stages> {
  setPlan(puzzle: Puzzle, plan: Plan, look: PlanLook): void {
    const free = Math.max(0, Math.min(puzzle.limit, this.pen.height - 2) - plan.length);
    this.setData({ hero: puzzle.hero, stages: shownStages(puzzle, plan, look), free, ...look });
  }

  protected override paint(pen: Pen, data: Stages): void {
    const { hero, stages, free, cursor, hidesHealth, caption } = data;
    const at = columnsOf(pen, data);
    // A plan that is longer than the frame keeps its end in view.
    const skipped = Math.max(0, stages.length + 1 - pen.height);
    const { top, step } = rowSpacing(pen, 1 + stages.length + free - skipped);
    if (at.gear) headingRight(pen, at.gear.atk, 'ATK');
    if (at.gear) headingRight(pen, at.gear.def, 'DEF');
    headingRight(pen, at.toll, 'Toll');
    if (!hidesHealth) heading(pen, at.health, at.gear ? 'Health left' : 'Health');
    if (caption) pen.text(0, pen.height, ` ${caption} `, 'strong');

    const paintHealth = (y: number, health: number, med: number): void => {
      if (hidesHealth) return;
      if (health <= 0) return void pen.text(at.health, y, fallenText(health, pen.width - at.health), 'bad');
      if (at.barWidth > 0)
        paintBar(pen, at.health, y, at.barWidth, health / hero.hp, healthStyle(health / hero.hp));
      pen.textRight(pen.width - 1, y, brief(healthLeft(health)), 'strong');
      if (med > 0) pen.text(pen.width - 1, y, PRIZE_LOOKS.medicine.mark, PRIZE_LOOKS.medicine.style);
    };
    const paintGear = (y: number, now: Hero | Stage, before: Hero | Stage | undefined): void => {
      if (!at.gear) return;
      const same = before ? 'quiet' : 'plain';
      pen.textRight(
        at.gear.atk,
        y,
        brief(now.atk),
        before && now.atk > before.atk ? PRIZE_LOOKS.sword.style : same,
      );
      pen.textRight(
        at.gear.def,
        y,
        brief(now.def),
        before && now.def > before.def ? PRIZE_LOOKS.shield.style : same,
      );
    };
    if (skipped === 0) {
      pen.text(at.name, top, hero.name, 'one', at.nameWidth);
      paintGear(top, hero, undefined);
      paintHealth(top, hero.hp, hero.med);
      if (hidesHealth) pen.text(at.health, top, startText(hero, pen.width - at.health), 'strong');
    }
    for (let place = 0; place < free; place++)
      pen.text(at.name, top + (stages.length + place) * step, '·', 'faint');
    stages.forEach((stage, fight) => {
      const { number, foe, prize, toll } = stage;
      const y = top + (1 + fight + (prize ? 0 : free) - skipped) * step;
      if (y < 0) return;
      if (prize && cursor !== undefined)
        pen.target(0, y, pen.width, 1, { name: 'pointed-foe', index: number });
      if (prize) pen.textRight(at.name - 1, y, String(number), 'key');
      // A name may run up to the figure beside it, which is narrower than its column.
      const beside = at.gear ? at.gear.atk - brief(stage.atk).length : at.toll - costText(stage).length;
      const style = !prize ? 'two' : number === cursor && !data.isCursorDim ? 'selected' : 'plain';
      pen.text(at.name, y, foe.name, style, beside - 1 - at.name);
      paintGear(y, stage, stages[fight - 1] ?? hero);
      if (toll === null)
        return void pen.text(Math.min(at.health, pen.width - TOO_TOUGH.length), y, TOO_TOUGH, 'bad');
      pen.textRight(
        pen.textRight(at.toll, y, brief(toll), 'strong'),
        y,
        surchargeText(stage.surcharge),
        TRAIT_STYLE,
      );
      paintHealth(y, stage.health, stage.med);
    });
  }
}
