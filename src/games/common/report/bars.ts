import type { Observed } from '../solver/margins';
import { percent } from '../../../text/format';
import { padEnd, widthOf } from '../../../text/width';

const BAR_COLUMNS = 24;

/** Only a certainty fills the bar. */
export function bar(share: number): string {
  const filled = Math.min(Math.round(share * BAR_COLUMNS), share < 1 ? BAR_COLUMNS - 1 : BAR_COLUMNS);
  return '█'.repeat(filled) + '░'.repeat(BAR_COLUMNS - filled);
}

interface ChanceRow {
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
