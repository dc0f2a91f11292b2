import { describeEstimate } from '../../../engine/odds/tracker';
import type { Estimate } from '../../../engine/workers/service';
import { PORTRAIT_ROWS } from '../../../input/portraits';
import type { Pen } from '../../../screen/pen';
import { ChanceGauge, Columns } from '../../../screen/widgets/bars';
import { Frame } from '../../../screen/widgets/frame';
import { inTone, Lines, Log, type Entry } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import { Arena, sceneRows } from '../../common/arena';
import type { Fight } from '../../common/arena/fight';
import type { Gallery } from '../../common/arena/gallery';
import { LineUp } from '../../common/arena/line-up';
import { BESIDE_PORTRAIT, FighterPanel } from '../../common/arena/panels';
import { Plate } from '../../common/arena/plate';
import { LOG_FROM_COLUMNS, Roster } from '../../common/arena/roster';
import { EnemyTable } from './enemy-table';

interface Introduction {
  readonly title: string;
  readonly hero: readonly string[];
  readonly foes: readonly (readonly string[])[];
  readonly lines: readonly string[];
}

export class PortraitWelcome extends Frame<Introduction> {
  get roomForFoes(): number {
    return Math.floor((this.pen.width - 20) / BESIDE_PORTRAIT);
  }

  protected override paint(pen: Pen, { title, hero, foes, lines }: Introduction): void {
    const [x, y] = [(pen.width - (foes.length + 1) * BESIDE_PORTRAIT - 4) >> 1, (pen.height - 13) >> 1];
    pen.centred(y, 'Welcome to the battle!', 'title');
    pen.centred(y + 2, title, 'strong');
    pen.lines(x, y + 5, hero, 'one');
    const left = pen.text(x + BESIDE_PORTRAIT, y + 7, 'vs', 'quiet') + 2;
    foes.forEach((art, index) => pen.lines(left + index * BESIDE_PORTRAIT, y + 5, art, 'two'));
    const rows = lines.flatMap((line) => pen.wrap(line, pen.width, 2));
    rows.forEach((text, row) => pen.centred(y + 7 + PORTRAIT_ROWS + row, text));
  }
}

export class ChancePanel extends Frame {
  private readonly gauge = new ChanceGauge({ parent: this, height: 1 });
  private readonly unknown = new Lines({ parent: this, height: 1 });
  private readonly columns = new Columns({ parent: this, bottom: 1 });
  private readonly start = new Lines({ parent: this, bottom: 0, height: 1 });

  setChances(chances: readonly Estimate[], start: Estimate | undefined): void {
    const latest = chances.at(-1);
    this.setTitle('Chance to win');
    this.unknown.showIf(!latest)?.setData(inTone('quiet', ['not known yet']));
    this.gauge.showIf(latest);
    if (latest) this.gauge.setChance(latest);
    this.columns.place({ top: this.pen.height > 5 ? 2 : 1 });
    this.columns.setData({ values: chances.map(({ chance }) => chance), style: 'one' });
    this.start.setData(inTone('quiet', start ? [`began at ${describeEstimate(start)}`] : []));
  }
}

class Greeting extends Frame<Pick<Introduction, 'title' | 'lines'>> {
  protected override paint(pen: Pen, { title, lines }: Introduction): void {
    const rows = lines.flatMap((line) => pen.wrap(line, pen.width, 2));
    const top = (pen.height - rows.length - 3) >> 1;
    pen.centred(top, 'Welcome to the battle!', 'title');
    pen.centred(top + 1, title, 'strong');
    rows.forEach((text, row) => pen.centred(top + 3 + row, text));
  }
}

const SIDE_SHARE = 0.3;
/** A table's border and headings. */
const TABLE_MARGIN = 3;

/** The two screens before the first fight: the welcome, and then the hero, the chance to win and all the enemies. */
export class OpeningLayout extends Widget {
  readonly lineUp: LineUp;
  readonly plate = new Plate({ parent: this, left: 1, right: 1, height: 1 });
  readonly greeting = new Greeting({ parent: this });
  readonly portraits = new PortraitWelcome({ parent: this });
  readonly hero = new FighterPanel({ parent: this, left: 0, height: PORTRAIT_ROWS + 2 });
  readonly chance = new ChancePanel({ parent: this, right: 0 });
  readonly enemies = new EnemyTable({ parent: this, left: 0 });

  constructor(parent: Widget, gallery: Gallery) {
    super({ parent });
    this.lineUp = new LineUp({ parent: this, top: 1 }, gallery);
  }

  layOut(screen: { welcome: boolean; inPixels: boolean; withOdds: boolean; enemies: number }): void {
    const { welcome, inPixels, withOdds, enemies } = screen;
    const rows = sceneRows(this);
    // The line-up stays as long as it leaves the table room for six enemies, or for all of them.
    const tableRows = Math.min(enemies, 6) + TABLE_MARGIN;
    const height = Math.min(rows, this.height - 1 - tableRows);
    const staged = inPixels && (welcome || enemies <= 6 || height >= 24);
    const side = withOdds ? Math.round(this.width * SIDE_SHARE) : 0;
    const top = staged ? height + 1 : PORTRAIT_ROWS + 2;
    this.lineUp.showIf(staged)?.place({ height });
    this.plate.showIf(staged);
    this.greeting.showIf(welcome && staged)?.place({ top });
    this.portraits.showIf(welcome && !staged);
    this.hero.showIf(!welcome && !staged)?.place({ right: side });
    this.chance
      .showIf(!welcome && withOdds)
      ?.place({ width: side, top: staged ? top : 0, height: staged ? this.height - top : top });
    this.enemies.showIf(!welcome)?.place({ top, right: staged ? side : 0 });
  }
}

/** The arena with the roster, the chance to win and the log: all beneath a scene, or around two portraits. */
export class FightLayout extends Widget {
  private readonly arena: Arena;
  readonly roster = new Roster({ parent: this, title: 'Enemies' });
  readonly chance = new ChancePanel({ parent: this, right: 0 });
  readonly log = new Log({ parent: this, left: 0, bottom: 0 });

  constructor(parent: Widget, gallery: Gallery) {
    super({ parent });
    this.arena = new Arena(this, gallery);
  }

  setFight(fight: Fight, story: readonly Entry[], withOdds: boolean): void {
    const { arena, roster, chance, log } = this;
    const side = Math.round(this.width * SIDE_SHARE);
    const beneath = arena.setFight(fight, story, arena.showsScene ? 0 : side);
    chance.showIf(withOdds);
    if (arena.showsScene) {
      const withLog = this.width >= LOG_FROM_COLUMNS;
      const right = withOdds ? Math.max(24, Math.round(this.width / 5)) : 0;
      const width = withLog ? (beneath < 8 ? 42 : 32) : this.width - right;
      chance.place({ width: right, height: beneath, bottom: 0 });
      roster.place({ right, width, top: this.height - beneath, bottom: 0 });
      log.showIf(withLog)?.place({ right: right + width, height: beneath });
    } else {
      const height = withOdds ? Math.max(arena.panelHeight, (arena.height >> 1) - 2) : 0;
      chance.place({ width: side, height, bottom: beneath });
      roster.place({ right: 0, width: side, top: 0, bottom: beneath + height });
      log.showIf(true)?.place({ right: 0, height: beneath });
    }
  }
}
