import type { ChosenColumns } from './options';
import { quoted, type Problems } from './problems';
import type { Enemy, Hero } from './stats';
import { ENEMY_STATS, formOf, HERO_STATS, type Layout } from './table/layout';
import { readRows } from './table/readings';
import type { Row } from './table/rows';
import { readTable } from './table/table';
import { countWithoutTotal } from './totals';

/** A value that only some games read, such as an enemy's prize. Trimmed and unchecked. */
export interface WrittenCell {
  readonly text: string;
  readonly line: number;
}

export interface HeroTable {
  readonly hero: Hero;
  readonly layout: Layout;
}

export interface EnemyTable {
  /** In file order. */
  readonly enemies: Enemy[];
  /** For each column of prizes or of traits, a cell for each enemy. */
  readonly prizes: WrittenCell[][];
  readonly traits: WrittenCell[][];
  readonly layout: Layout;
}

/** The hero of a hero file, or nothing when a problem was noted. */
export function parseHero(
  text: string,
  problems: Problems,
  chosen: ChosenColumns = {},
): HeroTable | undefined {
  return readRows(text, problems, (rows) => {
    let hero: Hero | undefined;
    const layout = readTable(rows, { stats: HERO_STATS, chosen }, problems, ({ name, stats }, { line }) => {
      const [hp = 0, atk = 0, def = 0, med = 0] = stats;
      if (hero)
        problems.add(`two heroes, ${quoted(hero.name)} and ${quoted(name)}; a hero file has one`, line);
      else hero = { name, hp, atk, def, med };
    });
    if (!hero && !problems.found)
      problems.add(`the file has no hero; it needs one line of ${formOf(HERO_STATS)}`);
    return problems.found || !hero || !layout ? undefined : { hero, layout };
  });
}

function keepCells(kept: WrittenCell[][], { cells, line }: Row, columns: readonly number[]): void {
  columns.forEach((column, index) => (kept[index] ??= []).push({ text: cells[column]?.trim() ?? '', line }));
}

/** The enemies of an enemies file, or nothing when a problem was noted. */
export function parseEnemies(
  text: string,
  problems: Problems,
  chosen: ChosenColumns = {},
): EnemyTable | undefined {
  return readRows(text, problems, (rows) => {
    const enemies: Enemy[] = [];
    const lines: number[] = [];
    const prizes: WrittenCell[][] = [];
    const traits: WrittenCell[][] = [];
    const layout = readTable(
      rows,
      { stats: ENEMY_STATS, chosen },
      problems,
      (fighter, row, { prizeColumns, traitColumns }) => {
        const [hp = 0, atk = 0, def = 0] = fighter.stats;
        enemies.push({ name: fighter.name, hp, atk, def });
        lines.push(row.line);
        keepCells(prizes, row, prizeColumns);
        keepCells(traits, row, traitColumns);
      },
    );
    if (enemies.length === 0 && !problems.found)
      problems.add(`the file has no enemies; it needs a line of ${formOf(ENEMY_STATS)} for each`);
    if (problems.found || !layout) return undefined;
    const count = countWithoutTotal(enemies, lines, problems);
    const counted = <T>(rows: T[]): T[] => rows.slice(0, count);
    return { enemies: counted(enemies), prizes: prizes.map(counted), traits: traits.map(counted), layout };
  });
}
