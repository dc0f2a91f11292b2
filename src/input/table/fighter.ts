import { count, grouped } from '../../text/format';
import { cleanName, isName, MAX_NAME_LENGTH } from '../../text/name';
import { quoted, type Problems } from '../problems';
import { MAX_STARTING_STAT } from '../stats';
import type { Stat } from './columns';
import { ENEMY_STATS, formOf, HERO_STATS, type Layout } from './layout';
import { looksLikeNumber, wholeNumber } from './numbers';
import { filledWidth, type Row } from './rows';

/** A checked row: its stats in the order of `Layout.stats`, and its name. */
export interface Fighter {
  readonly stats: readonly number[];
  readonly name: string;
}

const PLAIN_ASCII = /^[ -~]*$/;
const NUMBER_AND_COMMA = /^\s*\d+\s*,/;
const STARTS_AS_NUMBER = /^\P{Letter}*[\d０-９]/u;
const NEIGHBOURING_NUMBERS = /\d ?[,;\t] ?\d/;

function cellOf(row: Row, column: number): string {
  return row.cells[column]?.trim() ?? '';
}

function inQuotes(row: Row, column: number): boolean {
  return row.text.includes(`"${row.cells[column]?.replaceAll('"', '""')}"`);
}

/** In a comma-separated row, a name that comes last takes the rest of the line, commas and all. */
function nameRunsOn(row: Row, { nameColumn, width }: Layout): boolean {
  return row.delimiter === ',' && nameColumn === width - 1 && !inQuotes(row, nameColumn);
}

function restOfLine(row: Row, column: number): string {
  const rest = row.text.slice(row.text.lastIndexOf(`,${row.cells[column]},`) + 1);
  const cells = row.text.includes('"') ? rest.split(',') : row.cells.slice(column);
  return cells.slice(0, cells.findLastIndex((cell) => !/^\s*("")?\s*$/.test(cell)) + 1).join(',');
}

function tooFewFields(row: Row, { stats }: Layout, width: number): string {
  const line = quoted(row.text.trim());
  const numbers = row.cells.slice(0, width).map(looksLikeNumber);
  if (stats === HERO_STATS && numbers.join() === 'true,true,true,false') {
    return `${line} looks like an enemy, but a hero is ${formOf(HERO_STATS)}: MED is missing, or the files may be swapped`;
  }
  if (width === stats.length && numbers.every(Boolean))
    return `Name is missing from ${line}; expected ${formOf(stats)}`;
  return `expected ${formOf(stats)}, but found ${count(width, 'field')}: ${line}`;
}

function numberBeforeName(row: Row, { stats, header }: Layout): string {
  const line = quoted(row.text.trim());
  const advice = 'a name that starts with a number and a comma needs quotes';
  if (stats === ENEMY_STATS && !header && !looksLikeNumber(cellOf(row, HERO_STATS.length))) {
    return `${line} looks like a hero, but an enemy is ${formOf(ENEMY_STATS)}: there is a field too many, or the files may be swapped (${advice})`;
  }
  return `${line} has a field too many before the name (${advice})`;
}

/** Why the row's cells cannot be matched with the layout's columns. */
function misfit(row: Row, layout: Layout, width: number): string | undefined {
  const { header, nameColumn } = layout;
  if (!header && width < layout.width) return tooFewFields(row, layout, width);
  const name = cellOf(row, nameColumn);
  const extra = width > layout.width;
  if (nameColumn === layout.width - 1) {
    const numberFirst = extra ? looksLikeNumber(name) : !header && NUMBER_AND_COMMA.test(name);
    if (numberFirst && !inQuotes(row, nameColumn)) return numberBeforeName(row, layout);
  }
  if (!extra || nameRunsOn(row, layout) || width <= (header?.cells.length ?? 0)) return undefined;
  const expected = header ? `the header has ${layout.width}` : `expected ${formOf(layout.stats)}`;
  return `found ${count(width, 'field')}, but ${expected}; put quotes around a value that holds the separator`;
}

/** A row of units or types under the header, or a heading within the table, is one mistake and not three. */
function lackOfNumbers(row: Row, { statColumns }: Layout): string | undefined {
  if (statColumns.some((column) => STARTS_AS_NUMBER.test(row.cells[column] ?? ''))) return undefined;
  return `${quoted(row.text.trim())} has no numbers; remove the line, or start it with "# "`;
}

function readStat(row: Row, column: number, stat: Stat, problems: Problems): number | undefined {
  const cell = cellOf(row, column);
  const least = stat === 'HP' ? 1 : 0;
  const value = wholeNumber(cell, cell.includes(',') && (row.delimiter === '|' || inQuotes(row, column)));
  if (typeof value === 'number' && value >= least && value <= MAX_STARTING_STAT) return value;
  const found = cell === '' ? 'but it is empty' : `not ${quoted(cell)}`;
  const doubt =
    value === 'ambiguous'
      ? `, which could be ${cell.replace(/\D/g, '')} or a decimal; write digits only`
      : '';
  const allowed = `a whole number from ${least} to ${grouped(MAX_STARTING_STAT)}`;
  problems.add(`${stat} must be ${allowed}, ${found}${doubt}`, row.line);
  return undefined;
}

function readName(written: string, line: number, problems: Problems): string | undefined {
  const plain = PLAIN_ASCII.test(written);
  if (!plain && /[\r\n]/.test(written) && NEIGHBOURING_NUMBERS.test(written)) {
    problems.add(`Name ${quoted(written)} runs into the next row; a quote (") is probably not closed`, line);
    return undefined;
  }
  const name = plain ? written.trim() : cleanName(written).replaceAll('\xa0', ' ');
  // One spelling for each name, so that a campaign keeps its scores whichever system saved it.
  if (isName(name)) return plain ? name : name.normalize();
  const found = name === '' ? 'but it is empty' : `not ${quoted(name)}`;
  problems.add(`Name must have 1 to ${MAX_NAME_LENGTH} characters, ${found}`, line);
  return undefined;
}

/** The fighter on a row, or nothing when a problem was noted. */
export function readFighter(row: Row, layout: Layout, problems: Problems): Fighter | undefined {
  const width = filledWidth(row);
  const fault = row.fault ?? misfit(row, layout, width) ?? lackOfNumbers(row, layout);
  if (fault !== undefined) return void problems.add(fault, row.line);
  const { statColumns, nameColumn } = layout;
  const stats = layout.stats.map((stat, index) => readStat(row, statColumns[index] ?? index, stat, problems));
  const runsOn = width > layout.width && nameRunsOn(row, layout);
  const name = readName(runsOn ? restOfLine(row, nameColumn) : cellOf(row, nameColumn), row.line, problems);
  return name !== undefined && stats.every((stat) => stat !== undefined) ? { stats, name } : undefined;
}
