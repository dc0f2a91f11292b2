import { quoted, type Problems } from '../problems';
import { natureOf } from './comments';
import { delimiterOf } from './delimiter';
import { readFighter, type Fighter } from './fighter';
import { layoutUnder, plainLayout, type Kind, type Layout } from './layout';
import {
  failedHeader,
  isCommentedHeader,
  isFullHeader,
  isTitle,
  looksLikeData,
  startsWithNumberColumn,
} from './preamble';
import { rowReader, type Row } from './rows';

const MAX_PREAMBLE_ROWS = 100;

interface Start {
  readonly layout: Layout | string;
  /** The line to blame when `layout` is a problem. */
  readonly line?: number;
  /** The rows already taken from the source that belong to the table. */
  readonly taken: Row[];
}

/** Reads up to the header or the first fighter, and no further. */
function findStart(nextRow: () => Row | undefined, kind: Kind): Start {
  const under = (header: Row, taken: Row[]): Start => ({
    layout: layoutUnder(header, kind),
    line: header.line,
    taken,
  });
  const preamble: Row[] = [];
  const data: Row[] = [];
  let commentedHeader: Row | undefined;
  while (data.length === 0 && preamble.length < MAX_PREAMBLE_ROWS) {
    const row = nextRow();
    if (!row) break;
    if (natureOf(row, undefined) === 'comment' && !startsWithNumberColumn(row)) {
      // A real header may still follow, and then outranks this one.
      if (isCommentedHeader(row, kind)) commentedHeader = row;
    } else if (isFullHeader(row, kind)) return under(row, []);
    else (looksLikeData(row) ? data : preamble).push(row);
  }
  const failed = failedHeader(preamble, kind);
  if (failed) return under(failed, []);
  const taken = [...preamble.filter((row) => data.length === 0 || !isTitle(row)), ...data];
  return commentedHeader ? under(commentedHeader, taken) : { layout: plainLayout(kind), taken };
}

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
  kind: Kind,
  problems: Problems,
  onFighter: (fighter: Fighter, line: number) => void,
): void {
  const nextRow = rowReader(text, delimiterOf(text));
  const { layout, line, taken } = findStart(nextRow, kind);
  if (typeof layout === 'string') return problems.add(layout, line);
  let numbered: Row | undefined;
  let unnumbered = false;
  for (let row; !problems.full && (row = taken.shift() ?? nextRow());) {
    const nature = natureOf(row, layout);
    if (nature === 'comment' || repeatsHeader(row, layout)) continue;
    if (nature === 'doubtful') {
      problems.add(hashDoubt(row, 'put the name in quotes'), row.line);
      continue;
    }
    if (nature === 'numbered') numbered ??= row;
    else unnumbered = true;
    const fighter = readFighter(row, layout, problems);
    if (fighter) onFighter(fighter, row.line);
  }
  if (numbered && unnumbered) problems.add(hashDoubt(numbered, 'remove the "#"'), numbered.line);
}
