import type { Pen } from '../../../../screen/pen';
import type { Style } from '../../../../screen/theme';
import type { Reward } from '../../fight/rules';
import type { Surcharge } from '../meetings';

export const PRIZE_LOOKS: Record<Reward, { readonly mark: string; readonly style: Style }> = {
  sword: { mark: '↑', style: 'critical' },
  shield: { mark: '▼', style: 'one' },
  medicine: { mark: '+', style: 'good' },
};

/** Column headings stand in a frame's top border, or an Advanced puzzle would not fit in 24 rows. */
export function heading(pen: Pen, x: number, text: string): void {
  pen.text(x - 1, -1, ` ${text} `, 'quiet');
}

export function headingRight(pen: Pen, right: number, text: string): void {
  heading(pen, right - text.length, text);
}

export function widest(texts: readonly (string | number)[], least: number): number {
  return texts.reduce<number>((most, text) => Math.max(most, String(text).length), least);
}

/** Rows are spread out where a frame has the room. */
export function rowSpacing({ height }: Pen, rows: number): { top: number; step: number } {
  const step = Math.max(1, Math.min(3, Math.floor((height + 1) / rows)));
  return { top: Math.max(0, (height - step * (rows - 1) - 1) >> 1), step };
}

/** Only nothing is drawn empty. The glyphs leave a gap above, so that the bars of neighbouring rows stay apart. */
export function paintBar(pen: Pen, x: number, y: number, width: number, share: number, style: Style): void {
  const filled = share > 0 ? Math.min(width, Math.max(1, Math.round(share * width))) : 0;
  pen.run(x, y, filled, '▆', style);
  pen.run(x + filled, y, width - filled, '▁', 'faint');
}

export const TRAIT_STYLE: Style = 'poison';

const LEAST_ABBREVIATED = 100_000;

/** A figure in at most five columns, such as 1344 or 1.3M. Only a puzzle from files has larger ones. */
export function brief(value: number): string {
  const whole = Math.round(value);
  return whole < LEAST_ABBREVIATED ? String(whole) : whole.toLocaleString('en', { notation: 'compact' });
}

/** How far a hero falls short, if that fits. A figure is shown whole or not at all. */
export function fallenText(health: number, columns: number): string {
  const text = `fallen -${brief(Math.max(1, -health))}`;
  return health > -Infinity && text.length <= columns ? text : 'fallen';
}

/** Stands beside a foe that the hero is too weak to hurt. */
export const TOO_TOUGH = 'too tough';

/** What goes before a toll: in words if they fit in so many columns, and else in short. */
export function surchargeText(surcharge: Surcharge | undefined, columns = 0): string {
  if (surcharge === undefined) return '';
  const short = surcharge === 'medicine' ? 'MED' : surcharge === 'half' ? surcharge : brief(surcharge);
  const words = surcharge === 'medicine' ? ['medicine + ', 'MED + '] : [`${short} HP + `];
  return words.find(({ length }) => length <= columns) ?? `${short}+`;
}
