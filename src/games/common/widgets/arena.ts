import type { Line } from '../../../engine/step';
import { PORTRAIT_COLUMNS, PORTRAIT_ROWS } from '../../../input/portraits';
import type { Enemy } from '../../../input/stats';
import type { Canvas, Rect } from '../../../screen/canvas';
import type { Style } from '../../../screen/theme';
import { drawBar, healthStyle } from '../../../screen/widgets/bars';
import { drawArt, rowsOf } from '../../../screen/widgets/log';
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

export function drawFighter(
  canvas: Canvas,
  frame: Rect,
  fighter: Fighter,
  side: 'hero' | 'enemy',
  events: readonly { type: string }[],
): void {
  const { hp, fullHp, atk, def, med } = fighter;
  const ink = side === 'hero' ? 'one' : 'two';
  const badge = badgeFor(side, events);
  const inner = canvas.box(frame, fighter.name, badge?.style === 'trapFlash' ? 'critical' : 'frame', ink);
  const top = inner.y + ((inner.height - PORTRAIT_ROWS) >> 1);
  drawArt(canvas, inner.x, top, fighter.art, hp > 0 ? ink : 'faint');

  const x = inner.x + PORTRAIT_COLUMNS + 2;
  const width = inner.x + inner.width - x;
  canvas.text(x, top, `HP ${grouped(hp)}/${grouped(fullHp)}`, 'strong', width);
  drawBar(canvas, x, top + 1, width, hp / fullHp, healthStyle(hp / fullHp));
  const stats = (show: (value: number) => string, gap: string): string =>
    [`ATK ${show(atk)}`, `DEF ${show(def)}`, ...(med === undefined ? [] : [`MED ${show(med)}`])].join(gap);
  canvas.text(
    x,
    top + 2,
    stats(grouped, '  ').length <= width ? stats(grouped, '  ') : stats(brief, ' '),
    'plain',
    width,
  );
  if (badge) canvas.text(x, top + 3, badge.text, badge.style, width);
}

/** The hero top left, the enemy lower and indented, and the message between them. */
export class ArenaLayout {
  readonly hero: Rect;
  readonly enemy: Rect;
  private readonly message: Rect;

  constructor(
    private readonly canvas: Canvas,
    { x, y, width, height }: Rect,
  ) {
    const panel = {
      width: Math.max(41, Math.round(width * 0.62)),
      height: Math.max(PORTRAIT_ROWS + 2, 2 * Math.floor(height / 6)),
    };
    this.hero = { x, y, ...panel };
    this.enemy = { x: x + width - panel.width, y: y + height - panel.height, ...panel };
    this.message = { x: x + 2, y: y + panel.height, width: width - 4, height: height - 2 * panel.height };
  }

  drawMessage(lines: readonly Pick<Line, 'text' | 'tone'>[]): void {
    const { canvas, message } = this;
    const rows = rowsOf(canvas, lines, message.width, 3).slice(-message.height);
    const top = message.y + ((message.height - rows.length + 1) >> 1);
    rows.forEach(({ row, tone }, index) =>
      canvas.centred(message, top + index, row, tone === 'plain' ? 'strong' : tone),
    );
  }
}

/** Splits the room under the header into the fight and the log beneath it. */
export function aboveLog(area: Rect): { stage: Rect; log: Rect } {
  const logHeight = Math.max(6, Math.floor(area.height * 0.3));
  const stage = { ...area, height: area.height - logHeight };
  return { stage, log: { ...area, y: area.y + stage.height, height: logHeight } };
}

export const REWARD_ART = {
  sword: ['      /', '     /', '  \\_/', '  /\\'],
  shield: [' |=====|', ' |  +  |', '  \\   /', "   '-'"],
  medicine: ['   [_]', '  /   \\', ' |DRINK|', ' |_ME__|'],
} as const;
