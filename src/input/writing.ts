import { join } from 'node:path';
import { parseEnemies, parseHero } from './fighters';
import { readText } from './file';
import { ENEMIES_FILE, HERO_FILE } from './folder';
import { LineCursor } from './lines';
import { Problems } from './problems';
import type { Enemy, Hero } from './stats';
import type { Layout } from './table/layout';

/** An enemy with the cells that only some games read. An empty cell is none. */
export interface WrittenEnemy extends Enemy {
  readonly prize: string;
  readonly trait: string;
  /** Its cell in each further `Trait` column, such as another game's. */
  readonly otherTraits: readonly string[];
}

function cellOf(text: string): string {
  return /[,;|"\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function heroText({ hp, atk, def, med, name }: Hero): string {
  return `${hp},${atk},${def},${med},${cellOf(name)}\n`;
}

/** The enemies are in file order. Only prizes and traits need a header. */
export function enemiesText(enemies: readonly WrittenEnemy[]): string {
  const others = enemies.reduce((most, { otherTraits }) => Math.max(most, otherTraits.length), 0);
  const extras = [
    { heading: 'Prize', cells: enemies.map(({ prize }) => prize) },
    { heading: 'Trait', cells: enemies.map(({ trait }) => trait) },
    ...Array.from({ length: others }, (_, column) => ({
      heading: 'Trait',
      cells: enemies.map(({ otherTraits }) => otherTraits[column] ?? ''),
    })),
  ].filter(({ cells }) => cells.some(Boolean));
  const rows = enemies.map(({ hp, atk, def, name }, row) => [
    hp,
    atk,
    def,
    ...extras.map(({ cells }) => cellOf(cells[row]!)),
    cellOf(name),
  ]);
  if (extras.length > 0) rows.unshift(['HP', 'ATK', 'DEF', ...extras.map(({ heading }) => heading), 'Name']);
  return rows.map((cells) => `${cells.join()}\n`).join('');
}

function filledLines(text: string): number {
  const cursor = new LineCursor(text);
  let lines = 0;
  while (cursor.advanceToContent()) lines++;
  return lines;
}

/** `kept` counts the columns that are written besides the stats and the name. */
type Table = { layout: Layout; rows: number; kept: number } | undefined;

async function lossIn(
  folder: string,
  file: string,
  parse: (text: string, problems: Problems) => Table,
): Promise<string | undefined> {
  const problems = new Problems(file);
  const text = await readText(join(folder, file), file, problems);
  if (problems.warnings.length > 0) return `${file} is not UTF-8`;
  const table = text === undefined ? undefined : parse(text, problems);
  if (text === undefined || !table) return `${file} cannot be read as it stands`;
  const { header, stats } = table.layout;
  if (header && header.cells.length > stats.length + 1 + table.kept) return `${file} has other columns`;
  return filledLines(text) === table.rows + (header ? 1 : 0)
    ? undefined
    : `${file} has comments or other text`;
}

/** What writing a folder's fighters anew would lose, if anything. */
export async function lossFromRewriting(folder: string): Promise<string | undefined> {
  const hero = await lossIn(folder, HERO_FILE, (text, problems) => {
    const table = parseHero(text, problems);
    return table && { layout: table.layout, rows: 1, kept: 0 };
  });
  return (
    hero ??
    lossIn(folder, ENEMIES_FILE, (text, problems) => {
      const table = parseEnemies(text, problems);
      if (!table) return undefined;
      const { layout, enemies, prizes, traits } = table;
      return { layout, rows: enemies.length, kept: Math.min(1, prizes.length) + traits.length };
    })
  );
}
