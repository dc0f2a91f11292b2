import { quoted, type Problems } from './problems';

const SAMPLE_LENGTH = 64 * 1024;
const CELLS = /[^,;\t|"\r\n]{1,100}/g;
/** Signs that no Western word has inside it, but which are letters in other encodings. */
const SIGN_IN_A_WORD = /[ƒ†‡ˆ‰˜¤¥¦¨¬¯±³¶¸¹¼¾÷]\p{Letter}|\p{Letter}[ƒˆ˜¤¦¨¬¯¸]/u;
const ADVICE = 'name its encoding, as in --encoding windows-1251 or --encoding shift_jis';

/** "Été" is French, and "Çàÿö" is not. */
function isUnlikelyWestern(cell: string): boolean {
  const marks = cell.replace(/[\s\d‘’“”–—…]/g, '');
  const foreign = marks.replace(/[ -~]/g, '').length;
  const mostly = marks.length > 3 ? 2 * foreign >= marks.length && foreign > 2 : foreign === marks.length;
  return (foreign >= 2 && mostly) || SIGN_IN_A_WORD.test(cell);
}

function firstCell(
  text: string,
  test: (cell: string) => boolean,
): { cell: string; line: number } | undefined {
  const first = text.search(/[^\0-\x7f]/);
  if (first < 0) return undefined;
  const start = Math.max(0, first - 100);
  for (const { 0: cell, index } of text.slice(start, start + SAMPLE_LENGTH).matchAll(CELLS)) {
    if (test(cell)) return { cell: cell.trim(), line: text.slice(0, start + index).split(/\r\n?|\n/).length };
  }
  return undefined;
}

/** Warns of text that was probably decoded wrongly. Which encoding is right, only the user can say. */
export function warnIfGarbled(
  text: string,
  { encoding, named, validUtf8 }: { encoding: string; named: boolean; validUtf8: boolean },
  problems: Problems,
): void {
  const warn = (test: (cell: string) => boolean, doubt: string): void => {
    const found = firstCell(text, test);
    if (found) problems.warn(`${quoted(found.cell)} ${doubt}`, found.line);
  };
  if (!named && encoding === 'windows-1252')
    warn(isUnlikelyWestern, `may be garbled: the file is not UTF-8, and was read as Windows-1252; ${ADVICE}`);
  else if (named && validUtf8 && !/^utf/i.test(encoding))
    warn(
      (cell) => /[^\0-\x7f]/.test(cell),
      'may be garbled: this file looks like UTF-8, which needs no --encoding',
    );
  else if (named)
    warn((cell) => cell.includes('\ufffd'), `has bytes that are not ${encoding}; check --encoding`);
}
