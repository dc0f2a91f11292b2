const ESCAPE_SEQUENCES = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)/g;
const LINE_BREAKS = /[\t\n\v\f\r\x85\u2028\u2029]+/g;
// Controls, direction overrides (they would reorder the rest of the row), invisible marks, lone surrogates.
const UNPRINTABLE =
  /[\x00-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]/gu;

/** The text as one line that cannot move the cursor or change the terminal. */
export function printable(text: string): string {
  return text.replace(ESCAPE_SEQUENCES, '').replace(LINE_BREAKS, ' ').replace(UNPRINTABLE, '');
}
