import type { Observed } from '../solver/margins';
import { toAscii } from '../../../text/ascii';
import { percent } from '../../../text/format';
import { padEnd, shorten, widthOf } from '../../../text/width';

export const REPORT_COLUMNS = 80;
const BAR_COLUMNS = 24;

/** Only a certainty fills the bar. */
export function bar(share: number, columns = BAR_COLUMNS): string {
  const filled = Math.min(Math.round(share * columns), share < 1 ? columns - 1 : columns);
  return '█'.repeat(filled) + '░'.repeat(columns - filled);
}

/** Text cut to fit. Stand-ins differ in width from what they replace, so they go in before it is measured. */
export function fitted(text: string, columns: number, ascii: boolean): string {
  return ascii ? shorten(toAscii(text), columns, '...') : shorten(text, columns);
}

export interface ChanceRow {
  readonly label: string;
  readonly chance: Observed;
  readonly note?: string;
}

function marginText({ margin }: Observed): string {
  // Rounded up, so that no margin reads as none.
  return margin === 0 ? '' : ` ±${(Math.ceil(margin * 10_000) / 100).toFixed(2).padStart(5)}`;
}

/** One aligned line for each row: its label, a bar, the percentage and any margin. */
export function chanceLines(rows: readonly ChanceRow[]): string[] {
  const labelColumns = Math.max(...rows.map((row) => widthOf(row.label)));
  return rows.map(({ label, chance, note }) => {
    const figure = percent(chance.value, 2).padStart(7) + marginText(chance);
    return `  ${padEnd(label, labelColumns)}  ${bar(chance.value)} ${figure}${note ? ` ${note}` : ''}`;
  });
}
