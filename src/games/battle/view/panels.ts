import { describeEstimate } from '../../../engine/odds/tracker';
import type { Estimate } from '../../../engine/workers/service';
import { PORTRAIT_ROWS } from '../../../input/portraits';
import type { Pen } from '../../../screen/pen';
import { ChanceGauge, Columns } from '../../../screen/widgets/bars';
import { Frame } from '../../../screen/widgets/frame';
import { inTone, Lines, Log } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import {
  Arena,
  BESIDE_PORTRAIT,
  FighterPanel,
  fightLogHeight,
  portraitTop,
  REWARD_ART,
} from '../../common/widgets/arena';
import { EnemyTable, Roster } from './roster';

interface Introduction {
  readonly title: string;
  readonly hero: readonly string[];
  readonly foes: readonly (readonly string[])[];
  readonly lines: readonly string[];
}

export class Welcome extends Frame<Introduction> {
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

const REWARD_NAMES = { sword: 'A better sword', shield: 'A better shield', medicine: 'A medicine' } as const;
type Item = keyof typeof REWARD_NAMES;

class RewardPanel extends Frame<readonly [Item, change: string]> {
  protected override arrange(): void {
    this.setTitle('Reward', 'good', 'good');
  }

  protected override paint(pen: Pen, [item, change]: readonly [Item, string]): void {
    const top = portraitTop(pen);
    pen.lines(0, top, REWARD_ART[item], 'good');
    pen.text(BESIDE_PORTRAIT, top + 1, REWARD_NAMES[item], 'strong');
    pen.text(BESIDE_PORTRAIT, top + 2, change, 'plain', pen.width - BESIDE_PORTRAIT);
  }
}

const SIDE_SHARE = 0.3;

/** The hero and the chance to win, above all the enemies. */
export class StatusLayout extends Widget {
  readonly hero = new FighterPanel({ parent: this, left: 0, height: PORTRAIT_ROWS + 2 });
  readonly chance = new ChancePanel({ parent: this, right: 0, height: PORTRAIT_ROWS + 2 });
  readonly enemies = new EnemyTable({ parent: this, top: PORTRAIT_ROWS + 2 });

  layOut(withOdds: boolean): void {
    const side = withOdds ? Math.round(this.width * SIDE_SHARE) : 0;
    this.hero.place({ right: side });
    this.chance.showIf(withOdds)?.place({ width: side });
  }
}

/** The arena, with the roster and the chance to win beside it and the log beneath. */
export class FightLayout extends Widget {
  readonly arena = new Arena({ parent: this, left: 0, top: 0 });
  readonly reward = new RewardPanel({ parent: this.arena.lower, right: 0 });
  readonly roster = new Roster({ parent: this, right: 0, top: 0, title: 'Enemies' });
  readonly chance = new ChancePanel({ parent: this, right: 0 });
  readonly log = new Log({ parent: this, bottom: 0 });

  layOut(withOdds: boolean): void {
    const { arena } = this;
    const [width, bottom] = [Math.round(this.width * SIDE_SHARE), fightLogHeight(this)];
    arena.place({ right: width, bottom }).layOut();
    const height = withOdds ? Math.max(arena.lower.height, (arena.height >> 1) - 2) : 0;
    this.reward.place({ width: arena.enemy.width });
    this.roster.place({ width, bottom: bottom + height });
    this.chance.showIf(withOdds)?.place({ width, height, bottom });
    this.log.place({ height: bottom });
  }
}
