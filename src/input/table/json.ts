import { causeOf } from '../../text/errors';
import { printable } from '../../text/printable';
import { LineCursor } from '../lines';
import { headingOf } from './columns';
import type { Row } from './rows';

/** `JSON.parse` tells no lines, and sorts keys that are numbers, so every object gets its offset under this key. */
const OFFSET = '\0';
type Entry = Record<string, unknown> & { [OFFSET]: number };

const LIMITS = { sampledEntries: 100, headings: 500, depth: 5, listItems: 10 };
const NO_ENTRY = 'expected an object such as {"name": "Dodo", "hp": 7, "atk": 4, "def": 1}';

// No JSON string holds a line end, so this cannot match inside one.
const COMMENT_OR_FENCE = /^[ \t]*(\/\/|#|```).*/gm;
const STRING = /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"/.source;
const STRING_OR_LAST_COMMA = new RegExp(`(${STRING})|,(?=\\s*[\\]}])`, 'g');
const STRING_OR_OBJECT = new RegExp(`${STRING}|(\\{)(\\s*\\})?`, 'g');
const STARTS_AS_JSON = /^\s*(\[\s*(null|\{)|\{\s*")/;

function withOffsets(json: string): string {
  return json.replace(STRING_OR_OBJECT, (token, opens: unknown, empty: unknown, offset: number) =>
    opens ? `{${JSON.stringify(OFFSET)}:${offset}${empty ? '}' : ','}` : token,
  );
}

function isEntry(value: unknown): value is Entry {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function membersOf(value: unknown): [key: string, value: unknown][] {
  if (Array.isArray(value)) return Object.entries(value.slice(0, LIMITS.listItems));
  return isEntry(value) ? Object.entries(value).filter(([key]) => key !== OFFSET) : [];
}

/** An entry's cells under their headings, which are paths such as `stats.hp` and `armor.0.value`. */
function cellsOf(value: unknown, depth = LIMITS.depth, path = ''): [heading: string, cell: string][] {
  return (depth > 0 ? membersOf(value) : []).flatMap(([key, held]): [string, string][] =>
    typeof held === 'object' && held !== null
      ? cellsOf(held, depth - 1, `${path}${key}.`)
      : [[path + key, String(held ?? '')]],
  );
}

/** RPG Maker gives the stats as a list, and no name to a slot that is not in use. */
function fromRpgMaker(entry: unknown): unknown[] {
  if (!isEntry(entry) || !Array.isArray(entry.params)) return [entry];
  const [hp, mp, atk, def] = entry.params as unknown[];
  return entry.name === '' ? [] : [{ ...entry, params: { hp, mp, atk, def } }];
}

/** The entries of a list, or of an object that holds like objects by their ids or names. */
function listIn(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) {
    const entries: unknown[] = value.filter((entry) => entry !== null);
    return value[0] === null ? entries.flatMap(fromRpgMaker) : entries;
  }
  const members = membersOf(value);
  const entries = members.flatMap(([key, held]) => (isEntry(held) ? { key, ...held } : []));
  const areAlike = membersOf(members[0]?.[1]).some(([key]) => key in (entries.at(-1) ?? {}));
  if (!areAlike || entries.length < members.length) return undefined;
  return entries.sort((a, b) => a[OFFSET] - b[OFFSET]);
}

/** The fighters: a list, the one list of fighters under some key, or one fighter alone. */
function entriesOf(value: unknown): unknown[] {
  const known = (entry: unknown, depth?: number): number =>
    cellsOf(entry, depth).filter(([heading]) => headingOf(heading)).length;
  const own = listIn(value) ?? [value];
  if (Array.isArray(value) || own.length > 1 || known(value, 1) > 1) return own;
  const lists = membersOf(value).map(([, held]) => listIn(held) ?? []);
  // A fighter with nested stats may carry a list of other things.
  const [list, another] = lists.filter(([first]) => isEntry(first) && (known(first) > 2 || known(value) < 2));
  return list && !another ? list : own;
}

function rowAt(cursor: LineCursor, offset: number, cells: string[], fault?: string): Row {
  while (cursor.end < offset && cursor.advance());
  return { line: cursor.number, cells, text: JSON.stringify(cells), delimiter: '\t', fault };
}

function* rowsFrom(json: string): Generator<Row, undefined> {
  const entries = entriesOf(JSON.parse(withOffsets(json)));
  const sample = new Map(
    entries.slice(0, LIMITS.sampledEntries).flatMap((entry) => (isEntry(entry) ? cellsOf(entry) : [])),
  );
  const headings = [...sample.keys()].slice(0, LIMITS.headings);
  const cursor = new LineCursor(json);
  for (const [index, entry] of entries.entries()) {
    const offset = isEntry(entry) ? entry[OFFSET] : 0;
    if (index === 0 && headings.length > 0) yield { ...rowAt(cursor, offset, headings), isHeader: true };
    const byHeading = new Map(cellsOf(entry));
    const cells = headings.map((heading) => byHeading.get(heading) ?? '');
    yield rowAt(cursor, offset, cells, cells.some(Boolean) ? undefined : NO_ENTRY);
  }
}

/** JSON as a table whose headings are its keys. Broken JSON is one faulty row, and other text gives nothing. */
export function jsonRows(text: string): Iterator<Row, undefined> | undefined {
  const bare = text.replace(COMMENT_OR_FENCE, '');
  const json = STARTS_AS_JSON.test(bare) ? bare.replace(STRING_OR_LAST_COMMA, '$1') : bare;
  try {
    JSON.parse(json);
    return rowsFrom(json);
  } catch (error) {
    if (!STARTS_AS_JSON.test(json)) return undefined;
    const cause = printable(causeOf(error).replace(/ (in JSON )?at position .*| is not valid JSON$/, ''));
    const offset = Number(/position (\d+)/.exec(causeOf(error))?.[1] ?? -1);
    return [rowAt(new LineCursor(json), offset, [], `the file is not valid JSON: ${cause}`)].values();
  }
}
