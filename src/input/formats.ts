const AS_CSV = 'save it as CSV';
const AS_TEXT = 'save it as plain text';

/** Files that people mistake for text, by their first bytes. */
const SIGNATURES: readonly (readonly [string, string])[] = [
  ['PK\x03\x04', `a workbook (.xlsx, .ods) or another zip archive, not text; ${AS_CSV}`],
  ['\xd0\xcf\x11\xe0', `an Excel workbook (.xls) or a Word document, not text; ${AS_CSV}`],
  ['{\\rtf', `a rich text document; ${AS_TEXT}`],
  ['%PDF-', `a PDF document; ${AS_TEXT}`],
  ['\x1f\x8b', 'a compressed binary file (gzip); unpack it first'],
];

const SAMPLE_LENGTH = 4096;
const MAX_CONTROL_SHARE = 0.04;
const CONTROLS = /[\x00-\x08\x0e-\x1a\x1c-\x1f]/g;
const THREE_NUMBERS = /\d(?:[ "]*[,;\t][ "]*\d+){2}/;

/** What the file is and what to do about it, when it is of a known kind that is not plain text. */
export function foreignFormat(bytes: Buffer): string | undefined {
  const start = bytes.toString('latin1', 0, 8);
  return SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
}

/** A small table with a few control characters in a name is still text, which a row of numbers shows. */
export function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = sample.match(CONTROLS)?.length ?? 0;
  return controls > sample.length * MAX_CONTROL_SHARE && !THREE_NUMBERS.test(sample);
}

/** Notations in which games keep their data, each by the way that it gives a number or begins. */
const NOTATIONS = {
  YAML: /^[ \t-]*[\w"']+: +\d+\s*\n[ \t]*[\w"']+: |^[ \t]*- +\{ *\w+: /m,
  TOML: /^[ \t]*\w+ *= *\d+\s*\n[ \t]*\w+ *=/m,
  'XML or HTML': /^\s*<[?!]?[a-z][^]*<\/[\w:]+>\s*$|^\s*<(\?xml|!doctype)/i,
};
const TABLE_ROW = /\d(?:[ "]*[,;\t|][ "]*\d+){2}(?![^\n]*\])/;

/** One line to say in place of a problem for every row, when a text that is no table is in a known notation. */
export function refusalOfNotation(text: string): string | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const name = Object.entries(NOTATIONS).find(([, pattern]) => pattern.test(sample))?.[0];
  if (name === undefined || TABLE_ROW.test(sample)) return undefined;
  return `${name} is not read; save the fighters as CSV, JSON or a Markdown table`;
}
