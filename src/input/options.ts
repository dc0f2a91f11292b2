import { InputError } from '../text/errors';
import { listed } from '../text/format';
import { refuse, type OptionSpec } from './arguments';

const COLUMN_KEYS = ['name', 'hp', 'atk', 'def', 'med', 'prize', 'trait'] as const;
export type ColumnKey = (typeof COLUMN_KEYS)[number];
/** The headings that the user named for some of the fields. */
export type ChosenColumns = Readonly<Partial<Record<ColumnKey, string>>>;

/** How to read files that do not explain themselves. */
export interface ReadOptions {
  readonly encoding?: string;
  readonly columns?: ChosenColumns;
}

/** A heading may hold a comma, so only one that `field=` follows ends it. */
const NEXT_FIELD = /,(?=[^,=]*=)/;

function columnsArgument(flag: string, text: string): ChosenColumns {
  const chosen: Partial<Record<ColumnKey, string>> = {};
  for (const pair of text.split(NEXT_FIELD)) {
    const [, field = '', heading] = /^([^=]*)=\s*(\S.*)$/s.exec(pair) ?? [];
    if (heading === undefined) return refuse(flag, 'a list such as name=Nom,hp=PV', text);
    const key =
      COLUMN_KEYS.find((known) => known === field.trim().toLowerCase()) ??
      refuse(`a field of ${flag}`, listed(COLUMN_KEYS, 'or'), field.trim());
    if (key in chosen) throw new InputError(`${flag} names a column for ${key} twice`);
    chosen[key] = heading.trim();
  }
  return chosen;
}

export const READ_OPTIONS: readonly OptionSpec[] = [
  {
    flags: '--columns <LIST>',
    about: "the fighters' headings, as in name=Nom,hp=PV (also atk, def, med, prize, trait)",
    parse: columnsArgument,
  },
  {
    flags: '--encoding <NAME>',
    about: "the files' encoding, such as windows-1251 or shift_jis",
    parse: (flag, text) => text.trim() || refuse(flag, 'the name of an encoding', text),
  },
];
