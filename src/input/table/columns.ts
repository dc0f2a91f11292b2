export type Stat = 'HP' | 'ATK' | 'DEF' | 'MED';
export type Field = Stat | 'Name';

const USUAL_HEADINGS: Readonly<Record<Field, RegExp>> = {
  HP: /^(hp|hitpoints?|health(points?)?)$/,
  ATK: /^(atk|att|attk|attack(points|power)?)$/,
  DEF: /^(def|defen[cs]e(points|power)?)$/,
  MED: /^(meds?|medicines?)$/,
  Name: /^names?$/,
};

/** These count only when no column has a usual heading: "Monster" beside "Name" is some other column. */
const LOOSE_HEADINGS: Readonly<Record<Field, RegExp>> = {
  HP: /^((max|maximum|base)(hp|health|hitpoints)|hp(max|base)|life(points)?)$/,
  ATK: /^(base(atk|attack)|offen[cs]e)$/,
  DEF: /^(base(def|defen[cs]e)|armou?r)$/,
  MED: /^(potions?|medkits?|medications?)$/,
  Name: /^(enemy|enemies|monster|creature|foe|boss|hero|player|character)(name)?$/,
};

const FIELDS = Object.keys(USUAL_HEADINGS) as readonly Field[];
const MAX_HEADING_LENGTH = 60;
/** The `stats.` of `stats.hp`. Not the `Sp.` of `Sp.Atk`, nor a path through a list. */
const PARENTS = /^(?:(?!\d+\.)[^\s.]{3,}\.)+(?=\S)/;

/** The field that a heading names, and how well: `HP` has rank 0, `Max HP` and `HP (max)` 1, and `stats.hp` 2. */
export function headingOf(cell: string): { field: Field; rank: number } | undefined {
  if (cell.length < 2 || cell.length > MAX_HEADING_LENGTH) return undefined;
  const written = cell.toLowerCase().replace(/[\s_.:*#"-]/g, '');
  const bare = written.replace(/\([^()]*\)$|\[[^[\]]*\]$/, '');
  for (const field of FIELDS) {
    if (USUAL_HEADINGS[field].test(bare)) return { field, rank: bare === written ? 0 : 1 };
    if (LOOSE_HEADINGS[field].test(bare)) return { field, rank: 1 };
  }
  const inner = PARENTS.test(cell) ? headingOf(cell.replace(PARENTS, '')) : undefined;
  return inner && inner.field !== 'Name' ? { ...inner, rank: inner.rank + 2 } : undefined;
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
