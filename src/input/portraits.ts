import { cleanName, isName } from '../text/name';
import { noSuchFighter } from './art-names';
import { LineCursor, startsWithHash } from './lines';
import { MAX_PROBLEMS, quoted, type Problems } from './problems';

export const PORTRAIT_ROWS = 4;
export const PORTRAIT_COLUMNS = 9;

export interface Portrait {
  name: string;
  art: string[];
}

function keyOf(name: string): string {
  return name.normalize().toLowerCase();
}

function bracketed(line: string): string | undefined {
  if (!line.startsWith('[') || !line.endsWith(']')) return undefined;
  const name = cleanName(line.slice(1, -1));
  return isName(name) ? name : undefined;
}

/** Art may have rows like `[oo]`. So a name from outside the cast is a heading only where art could not be. */
function couldBeArt(line: string, portrait: Portrait | undefined, afterGap: boolean): boolean {
  if (!portrait || line.length > PORTRAIT_COLUMNS) return false;
  const { length } = portrait.art;
  return length === 0 || (!afterGap && length < PORTRAIT_ROWS) || !/\p{Letter}/u.test(line);
}

function artProblem(row: string, { name, art }: Portrait): string | undefined {
  const whose = `the portrait of ${quoted(name)}`;
  if (art.length > PORTRAIT_ROWS) return `${whose} has more than ${PORTRAIT_ROWS} rows`;
  if (row.includes('\t')) return `${whose} has a tab; use spaces`;
  const nonAscii = /[^ -~]/u.exec(row)?.[0];
  if (nonAscii) return `${whose} must be drawn in printable ASCII, not ${quoted(nonAscii)}`;
  if (row.length <= PORTRAIT_COLUMNS) return undefined;
  return `${whose} must be at most ${PORTRAIT_COLUMNS} columns wide, not ${row.length}`;
}

/** The portraits of the cast, under the names as the cast spells them. Portraits of others are left out, with a warning. */
export function parsePortraits(text: string, names: readonly string[], problems: Problems): Portrait[] {
  const cast = new Map(names.map((name) => [keyOf(name), name]));
  const portraits = new Map<string, Portrait>();
  const cursor = new LineCursor(text);
  let portrait: Portrait | undefined;
  let gap = 0;
  while (!problems.full && cursor.advance()) {
    const line = cursor.text.trimEnd();
    if (line === '') {
      gap++;
      continue;
    }
    const heading = bracketed(line);
    const member = heading && cast.get(keyOf(heading));
    if (heading && (member || !couldBeArt(line, portrait, gap > 0))) {
      portrait = { name: member ?? heading, art: [] };
      if (member && portraits.has(member))
        problems.add(`a second portrait of ${quoted(member)}`, cursor.number);
      if (member) portraits.set(member, portrait);
      else if (problems.warnings.length < MAX_PROBLEMS)
        problems.warn(noSuchFighter(heading, names), cursor.number);
    } else if (!portrait) {
      if (!startsWithHash(line)) problems.add(`expected a [Name] line, not ${quoted(line)}`, cursor.number);
    } else if (portrait.art.length <= PORTRAIT_ROWS) {
      const blankRows = portrait.art.length === 0 ? 0 : Math.min(gap, PORTRAIT_ROWS);
      portrait.art.push(...new Array<string>(blankRows).fill(''), line);
      const problem = artProblem(line, portrait);
      if (problem) problems.add(problem, cursor.number);
    }
    gap = 0;
  }
  return [...portraits.values()].filter(({ art }) => art.length > 0);
}
