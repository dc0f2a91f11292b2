import { graphemes } from './width';

/** How many of its last letters a cut name keeps, if its first letters are also another's. */
const TAIL = 3;

/** The longest start of `letters` that fits, with an ellipsis and `tail` after that start. */
function startOf(letters: readonly string[], tail: string, fits: (text: string) => boolean): string {
  let start = '';
  for (const letter of letters) {
    if (!fits(`${start}${letter}…${tail}`)) break;
    start += letter;
  }
  return start.trimEnd();
}

/**
 * Cuts each of a list's texts that does not fit, with an ellipsis. Each text contains one of `names`, and keeps the
 * end of that name if what is left of it could also begin another.
 */
export function cutApart(
  texts: readonly string[],
  fits: (text: string, index: number) => boolean,
  names = texts,
): string[] {
  return texts.map((text, index) => {
    const fitsHere = (shown: string): boolean => fits(shown, index);
    if (fitsHere(text)) return text;
    const name = names[index]!;
    const before = text.slice(0, Math.max(0, text.indexOf(name)));
    const start = startOf(graphemes(text), '', fitsHere);
    const left = start.slice(before.length);
    const isUnclear =
      left.length < name.length && names.some((other) => other !== name && other.startsWith(left));
    if (!isUnclear) return `${start}…`;
    const letters = graphemes(before + name);
    const tail = letters.slice(-TAIL).join('');
    return `${startOf(letters.slice(0, -TAIL), tail, fitsHere)}…${tail}`;
  });
}
