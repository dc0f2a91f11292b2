import type { Pen } from '../../../../screen/pen';
import type { Style } from '../../../../screen/theme';
import { healthStyle } from '../../../../screen/widgets/bars';
import { Frame } from '../../../../screen/widgets/frame';
import type { Entry } from '../../../../screen/widgets/text';
import { ordinal } from '../../../../text/format';
import { STAT_RAISED, type Reward } from '../../fight/rules';
import { encountersOf, surchargeOf, type Encounter, type Surcharge } from '../meetings';
import { BOSS, guardNumbers, hasTraits, type Foe, type Plan, type Puzzle } from '../rules/puzzle';
import { TRAIT_NAMES } from '../rules/traits';
import {
  brief,
  heading,
  headingRight,
  PRIZE_LOOKS,
  rowSpacing,
  surchargeText,
  TOO_TOUGH,
  TRAIT_STYLE,
  widest,
} from './table';

interface Row {
  readonly number: number;
  readonly listed: Foe;
  readonly met: Foe;
  readonly prize?: Reward;
  readonly effect: string;
  /** Its place in the plan, from 1, or 0. */
  readonly place: number;
  readonly toll: number | null;
  readonly surcharge: Surcharge | undefined;
}

export interface GuardsLook {
  readonly cursor?: number;
  /** Set while something else on the screen has the lit cursor. */
  readonly isCursorDim?: boolean;
  readonly hidesHealth?: boolean;
  /** For the right of the bottom border, where no note can push them out. */
  readonly reminders?: readonly Entry[];
}

interface Rows extends GuardsLook {
  readonly rows: readonly Row[];
  readonly fullHp: number;
  readonly withTraits: boolean;
  /** How many guards are out of view, above and below. */
  readonly hidden: readonly [number, number];
}

/** Where each column starts, or for figures ends. */
type Columns = Record<
  'name' | 'nameWidth' | 'hp' | 'atk' | 'def' | 'trait' | 'prize' | 'effect' | 'bar' | 'barWidth',
  number
>;

const STATS = ['hp', 'atk', 'def'] as const;
const TRAIT_WIDTH = widest(TRAIT_NAMES, 0) + 2;
/** The room at the end of a row for "fought 1st". */
const LEAST_TAIL = 11;
const ROOMY = 96;

/** A terse effect leaves the stat's name to the prize beside it. */
function effectOf({ before, stage }: Encounter, terse: boolean): string {
  if (!stage.prize) return '';
  const stat = STAT_RAISED[stage.prize];
  if (stat === 'med') return terse ? '' : 'refills HP';
  const [from, to] = [brief(before[stat]), brief(stage[stat])];
  return terse ? `${from}→${to}` : `${stat.toUpperCase()} ${from} → ${to}`;
}

function isTerse({ width }: Pen, withTraits: boolean): boolean {
  return withTraits && width < ROOMY;
}

/** The names take the room that is left. */
function columnsOf(pen: Pen, { rows, withTraits }: Rows): Columns {
  const { width } = pen;
  const most = (of: (row: Row) => string | number, least: number): number => widest(rows.map(of), least);
  const figure = (stat: (typeof STATS)[number]): number => most(({ met }) => met[stat], 3) + 2;
  const terse = isTerse(pen, withTraits);
  const toll = most((row) => brief(row.toll ?? 0), 3) + 1;
  const roomy = width >= ROOMY ? 2 : 0;
  const name = 4 + most((row) => row.number, 1);
  const figures = figure('hp') + figure('atk') + figure('def');
  const traitWidth = withTraits ? TRAIT_WIDTH + roomy : 0;
  const prizeWidth = terse ? 9 : 11;
  const effectWidth = most((row) => row.effect, terse ? 5 : 12) + 1 + roomy;
  const left = width - name - figures - 2 - roomy - traitWidth - prizeWidth - effectWidth;
  const nameWidth = Math.max(8, Math.min(20, left - Math.max(LEAST_TAIL, toll + 8)));
  const hp = name + nameWidth + figure('hp');
  const def = name + nameWidth + figures;
  const trait = def + 2 + roomy;
  const prize = trait + traitWidth;
  const effect = prize + prizeWidth;
  const bar = effect + effectWidth;
  return {
    name,
    nameWidth,
    hp,
    atk: hp + figure('atk'),
    def,
    trait,
    prize,
    effect,
    bar,
    barWidth: width - toll - bar,
  };
}

/** The guards and the boss as a plan meets them. One that is not in the plan has its toll as the next fight. */
export class GuardTable extends Frame<Rows> {
  private first = 0;

  setGuards(puzzle: Puzzle, plan: Plan, look: GuardsLook = {}): void {
    const [{ guards, hero, limit }, { cursor }] = [puzzle, look];
    const room = Math.max(1, this.pen.height - 1);
    const at = (cursor === BOSS ? guards.length : (cursor ?? 1)) - 1;
    const first = (this.first = Math.max(0, at - room + 1, Math.min(this.first, at, guards.length - room)));
    const shown = guardNumbers(puzzle).slice(first, first + room);
    const withTraits = hasTraits(puzzle);
    const rows = [...shown, BOSS].map(encountersOf(puzzle, plan)).map((encounter): Row => {
      const { number, listed, foe, prize, toll } = encounter.stage;
      const effect = effectOf(encounter, isTerse(this.pen, withTraits));
      const surcharge = surchargeOf(puzzle, encounter, look.hidesHealth);
      return { number, listed, met: foe, prize, effect, place: plan.indexOf(number) + 1, toll, surcharge };
    });
    const hidden = [first, guards.length - first - shown.length] as const;
    this.setTitle(`Guards: take up to ${limit}`);
    this.setData({ rows, fullHp: hero.hp, withTraits, hidden, ...look });
  }

  protected override paint(pen: Pen, data: Rows): void {
    const [above, below] = data.hidden;
    const at = columnsOf(pen, data);
    const { top, step } = rowSpacing(pen, data.rows.length);
    for (const stat of STATS) headingRight(pen, at[stat], stat.toUpperCase());
    if (data.withTraits) heading(pen, at.trait, 'Trait');
    heading(pen, at.prize + 2, 'Prize');
    headingRight(pen, pen.width, 'Toll if next');
    const more = [above > 0 && `${above} above`, below > 0 && `${below} below`].filter(Boolean);
    if (more.length > 0) pen.text(0, pen.height, ` ${more.join(', ')} `, 'quiet');
    let end = pen.width;
    for (const { text, tone } of data.reminders ?? [])
      end = pen.textRight(end, pen.height, ` ${text} `, tone, end) - 1;
    data.rows.forEach((row, index) => {
      this.paintFoe(pen, top + index * step, at, row, data);
      this.paintDeal(pen, top + index * step, at, row, data);
    });
  }

  private paintFoe(
    pen: Pen,
    y: number,
    at: Columns,
    row: Row,
    { cursor, isCursorDim, withTraits }: Rows,
  ): void {
    const { number, listed, met, place } = row;
    const ink: Style = number === BOSS ? 'two' : place ? 'quiet' : 'plain';
    const lit = number === cursor && !isCursorDim;
    const pointer = { name: 'pointed-foe', index: number };
    if (number !== BOSS) pen.target(0, y, pen.width, 1, { name: 'guard', index: number });
    else if (withTraits) pen.target(0, y, pen.width, 1, pointer);
    if (lit) pen.run(0, y, at.name + at.nameWidth, ' ', 'selected');
    if (number === cursor) pen.text(0, y, '>', lit ? 'selected' : 'quiet');
    if (number !== BOSS) pen.textRight(at.name - 2, y, String(number), lit ? 'selected' : 'key');
    pen.text(at.name, y, listed.name, lit ? 'selected' : ink, at.nameWidth);
    for (const stat of STATS) {
      const change = met[stat] - listed[stat];
      const style = change === 0 ? ink : change > 0 ? TRAIT_STYLE : 'good';
      pen.textRight(at[stat], y, String(met[stat]), style);
      if (change !== 0) pen.text(at[stat], y, change > 0 ? '↑' : '↓', style);
    }
    if (!listed.trait) return;
    pen.text(at.trait, y, listed.trait, met.trait ? TRAIT_STYLE : 'faint');
    pen.target(at.trait, y, TRAIT_WIDTH - 1, 1, pointer);
  }

  /** The prize, and its price. */
  private paintDeal(pen: Pen, y: number, at: Columns, row: Row, { fullHp, withTraits }: Rows): void {
    const { prize, place, toll, surcharge } = row;
    const verdict = place ? `fought ${ordinal(place)}` : toll === null ? TOO_TOUGH : brief(toll);
    const end = pen.textRight(pen.width, y, verdict, place ? 'key' : toll === null ? 'bad' : 'strong') - 1;
    const textIfWhole = (x: number, text: string, style: Style): void =>
      void (x + text.length <= end && pen.text(x, y, text, style));
    const look = prize && PRIZE_LOOKS[prize];
    if (look) textIfWhole(at.prize, `${look.mark} ${prize}`, place ? 'quiet' : look.style);
    else textIfWhole(at.prize + 2, isTerse(pen, withTraits) ? 'the boss' : 'the boss, fought last', 'two');
    if (place) return;
    textIfWhole(at.effect, row.effect, 'plain');
    if (toll === null) return;
    const share = Math.min(1, toll / fullHp);
    const length = Math.ceil(share * at.barWidth - 0.2);
    // A bar of the toll alone would make such a foe look cheap.
    if (surcharge) pen.textRight(end + 1, y, surchargeText(surcharge, end + 1 - at.bar), TRAIT_STYLE);
    else pen.run(at.bar, y, length, '▌', healthStyle(1 - share));
  }
}
