import { quoted, type Problems } from '../problems';
import { rowTypeOf } from './comments';
import { delimiterOf } from './delimiter';
import { readFighter, type Fighter } from './fighter';
import { layoutUnder, plainLayout, type Layout, type Wanted } from './layout';
import { findStart } from './preamble';
import { rowsOf, type Row } from './rows';

/** Files that were joined end to end each bring their header. */
function repeatsHeader({ cells }: Row, { header, statColumns, nameColumn }: Layout): boolean {
  const same = (column: number): boolean => cells[column] === header?.cells[column];
  return header !== undefined && same(nameColumn) && statColumns.every(same);
}

function hashDoubt(row: Row, toKeep: string): string {
  return `${quoted(row.text.trim())} could be a row or a comment; ${toKeep} to keep it, or put a space after the "#" to leave it out`;
}

/** Reads a table's fighters in file order. Every row is a fighter, a comment, a title or a problem. */
export function readTable(
  text: string,
  wanted: Wanted,
  problems: Problems,
  onFighter: (fighter: Fighter, row: Row, layout: Layout) => void,
): Layout | undefined {
  const rows = rowsOf(text, delimiterOf(text));
  const { header, taken } = findStart(rows, wanted);
  const layout = header ? layoutUnder(header, wanted) : plainLayout(wanted.stats);
  if (typeof layout === 'string') return void problems.add(layout, header?.line);
  let numbered: Row | undefined;
  let unnumbered = false;
  for (let row; !problems.full && (row = taken.shift() ?? rows.next().value);) {
    const type = rowTypeOf(row, layout);
    if (type === 'comment' || repeatsHeader(row, layout)) continue;
    if (type === 'doubtful') {
      problems.add(hashDoubt(row, 'put the name in quotes'), row.line);
      continue;
    }
    if (type === 'numbered') numbered ??= row;
    else unnumbered = true;
    const fighter = readFighter(row, layout, problems);
    if (fighter) onFighter(fighter, row, layout);
  }
  if (numbered && unnumbered) problems.add(hashDoubt(numbered, 'remove the "#"'), numbered.line);
  return layout;
}
