import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { InputError } from '../text/errors';
import { keyOfFile } from './art-names';
import { parseEnemies, parseHero, type WrittenCell } from './fighters';
import { readText } from './file';
import { ENEMIES_FILE, HERO_FILE } from './folder';
import type { ChosenColumns, ReadOptions } from './options';
import { MAX_PROBLEMS, Problems, quoted, shownPath } from './problems';
import type { Cast } from './stats';
import { columnsCalled } from './table/columns';
import { listedCells } from './table/layout';

/** The prizes or traits as the enemies file has them. A game that uses them checks them; the others never look. */
export interface WrittenColumns {
  readonly file: string;
  /** Most files have no such column, or one. Each has a cell for each enemy, in file order. */
  readonly columns: readonly (readonly WrittenCell[])[];
}

export interface CastReading {
  readonly cast: Cast;
  readonly prizes: WrittenColumns;
  readonly traits: WrittenColumns;
  readonly warnings: readonly string[];
}

function areSwapped(heroText: string, enemiesText: string, columns: ChosenColumns): boolean {
  return (
    !!parseHero(enemiesText, new Problems(''), columns) && !!parseEnemies(heroText, new Problems(''), columns)
  );
}

/** The problems of both files. Each gets at least half of the room, if it needs it. */
function bothReported(hero: Problems, enemies: Problems): InputError {
  const heroShare = Math.max(MAX_PROBLEMS / 2, MAX_PROBLEMS - enemies.messages.length);
  const messages = [...hero.messages.slice(0, heroShare), ...enemies.messages];
  // A wrong encoding may be why a heading is unknown.
  const doubts = [hero, enemies].flatMap(({ found, warnings }) => (found ? warnings : []));
  return new InputError([...messages, ...doubts].slice(0, MAX_PROBLEMS).join('\n'));
}

/** Either file may lack a heading that `--columns` names, but not both: that is a slip of the pen. */
function checkChosen(chosen: ChosenColumns, headings: readonly string[], problems: Problems): void {
  const filled = headings.filter((heading) => heading.trim() !== '');
  const found = filled.length > 0 ? `they have ${listedCells([...new Set(filled)])}` : 'they have no headers';
  for (const [field, heading] of Object.entries(chosen)) {
    if (columnsCalled(filled, heading).length === 0)
      problems.add(`--columns names ${quoted(heading)} for ${field}, but neither file has it; ${found}`);
  }
}

export async function readCast(
  heroPath: string,
  enemiesPath: string,
  { encoding, columns = {} }: ReadOptions = {},
): Promise<CastReading> {
  const heroProblems = new Problems(heroPath);
  const enemiesProblems = new Problems(enemiesPath);
  const [heroText, enemiesText] = await Promise.all([
    readText(heroPath, 'hero file', heroProblems, { encoding }),
    readText(enemiesPath, 'enemies file', enemiesProblems, { encoding }),
  ]);
  const hero = heroText === undefined ? undefined : parseHero(heroText, heroProblems, columns);
  const enemies = enemiesText === undefined ? undefined : parseEnemies(enemiesText, enemiesProblems, columns);
  if (hero && enemies) {
    checkChosen(
      columns,
      [enemies, hero].flatMap(({ layout }) => layout.header?.cells ?? []),
      enemiesProblems,
    );
    if (enemiesProblems.found) throw enemiesProblems.toError();
    return {
      cast: { hero: hero.hero, enemies: enemies.enemies },
      prizes: { file: enemiesPath, columns: enemies.prizes },
      traits: { file: enemiesPath, columns: enemies.traits },
      warnings: [...heroProblems.warnings, ...enemiesProblems.warnings],
    };
  }
  if (!hero && heroText && enemiesText && areSwapped(heroText, enemiesText, columns)) {
    throw new InputError(
      `${shownPath(heroPath)}: the files are swapped: this one holds enemies and ${shownPath(enemiesPath)} holds a hero; give the hero file first`,
    );
  }
  throw bothReported(heroProblems, enemiesProblems);
}

/** Spreadsheets save `enemies.csv`, and Windows, which hides extensions, `hero.txt.txt`. */
async function misnamedIn(folder: string): Promise<string[]> {
  const files = await readdir(folder).catch((): string[] => []);
  return [HERO_FILE, ENEMIES_FILE].flatMap((wanted) => {
    const near = files.find(
      (file) => file.toLowerCase().startsWith(`${parse(wanted).name}.`) && !keyOfFile(file),
    );
    return near && !existsSync(join(folder, wanted))
      ? [`${shownPath(join(folder, near))}: to use this file, rename it to ${wanted}`]
      : [];
  });
}

/** Reads a campaign's folder, or a hero file and an enemies file. */
export async function readFighters(
  [first = '', second]: readonly string[],
  options?: ReadOptions,
): Promise<CastReading> {
  if (second !== undefined) return readCast(first, second, options);
  try {
    return await readCast(join(first, HERO_FILE), join(first, ENEMIES_FILE), options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError([error.message, ...(await misnamedIn(first))].join('\n'));
  }
}
