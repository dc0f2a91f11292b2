import { stringify } from 'csv-stringify/sync';

// The program's own dates, which a spreadsheet should read as dates.
const DATE_COLUMNS: readonly unknown[] = ['day', 'date'];

const MONTH =
  'jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?';

/** What a spreadsheet would not keep as text, once quotes and spaces are trimmed from its start. */
const NOT_TEXT = [
  // A formula, also in full-width signs, or an error value.
  /^[=+\-@#\uff1d\uff0b\uff0d\uff20]/,
  // A number, date, time or amount: 007, 1-2, 1e5, (3), $4, 5 May.
  /^\P{L}*\p{Nd}/u,
  new RegExp(`^(${MONTH})\\P{L}*\\d`, 'iu'),
  /^(true|false)\s*$/i,
];

/**
 * Puts an apostrophe before text that a spreadsheet would run or convert. A spreadsheet that splits on semicolons
 * or tabs ignores the quotes around a comma-separated cell, so each piece of the text is guarded too.
 */
function keptAsText(text: string): string {
  return text.replace(/[^;\t\r\n]+/g, (piece) =>
    NOT_TEXT.some((pattern) => pattern.test(piece.replace(/^["\s]+/, ''))) ? `'${piece}` : piece,
  );
}

/** For a spreadsheet, in which a name must stay text. Fields that are not among the `first` follow by name. */
export function csvText(rows: readonly object[], first: readonly string[]): string {
  const fields = new Set(rows.flatMap(Object.keys));
  for (const field of first) fields.delete(field);
  const text = stringify([...rows], {
    header: true,
    columns: [...first, ...[...fields].sort()],
    // LibreOffice splits on commas, semicolons and tabs at once, and then does honour the quotes.
    quoted_match: /[;\t]/,
    cast: {
      boolean: String,
      string: (value, { column }) => (DATE_COLUMNS.includes(column) ? value : keptAsText(value)),
    },
  });
  // Without the byte order mark, Excel reads anything but ASCII in the wrong encoding.
  return /[^\0-\x7f]/.test(text) ? `\ufeff${text}` : text;
}
