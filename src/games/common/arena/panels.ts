// The framed panels in which fighters appear as portraits.
import { PORTRAIT_COLUMNS, PORTRAIT_ROWS } from '../../../input/portraits';
import type { Pen } from '../../../screen/pen';
import type { Style } from '../../../screen/theme';
import { Bar, healthStyle } from '../../../screen/widgets/bars';
import { Frame } from '../../../screen/widgets/frame';
import { grouped } from '../../../text/format';
import type { Reward } from '../fight/rules';
import { statsIn, type Badge, type Figures } from './fight';
import type { Side } from './gallery';

/** Where the text beside a portrait starts. */
export const BESIDE_PORTRAIT = PORTRAIT_COLUMNS + 2;

/** The row at which a portrait is in the middle of a panel. */
export function portraitTop({ height }: { height: number }): number {
  return (height - PORTRAIT_ROWS) >> 1;
}

interface Standing extends Figures {
  readonly art: readonly string[];
  readonly ink: Style;
  readonly badge: Badge | undefined;
}

/** A fighter's portrait, HP and figures, and what the last step did to them. */
export class FighterPanel extends Frame<Standing> {
  private readonly health = new Bar({ parent: this, left: BESIDE_PORTRAIT, height: 1 });

  setFighter(side: Side, figures: Figures, art: readonly string[], badge?: Badge): void {
    const ink = side === 'hero' ? 'one' : 'two';
    const fraction = figures.hp / figures.fullHp;
    this.setTitle(figures.name, ink, badge?.kind === 'critical' ? 'critical' : 'frame');
    this.setData({ art, ink, badge, ...figures });
    this.health.place({ top: portraitTop(this.pen) + 1 }).setData({ fraction, style: healthStyle(fraction) });
  }

  protected override paint(pen: Pen, standing: Standing): void {
    const { hp, fullHp, art, ink, badge } = standing;
    const [x, top, width] = [BESIDE_PORTRAIT, portraitTop(pen), pen.width - BESIDE_PORTRAIT];
    pen.lines(0, top, art, hp > 0 ? ink : 'faint');
    pen.text(x, top, `HP ${grouped(hp)}/${grouped(fullHp)}`, 'strong', width);
    pen.text(x, top + 2, statsIn(standing, width), 'plain', width);
    if (badge) pen.text(x, top + 3, badge.text, badge.style, width);
  }
}

export const REWARD_ART = {
  sword: ['      /', '     /', '  \\_/', '  /\\'],
  shield: [' |=====|', ' |  +  |', '  \\   /', "   '-'"],
  medicine: ['   [_]', '  /   \\', ' |DRINK|', ' |_ME__|'],
} as const;

export interface Prize {
  readonly item: Reward;
  readonly name: string;
  readonly change: string;
}

export class RewardPanel extends Frame<Prize> {
  protected override arrange(): void {
    this.setTitle('Reward', 'good', 'good');
  }

  protected override paint(pen: Pen, { item, name, change }: Prize): void {
    const top = portraitTop(pen);
    pen.lines(0, top, REWARD_ART[item], 'good');
    pen.text(BESIDE_PORTRAIT, top + 1, name, 'strong');
    pen.text(BESIDE_PORTRAIT, top + 2, change, 'plain', pen.width - BESIDE_PORTRAIT);
  }
}
