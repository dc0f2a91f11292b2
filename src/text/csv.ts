import { stringify } from 'csv-stringify/sync';

/** For a spreadsheet, in which a name must stay text. Fields that are not among the `first` follow by name. */
export function csvText(rows: readonly object[], first: readonly string[]): string {
  const fields = new Set(rows.flatMap(Object.keys));
  const text = stringify([...rows], {
    header: true,
    columns: [...first, ...[...fields].filter((field) => !first.includes(field)).sort()],
    escape_formulas: true,
    // A negative number is no formula.
    cast: { boolean: String, number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
  // Without the mark, Excel reads anything but ASCII in the wrong encoding.
  return /[^\0-\x7f]/.test(text) ? `\ufeff${text}` : text;
}
