import { markedName, type Standing } from '../../engine/standings';
import { graphemes } from '../../text/width';
import type { Pen } from '../pen';

/** How many of its last letters a cut name keeps, if its first letters are also another's. */
const TAIL = 3;

function cut(letters: readonly string[], tail: string, fits: (text: string) => boolean): string {
  const keeping = (length: number): string => `${letters.slice(0, length).join('')}…${tail}`;
  let length = 0;
  while (length < letters.length && fits(keeping(length + 1))) length++;
  return keeping(length);
}

/** Cuts each text that does not fit, with an ellipsis. Texts that would then look alike keep the ends of their `names`. */
export function cutApart(texts: readonly string[], fits: (text: string) => boolean, names = texts): string[] {
  const shown = texts.map((text) => (fits(text) ? text : cut(graphemes(text), '', fits)));
  return shown.map((text, index) => {
    if (shown.indexOf(text) === shown.lastIndexOf(text)) return text;
    const letters = graphemes(names[index]!);
    return cut(letters.slice(0, -TAIL), letters.slice(-TAIL).join(''), fits);
  });
}

/** The players' marked names, each in at most `columns`. */
export function namesIn(pen: Pen, players: readonly Standing[], columns: number): string[] {
  const names = players.map(({ name }) => name);
  return cutApart(players.map(markedName), (text) => pen.measure(text) <= columns, names);
}
