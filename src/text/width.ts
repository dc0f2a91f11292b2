import stringWidth from 'string-width';

// Characters that always stand alone in one column. Nearly all text is made of them and needs no segmenter.
const SIMPLE =
  /^[\x20-\x7e\xa0-\xac\xae-\u02ff\u2010-\u2027\u2039\u203a\u2190-\u22ff\u2500-\u25fc\u2660-\u2667\u2713\u2717\u2800-\u28ff]*$/;
// Greek, Cyrillic, kana, the common Chinese characters and Hangul syllables.
const OLD_LETTER = /^[\u0391-\u03c9\u0400-\u045f\u3041-\u3096\u30a1-\u30fc\u4e00-\u9fa5\uac00-\ud7a3]$/;
const WIDE_EMOJI = /\p{Emoji_Presentation}|\p{Emoji}\ufe0f/u;
// Accents, joiners, and the Hangul letters that complete a syllable.
const NO_ROOM = /^[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff\ud7b0-\ud7ff]/u;

// Made on first use: it costs several milliseconds, which the first frame need not pay.
let segmenter: Intl.Segmenter | undefined;

// Segmenting and measuring are slow, and a screen asks about the same few names in every frame.
const segmented = memoized((text) =>
  Array.from((segmenter ??= new Intl.Segmenter('en')).segment(text), (part) => part.segment),
);
// Terminals count a letter and each vowel sign beside it separately, though a reader sees one character.
const measured = memoized((grapheme) =>
  WIDE_EMOJI.test(grapheme)
    ? 2
    : [...grapheme].reduce(
        (sum, part, index) => sum + (index > 0 && takesNoRoom(part) ? 0 : stringWidth(part) === 2 ? 2 : 1),
        0,
      ),
);

function memoized<T>(work: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (known.size >= 1000) known.clear();
    if (!known.has(text)) known.set(text, work(text));
    return known.get(text)!;
  };
}

export function isSimple(text: string): boolean {
  // Most text is a few words of ASCII, for which this loop is done before a regular expression has started.
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit < 0x20 || unit > 0x7e) return SIMPLE.test(text);
  }
  return true;
}

/** Whether the character is one UTF-16 unit to which every terminal gives the same width. */
export function hasAgreedWidth(grapheme: string): boolean {
  return grapheme.length === 1 && (isSimple(grapheme) || OLD_LETTER.test(grapheme));
}

/** The characters as a reader counts them. */
export function graphemes(text: string): readonly string[] {
  return isSimple(text) ? text.split('') : segmented(text);
}

/** Whether the text begins with something that a terminal adds to the cell before it. */
export function takesNoRoom(text: string): boolean {
  return NO_ROOM.test(text);
}

export function graphemeWidth(grapheme: string): number {
  return isSimple(grapheme) ? 1 : measured(grapheme);
}

/** The columns that the text takes in a terminal. */
export function widthOf(text: string): number {
  if (isSimple(text)) return text.length;
  return graphemes(text).reduce((sum, grapheme) => sum + graphemeWidth(grapheme), 0);
}

/** The longest start of the text that fits. */
function head(text: string, columns: number): string {
  if (isSimple(text)) return text.slice(0, Math.max(0, columns));
  let used = 0;
  return graphemes(text)
    .filter((grapheme) => (used += graphemeWidth(grapheme)) <= columns)
    .join('');
}

export function shorten(text: string, columns: number, ellipsis = '…'): string {
  if (widthOf(text) <= columns) return text;
  if (columns <= ellipsis.length) return head(text, columns);
  return head(text, columns - ellipsis.length).trimEnd() + ellipsis;
}

export function padEnd(text: string, columns: number): string {
  return text + ' '.repeat(Math.max(0, columns - widthOf(text)));
}

/** Breaks at spaces, and inside a word only when it is wider than a line. */
export function wrap(text: string, columns: number): string[] {
  if (widthOf(text) <= columns || columns < 2) return [text];
  const lines: string[] = [];
  let line = '';
  for (const word of text.split(' ')) {
    if (line !== '' && widthOf(line) + 1 + widthOf(word) > columns) {
      lines.push(line);
      line = '';
    }
    line += line === '' ? word : ` ${word}`;
    while (widthOf(line) > columns && graphemes(line).length > 1) {
      const part = head(line, columns) || (graphemes(line)[0] ?? line);
      lines.push(part);
      line = line.slice(part.length);
    }
  }
  return [...lines, line];
}
