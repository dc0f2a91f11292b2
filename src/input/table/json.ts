import { causeOf } from '../../text/errors';
import { printable } from '../../text/printable';
import type { Problems } from '../problems';
import { headingOf } from './columns';
import type { Row } from './rows';

type Entry = Record<string, unknown>;

const SAMPLED_ENTRIES = 100;
const MAX_KEYS = 500;
const NO_ENTRY = 'expected an object such as {"name": "Dodo", "hp": 7, "atk": 4, "def": 1}';

// No JSON string holds a line end, so neither can match inside one.
const COMMENT_OR_FENCE = /^[ \t]*(\/\/|#|```).*/gm;
const LAST_COMMA = /,(?=[ \t]*[\r\n]\s*[\]}])/g;

/** The JSON in a text that looks like it, without what typing or pasting adds. Its lines keep their numbers. */
export function jsonIn(text: string): string | undefined {
  const bare = text.replace(COMMENT_OR_FENCE, '');
  return /^\s*(\[\s*[{[\]]|\{\s*["}])/.test(bare) ? bare.replace(LAST_COMMA, '') : undefined;
}

function isEntry(value: unknown): value is Entry {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The fighters, and the brackets that are open around each: a list, a list under some key, or one by itself. */
function entriesOf(value: unknown): { entries: unknown[]; within: string } {
  if (Array.isArray(value)) return { entries: value, within: '[' };
  const wraps = isEntry(value) && Object.keys(value).filter(headingOf).length < 2;
  const [list, another] = wraps ? Object.values(value).filter(Array.isArray) : [];
  return list && !another ? { entries: list, within: '{[' } : { entries: [value], within: '' };
}

/** The lines on which those objects start, which `JSON.parse` does not tell. */
function* startLines(text: string, within: string): Generator<number, undefined> {
  const open: string[] = [];
  let line = 1;
  for (const [token] of text.replace(/\\./g, '').matchAll(/"[^"]*"|[[\]{}]|\r\n?|\n/g)) {
    if (token === '{' && open.length === within.length && open.join('') === within) yield line;
    if (token === '{' || token === '[') open.push(token);
    else if (token === '}' || token === ']') open.pop();
    else if (!token.startsWith('"')) line++;
  }
}

/** The keys of an object within get its key in front: `base.HP`. */
function flattened(entry: unknown): Map<string, unknown> {
  const pairs = Object.entries(isEntry(entry) ? entry : {}).flatMap(([key, value]): [string, unknown][] =>
    isEntry(value) ? Object.entries(value).map(([inner, held]) => [`${key}.${inner}`, held]) : [[key, value]],
  );
  return new Map(pairs);
}

function cellOf(value: unknown): string {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : '';
}

function* rowsFrom(text: string, value: unknown): Generator<Row, undefined> {
  const { entries, within } = entriesOf(value);
  const sampled = entries.slice(0, SAMPLED_ENTRIES).flatMap((entry) => [...flattened(entry).keys()]);
  const keys = [...new Set(sampled)].slice(0, MAX_KEYS);
  const lines = startLines(text, within);
  const rowOf = (line: number, cells: string[]): Row => ({
    line,
    cells,
    text: JSON.stringify(cells),
    delimiter: '\t',
    fault: cells.every((cell) => cell === '') ? NO_ENTRY : undefined,
  });
  let line = 1;
  for (const [index, entry] of entries.entries()) {
    if (isEntry(entry)) line = lines.next().value ?? line;
    if (index === 0 && keys.length > 0) yield rowOf(line, keys);
    const fields = flattened(entry);
    yield rowOf(
      line,
      keys.map((key) => cellOf(fields.get(key))),
    );
  }
}

/** JSON objects as a table whose headings are their keys, or nothing when a problem was noted. */
export function jsonRows(text: string, problems: Problems): Iterator<Row, undefined> | undefined {
  try {
    return rowsFrom(text, JSON.parse(text));
  } catch (error) {
    const cause = causeOf(error);
    const position = /position (\d+)/.exec(cause)?.[1];
    const line = position === undefined ? undefined : text.slice(0, Number(position)).split('\n').length;
    problems.add(
      `the file is not valid JSON: ${printable(cause.replace(/ in JSON at .*| is not valid JSON$/, ''))}`,
      line,
    );
    return undefined;
  }
}
