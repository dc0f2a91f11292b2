import type { Enemy } from '../../../../input/stats';
import type { Pen } from '../../../../screen/pen';
import type { Style } from '../../../../screen/theme';
import { healthStyle } from '../../../../screen/widgets/bars';
import { Frame } from '../../../../screen/widgets/frame';
import { ordinal } from '../../../../text/format';
import { STAT_RAISED, type Reward } from '../../fight/rules';
import { meet, progressAfter, spoilsOf } from '../rules/encounter';
import { BOSS, type Gear, type Plan, type Puzzle } from '../rules/puzzle';
import { tollOf } from '../solver/tolls';
import { heading, headingRight, PRIZE_LOOKS, rowSpacing, widest } from './table';

interface Row extends Enemy {
  /** 0 for the boss. */
  readonly number: number;
  readonly prize?: Reward;
  readonly effect: string;
  /** Its place in the plan, from 1, or 0. */
  readonly place: number;
  readonly toll: number | null;
}

interface Rows {
  readonly rows: readonly Row[];
  readonly cursor: number | undefined;
  readonly fullHp: number;
  /** How many guards are out of view, above and below. */
  readonly hidden: readonly [number, number];
}

type Columns = Record<'name' | 'nameWidth' | 'hp' | 'atk' | 'def' | 'prize' | 'bar' | 'barWidth', number>;

const PRIZE_WIDTH = 11;
const TOO_WEAK = 'too weak';

function effectOf(puzzle: Puzzle, gear: Gear, prize: Reward): string {
  const stat = STAT_RAISED[prize];
  return stat === 'med'
    ? 'refills HP'
    : `${stat.toUpperCase()} ${gear[stat]} → ${spoilsOf(puzzle, gear, prize)[stat]}`;
}

/** Where each column starts, or for figures ends. The names take the room that is left. */
function columnsOf({ width }: Pen, rows: readonly Row[]): Columns {
  const figure = (key: 'hp' | 'atk' | 'def'): number =>
    widest(
      rows.map((row) => row[key]),
      3,
    ) + 2;
  const toll =
    widest(
      rows.map((row) => Math.round(row.toll ?? 0)),
      3,
    ) + 1;
  const roomy = width >= 96 ? 2 : 0;
  const name =
    4 +
    widest(
      rows.map((row) => row.number),
      1,
    );
  const figures = figure('hp') + figure('atk') + figure('def');
  const effectWidth =
    widest(
      rows.map((row) => row.effect),
      12,
    ) +
    1 +
    roomy;
  const left = width - name - figures - 2 - roomy - PRIZE_WIDTH - effectWidth - toll;
  const nameWidth = Math.max(8, Math.min(20, left - 8));
  const hp = name + nameWidth + figure('hp');
  const def = name + nameWidth + figures;
  const prize = def + 2 + roomy;
  const bar = prize + PRIZE_WIDTH + effectWidth;
  return { name, nameWidth, hp, atk: hp + figure('atk'), def, prize, bar, barWidth: width - toll - bar };
}

/** The guards and the boss, each with its toll as the next fight of the plan. */
export class GuardTable extends Frame<Rows> {
  private first = 0;

  setGuards(puzzle: Puzzle, plan: Plan, cursor: number | undefined): void {
    const { guards, boss, hero, limit } = puzzle;
    const room = Math.max(1, this.pen.height - 1);
    const at = (cursor ?? 1) - 1;
    const first = (this.first = Math.max(0, at - room + 1, Math.min(this.first, at, guards.length - room)));
    const gear = progressAfter(puzzle, plan);
    const rows = guards.slice(first, first + room).map((guard, row): Row => {
      const number = first + row + 1;
      return {
        number,
        effect: effectOf(puzzle, gear, guard.prize),
        place: plan.indexOf(number) + 1,
        toll: tollOf(gear, meet(puzzle, gear, puzzle.guards.indexOf(guard) + 1)),
        ...guard,
      };
    });
    const hidden = [first, guards.length - first - rows.length] as const;
    rows.push({ number: 0, effect: '', place: 0, toll: tollOf(gear, meet(puzzle, gear, BOSS)), ...boss });
    this.setTitle(`Guards: take up to ${limit}`);
    this.setData({ rows, cursor, fullHp: hero.hp, hidden });
  }

  protected override paint(pen: Pen, { rows, cursor, fullHp, hidden: [above, below] }: Rows): void {
    const at = columnsOf(pen, rows);
    const { top, step } = rowSpacing(pen, rows.length);
    for (const key of ['hp', 'atk', 'def'] as const) headingRight(pen, at[key], key.toUpperCase());
    heading(pen, at.prize + 2, 'Prize');
    headingRight(pen, pen.width, 'Toll if next');
    const more = [above > 0 && `${above} above`, below > 0 && `${below} below`].filter(Boolean);
    if (more.length > 0) pen.text(0, pen.height, ` ${more.join(', ')} `, 'quiet');
    rows.forEach((row, index) => {
      const { number, name, prize, place, toll } = row;
      const y = top + index * step;
      const ink: Style = number === 0 ? 'two' : place ? 'quiet' : 'plain';
      const lit = number === cursor;
      if (number > 0) pen.target(0, y, pen.width, 1, { name: 'guard', index: number });
      if (lit) pen.run(0, y, at.name + at.nameWidth, ' ', 'selected');
      if (lit) pen.text(0, y, '>', 'selected');
      if (number > 0) pen.textRight(at.name - 2, y, String(number), lit ? 'selected' : 'key');
      pen.text(at.name, y, name, lit ? 'selected' : ink, at.nameWidth);
      for (const key of ['hp', 'atk', 'def'] as const) pen.textRight(at[key], y, String(row[key]), ink);
      if (prize)
        pen.text(
          at.prize,
          y,
          `${PRIZE_LOOKS[prize].mark} ${prize}`,
          place ? 'quiet' : PRIZE_LOOKS[prize].style,
        );
      else pen.text(at.prize + 2, y, 'the boss, fought last', ink);
      if (place) return void pen.textRight(pen.width, y, `fought ${ordinal(place)}`, 'key');
      pen.text(at.prize + PRIZE_WIDTH, y, row.effect, 'plain', at.bar - at.prize - PRIZE_WIDTH);
      if (toll === null) return void pen.textRight(pen.width, y, TOO_WEAK, 'bad');
      const share = Math.min(1, toll / fullHp);
      pen.run(at.bar, y, Math.ceil(share * at.barWidth - 0.2), '▌', healthStyle(1 - share));
      pen.textRight(pen.width, y, String(Math.round(toll)), 'strong');
    });
  }
}
