import { quoted, type Problems } from '../problems';
import { rowTypeOf } from './comments';
import { readFighter, type Fighter } from './fighter';
import { layoutUnder, plainLayout, type Layout, type Wanted } from './layout';
import { MarkdownTable } from './markdown';
import { findStart } from './preamble';
import type { Row } from './rows';

const FULL_WIDTH_ROW = /[\d０-９][，、；]\s?[\d０-９]+[，、；]/;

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
  rows: Iterator<Row, undefined>,
  wanted: Wanted,
  problems: Problems,
  onFighter: (fighter: Fighter, row: Row, layout: Layout) => void,
): Layout | undefined {
  const { header, taken, titles = [] } = findStart(rows, wanted);
  const layout = header ? layoutUnder(header, wanted, taken) : plainLayout(wanted.stats);
  if (typeof layout === 'string') return void problems.add(layout, header?.line);
  for (const { text, line } of titles.filter((title) => FULL_WIDTH_ROW.test(title.text)))
    problems.warn(
      `${quoted(text)} was taken for a title; if it is a fighter, separate it as the others are`,
      line,
    );
  const markdown = new MarkdownTable(problems);
  let numbered: Row | undefined;
  let unnumbered = false;
  for (let row, next = 0; !problems.full && (row = taken[next++] ?? rows.next().value);) {
    const type = rowTypeOf(row, layout);
    const isHeader = repeatsHeader(row, layout);
    if (markdown.isOutside(row, isHeader) || type === 'comment' || isHeader) continue;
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
