export type Stat = 'HP' | 'ATK' | 'DEF' | 'MED';
export type Field = Stat | 'Name';

/** A `loose` heading counts only when no column has a `usual` one: "Monster" beside "Name" is some other column. */
const SPELLINGS: Readonly<Record<Field, { usual: RegExp; loose: RegExp }>> = {
  HP: {
    usual: /^(hp|hitpoints?|health(points?)?)$/,
    loose: /^((max|maximum|base)(hp|health|hitpoints)|hp(max|base)|life(points)?)$/,
  },
  ATK: {
    usual: /^(atk|att|attk|attack(points|power)?)$/,
    loose: /^(base(atk|attack)|offen[cs]e)$/,
  },
  DEF: {
    usual: /^(def|defen[cs]e(points|power)?)$/,
    loose: /^(base(def|defen[cs]e)|armou?r)$/,
  },
  MED: {
    usual: /^(meds?|medicines?)$/,
    loose: /^(potions?|medkits?|medications?)$/,
  },
  Name: {
    usual: /^names?$/,
    loose: /^(enemy|enemies|monster|creature|foe|boss|hero|player|character)(name)?$/,
  },
};

const FIELDS = Object.keys(SPELLINGS) as readonly Field[];
const MAX_HEADING_LENGTH = 60;

export interface Heading {
  readonly field: Field;
  readonly loose: boolean;
}

/** The field that a column's heading names. A remark, as in "HP (max)", makes the match a loose one. */
export function headingOf(cell: string): Heading | undefined {
  if (cell.length < 2 || cell.length > MAX_HEADING_LENGTH) return undefined;
  const written = cell.toLowerCase().replace(/[\s_.:*#"-]/g, '');
  const bare = written.replace(/\([^()]*\)$|\[[^[\]]*\]$/, '');
  for (const field of FIELDS) {
    if (SPELLINGS[field].usual.test(bare)) return { field, loose: bare !== written };
    if (SPELLINGS[field].loose.test(bare)) return { field, loose: true };
  }
  return undefined;
}

function spelling(heading: string): string {
  return heading.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** The columns under a heading that the user typed, whatever its letter case. */
export function columnsCalled(cells: readonly string[], heading: string | undefined): number[] {
  if (heading === undefined) return [];
  const wanted = spelling(heading);
  return cells.flatMap((cell, column) => (spelling(cell) === wanted ? column : []));
}
