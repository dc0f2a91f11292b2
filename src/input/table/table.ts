import { quoted, type Problems } from '../problems';
import { natureOf } from './comments';
import { delimiterOf } from './delimiter';
import { layoutUnder, plainLayout, type Kind, type Layout } from './layout';
import {
  failedHeader,
  isCommentedHeader,
  isFullHeader,
  isTitle,
  looksLikeData,
  startsWithNumberColumn,
} from './preamble';
import { rowsOf, type Row } from './rows';

export interface Entry {
  readonly row: Row;
  readonly layout: Layout;
}

const MAX_PREAMBLE_ROWS = 100;

interface Start {
  readonly layout: Layout | string;
  /** The line to blame when `layout` is a problem. */
  readonly line?: number;
  /** The rows already taken from the source that belong to the table. */
  readonly taken: readonly Row[];
}

/** Reads up to the header or the first fighter, and no further. */
function findStart(rows: Iterator<Row>, kind: Kind): Start {
  const under = (header: Row, taken: Row[]): Start => ({
    layout: layoutUnder(header, kind),
    line: header.line,
    taken,
  });
  const preamble: Row[] = [];
  const data: Row[] = [];
  let commentedHeader: Row | undefined;
  while (data.length === 0 && preamble.length < MAX_PREAMBLE_ROWS) {
    const next = rows.next();
    if (next.done) break;
    const row = next.value;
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

function* chained(first: readonly Row[], rest: Iterable<Row>): Generator<Row> {
  yield* first;
  yield* rest;
}

/** The rows that stand for fighters, each with the layout to read it by. */
export function* entriesOf(text: string, kind: Kind, problems: Problems): Generator<Entry> {
  const rows = rowsOf(text, delimiterOf(text));
  const start = findStart(rows, kind);
  if (typeof start.layout === 'string') return problems.add(start.layout, start.line);
  let layout = start.layout;
  let numbered: Row | undefined;
  let unnumbered = false;
  for (const row of chained(start.taken, rows)) {
    if (problems.full) return;
    const nature = natureOf(row, layout);
    if (nature === 'comment') continue;
    if (nature === 'doubtful') {
      problems.add(hashDoubt(row, 'put the name in quotes'), row.line);
    } else if (!/\d/.test(row.text) && isFullHeader(row, kind)) {
      // Files that were joined end to end each bring their header.
      const next = layoutUnder(row, kind);
      if (typeof next === 'string') return problems.add(next, row.line);
      layout = next;
    } else {
      if (nature === 'numbered') numbered ??= row;
      else unnumbered = true;
      yield { row, layout };
    }
  }
  if (numbered && unnumbered) problems.add(hashDoubt(numbered, 'remove the "#"'), numbered.line);
}

function hashDoubt(row: Row, toKeep: string): string {
  return `${quoted(row.text.trim())} could be a row or a comment; ${toKeep} to keep it, or put a space after the "#" to leave it out`;
}
