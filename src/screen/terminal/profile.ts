/** What a terminal can show. `TERM` is only matched against, never looked up or passed on. */
export interface Profile {
  readonly colors: 0 | 8 | 256;
  readonly ascii: boolean;
  readonly mouse: boolean;
}

type Environment = Readonly<Record<string, string | undefined>>;

const RICH = /256color|direct|truecolor|kitty|ghostty|alacritty|wezterm|^foot|^contour|^rio/;
const MONOCHROME = /^vt\d|-m(ono)?$/;
// Their fonts lack rounded corners and braille, whatever the locale says.
const CONSOLES = /^(vt\d|linux|ansi|cons)/;

export function isDumb(env: Environment): boolean {
  return env.TERM === 'dumb';
}

/** Whether the locale is UTF-8; undefined when none is stated. */
export function localeIsUnicode(env: Environment): boolean | undefined {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return locale ? /utf-?8/i.test(locale) : undefined;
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
