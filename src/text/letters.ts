// The letters of other layouts, and the Latin letters that share their keys.
const LAYOUTS = [
  // Russian, then what Ukrainian and Belarusian have instead.
  ['йцукенгшщзфывапролдячсмитьіў', 'qwertyuiopasdfghjklzxcvbnmso'],
  // Greek.
  ['ςερτυθιοπασδφγηξκλζχψωβνμ', 'wertyuiopasdfghjklzxcvbnm'],
] as const;

/** The key that typed a character, whatever the layout, Caps Lock or an input method's full-width mode made of it. */
export function latinKey(character: string): string {
  const lower = (
    /[\u3000\uff01-\uff5e]/.test(character) ? character.normalize('NFKC') : character
  ).toLowerCase();
  if (lower.length !== 1) return lower;
  const layout = LAYOUTS.find(([letters]) => letters.includes(lower));
  return layout ? layout[1].charAt(layout[0].indexOf(lower)) : lower;
}
