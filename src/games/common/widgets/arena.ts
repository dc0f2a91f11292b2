import { PORTRAIT_COLUMNS, PORTRAIT_ROWS } from '../../../input/portraits';
import type { Enemy } from '../../../input/stats';
import type { Pen } from '../../../screen/pen';
import type { Style } from '../../../screen/theme';
import { Bar, healthStyle } from '../../../screen/widgets/bars';
import { Frame } from '../../../screen/widgets/frame';
import { rowsOf, type Entry } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import { grouped } from '../../../text/format';
import type { FightEvent } from '../fight/rules';

export interface Fighter extends Enemy {
  readonly fullHp: number;
  readonly med?: number;
  readonly art: readonly string[];
}

interface Badge {
  readonly text: string;
  readonly style: Style;
}

/** What the step did to one side, in a word. */
function badgeFor(side: 'hero' | 'enemy', events: readonly { type: string }[]): Badge | undefined {
  const event = (events as readonly FightEvent[]).findLast((each) =>
    each.type === 'attack' ? each.by !== side : each.type === (side === 'hero' ? 'medicine' : 'defeated'),
  );
  if (event?.type === 'medicine') return { text: ' + MEDICINE + ', style: 'goodFlash' };
  if (event?.type === 'defeated') return { text: ' DEFEATED ', style: 'goodFlash' };
  if (event?.type !== 'attack') return undefined;
  if (event.outcome === 'miss') return { text: '~ miss ~', style: 'quiet' };
  const damage = event.damage > 0 ? `-${grouped(event.damage)}` : 'blocked';
  return event.outcome === 'critical'
    ? { text: ` !! CRITICAL ${damage} `, style: 'trapFlash' }
    : { text: damage, style: 'bad' };
}

/** 999,999,999 as "999M", where a panel has no room for more. */
function brief(value: number): string {
  if (value < 10_000) return String(value);
  return value < 1_000_000 ? `${Math.floor(value / 1000)}k` : `${Math.floor(value / 1_000_000)}M`;
}

/** Where the text beside a portrait starts. */
export const BESIDE_PORTRAIT = PORTRAIT_COLUMNS + 2;

/** The row at which a portrait is in the middle of a panel. */
export function portraitTop({ height }: { height: number }): number {
  return (height - PORTRAIT_ROWS) >> 1;
}

interface Standing extends Fighter {
  readonly ink: Style;
  readonly badge: Badge | undefined;
}

/** A fighter's portrait, HP and figures, and what the last step did to them. */
export class FighterPanel extends Frame<Standing> {
  private readonly health = new Bar({ parent: this, left: BESIDE_PORTRAIT, height: 1 });

  setFighter(fighter: Fighter, side: 'hero' | 'enemy', events: readonly { type: string }[]): void {
    const ink = side === 'hero' ? 'one' : 'two';
    const badge = badgeFor(side, events);
    const fraction = fighter.hp / fighter.fullHp;
    this.setTitle(fighter.name, ink, badge?.style === 'trapFlash' ? 'critical' : 'frame');
    this.setData({ ...fighter, ink, badge });
    this.health.place({ top: portraitTop(this.pen) + 1 }).setData({ fraction, style: healthStyle(fraction) });
  }

  protected override paint(pen: Pen, { hp, fullHp, atk, def, med, art, ink, badge }: Standing): void {
    const [x, top, width] = [BESIDE_PORTRAIT, portraitTop(pen), pen.width - BESIDE_PORTRAIT];
    pen.lines(0, top, art, hp > 0 ? ink : 'faint');
    pen.text(x, top, `HP ${grouped(hp)}/${grouped(fullHp)}`, 'strong', width);
    const stats = (show: (value: number) => string, gap: string): string =>
      [`ATK ${show(atk)}`, `DEF ${show(def)}`, ...(med === undefined ? [] : [`MED ${show(med)}`])].join(gap);
    const inFull = stats(grouped, '  ');
    pen.text(x, top + 2, inFull.length <= width ? inFull : stats(brief, ' '), 'plain', width);
    if (badge) pen.text(x, top + 3, badge.text, badge.style, width);
  }
}

class Message extends Widget<readonly Entry[]> {
  protected override paint(pen: Pen, lines: readonly Entry[]): void {
    const rows = rowsOf(pen, lines, pen.width, 3).slice(-pen.height);
    const top = (pen.height - rows.length + 1) >> 1;
    rows.forEach(({ text, tone }, row) => pen.centred(top + row, text, tone === 'plain' ? 'strong' : tone));
  }
}

/** The hero top left, the enemy lower and indented, and the message between them. */
export class Arena extends Widget {
  readonly hero = new FighterPanel({ parent: this });
  readonly message = new Message({ parent: this, left: 2, right: 2 });
  /** The rows in which the enemy stands, or a reward in its place. */
  readonly lower = new Widget({ parent: this, bottom: 0 });
  readonly enemy = new FighterPanel({ parent: this.lower, right: 0 });

  layOut(): void {
    const width = Math.max(41, Math.round(this.width * 0.62));
    const height = Math.max(PORTRAIT_ROWS + 2, 2 * Math.floor(this.height / 6));
    this.hero.place({ width, height });
    this.message.place({ top: height, bottom: height });
    this.lower.place({ height });
    this.enemy.place({ width });
  }
}

/** How much of the room under the top line the log of a fight takes. */
export function fightLogHeight({ height }: { height: number }): number {
  return Math.max(6, Math.floor(height * 0.3));
}

export const REWARD_ART = {
  sword: ['      /', '     /', '  \\_/', '  /\\'],
  shield: [' |=====|', ' |  +  |', '  \\   /', "   '-'"],
  medicine: ['   [_]', '  /   \\', ' |DRINK|', ' |_ME__|'],
} as const;
