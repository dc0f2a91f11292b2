const DIGITS = /^\d+$/;
const NUMBER_LIKE = /^[-+−]?[.,]?[\d０-９][\d０-９.,'’\s]*(?:e[-+]?\d+)?$/i;
const MAX_LENGTH = 40;

/** One separator before exactly three digits: a thousands mark in some countries, a decimal mark in others. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const ZERO_FRACTION = /^(\d+)(?:\.0*|,0+)$/;
const GROUPED = /^([1-9]\d{0,2}([,.'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?$/;
const EXPONENT = /^(\d+)(?:[.,](\d*))?e([-+]?\d{1,2})$/i;

/** Whether the cell was meant as a number, allowed or not. */
export function looksLikeNumber(cell: string): boolean {
  return cell.length <= 10 * MAX_LENGTH && NUMBER_LIKE.test(cell.trim());
}

/** Judged by its digits, since a float would round 1.00000000000000001e1 to a whole number. */
function fromExponent(text: string): number | undefined {
  const [, whole, fraction = '', exponent] = EXPONENT.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const belowPoint = (whole + fraction).slice(Math.max(0, whole.length + Number(exponent)));
  return /[1-9]/.test(belowPoint) ? undefined : Number(`${whole}.${fraction}e${exponent}`);
}

/** The whole number that a trimmed cell spells, if it spells one. Only quotes or a table's bars make `1,000` a thousand. */
export function wholeNumber(cell: string, enclosed: boolean): number | 'ambiguous' | undefined {
  if (DIGITS.test(cell)) return Number(cell);
  if (cell.length > MAX_LENGTH) return undefined;
  const text = cell.replace(/[０-９]/g, (digit) => digit.normalize('NFKC')).replace(/^\+/, '');
  if (DIGITS.test(text)) return Number(text);
  if (AMBIGUOUS.test(text) && !(text.includes(',') && enclosed)) return 'ambiguous';
  const digits = (GROUPED.exec(text) ?? ZERO_FRACTION.exec(text))?.[1];
  return digits === undefined ? fromExponent(text) : Number(digits.replace(/\D/g, ''));
}
