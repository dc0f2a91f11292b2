/** What a terminal can show. `TERM` is only matched against, never looked up or passed on. */
export interface Profile {
  readonly colors: 0 | 8 | 256;
  readonly ascii: boolean;
  readonly mouse: boolean;
}

type Environment = Readonly<Record<string, string | undefined>>;

const RICH = /256color|direct|truecolor|kitty|ghostty|alacritty|wezterm|^foot|^contour|^rio/;
const MONOCHROME = /^vt\d|-m(ono)?$/;
// These consoles' fonts lack rounded corners and braille, whatever the locale says.
const CONSOLES = /^(vt\d|linux|ansi|cons)/;

// A locale whose name has no character set is UTF-8, unless glibc had it before UTF-8 was usual. These are the
// languages that glibc had then, and their locales that were added later (from glibc's file SUPPORTED).
const OLD_LANGUAGES = [
  'aa af an ar ast be bg br bs ca cs cy da de el en es et eu fi fo fr ga gd gl',
  'gv he hr hsb hu id is it ka kk kl ku kw lg lt lv mg mi mk ms mt nb nl nn oc',
  'om pl pt ro ru sk sl so sq st sv tg th tl tr uk uz wa xh yi zh zu',
].join(' ');
const LATER_LOCALES = /_(AG|CU|ER|ET|IN|NG|SS|ZM)|^(en_IL|sq_MK)|@(?!euro)/;

export function isDumb(env: Environment): boolean {
  return env.TERM === 'dumb';
}

/** Whether the locale is UTF-8; undefined when none is stated. */
export function localeIsUnicode(env: Environment): boolean | undefined {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  if (!locale) return undefined;
  const language = /^([a-z]{2,3})(_[A-Z]{2})?(@\w+)?$/.exec(locale)?.[1];
  if (language === undefined) return /utf-?8/i.test(locale);
  return !OLD_LANGUAGES.split(' ').includes(language) || LATER_LOCALES.test(locale);
}

export function profileOf(env: Environment): Profile {
  const term = (env.TERM ?? '').toLowerCase();
  const console = CONSOLES.test(term);
  const rich =
    !console &&
    (RICH.test(term) || /^(truecolor|24bit)$/.test(env.COLORTERM ?? '') || Boolean(env.WT_SESSION));
  // Many SSH clients send no locale; any terminal new enough for 256 colours speaks UTF-8.
  const unicode = !console && (localeIsUnicode(env) ?? rich);
  const colors = rich ? 256 : 8;
  return {
    colors: env.NO_COLOR || MONOCHROME.test(term) ? 0 : colors,
    ascii: !unicode,
    mouse: !console,
  };
}
