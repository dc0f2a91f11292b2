import type { ChosenColumns } from './options';
import { quoted, type Problems } from './problems';
import type { Enemy, Hero } from './stats';
import { ENEMY_STATS, formOf, HERO_STATS, type Layout } from './table/layout';
import { readRows } from './table/readings';
import { readTable } from './table/table';
import { countWithoutTotal } from './totals';

/** An enemy's cell in the `Prize` column, trimmed and unchecked. */
export interface PrizeCell {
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
  /** For each column of prizes, a cell for each enemy. */
  readonly prizes: PrizeCell[][];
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

/** The enemies of an enemies file, or nothing when a problem was noted. */
export function parseEnemies(
  text: string,
  problems: Problems,
  chosen: ChosenColumns = {},
): EnemyTable | undefined {
  return readRows(text, problems, (rows) => {
    const enemies: Enemy[] = [];
    const lines: number[] = [];
    const prizes: PrizeCell[][] = [];
    const layout = readTable(
      rows,
      { stats: ENEMY_STATS, chosen },
      problems,
      (fighter, row, { prizeColumns }) => {
        const [hp = 0, atk = 0, def = 0] = fighter.stats;
        enemies.push({ name: fighter.name, hp, atk, def });
        lines.push(row.line);
        prizeColumns.forEach((column, index) =>
          (prizes[index] ??= []).push({ text: row.cells[column]?.trim() ?? '', line: row.line }),
        );
      },
    );
    if (enemies.length === 0 && !problems.found)
      problems.add(`the file has no enemies; it needs a line of ${formOf(ENEMY_STATS)} for each`);
    if (problems.found || !layout) return undefined;
    const count = countWithoutTotal(enemies, lines, problems);
    return { enemies: enemies.slice(0, count), prizes: prizes.map((cells) => cells.slice(0, count)), layout };
  });
}
