import type { ChosenColumns } from './options';
import { quoted, type Problems } from './problems';
import type { Enemy, Hero } from './stats';
import { ENEMY_STATS, formOf, HERO_STATS } from './table/layout';
import { readTable } from './table/table';

/** An enemy's cell in the `Prize` column, trimmed and unchecked. */
export interface PrizeCell {
  readonly text: string;
  readonly line: number;
}

interface FighterTable {
  /** The cells of its header, if it has one. */
  readonly headings: readonly string[];
}

export interface HeroTable extends FighterTable {
  readonly hero: Hero;
}

export interface EnemyTable extends FighterTable {
  /** In file order. */
  readonly enemies: Enemy[];
  /** For each column of prizes, a cell for each enemy. */
  readonly prizes: PrizeCell[][];
}

/** The hero of a hero file, or nothing when a problem was noted. */
export function parseHero(
  text: string,
  problems: Problems,
  chosen: ChosenColumns = {},
): HeroTable | undefined {
  let hero: Hero | undefined;
  const layout = readTable(text, { stats: HERO_STATS, chosen }, problems, ({ name, stats }, { line }) => {
    const [hp = 0, atk = 0, def = 0, med = 0] = stats;
    if (hero) problems.add(`two heroes, ${quoted(hero.name)} and ${quoted(name)}; a hero file has one`, line);
    else hero = { name, hp, atk, def, med };
  });
  if (!hero && !problems.found)
    problems.add(`the file has no hero; it needs one line of ${formOf(HERO_STATS)}`);
  return problems.found || !hero ? undefined : { hero, headings: layout?.header?.cells ?? [] };
}

/** The enemies of an enemies file, or nothing when a problem was noted. */
export function parseEnemies(
  text: string,
  problems: Problems,
  chosen: ChosenColumns = {},
): EnemyTable | undefined {
  const enemies: Enemy[] = [];
  const prizes: PrizeCell[][] = [];
  const layout = readTable(
    text,
    { stats: ENEMY_STATS, chosen },
    problems,
    (fighter, row, { prizeColumns }) => {
      const [hp = 0, atk = 0, def = 0] = fighter.stats;
      enemies.push({ name: fighter.name, hp, atk, def });
      prizeColumns.forEach((column, index) =>
        (prizes[index] ??= []).push({ text: row.cells[column]?.trim() ?? '', line: row.line }),
      );
    },
  );
  if (enemies.length === 0 && !problems.found) {
    problems.add(`the file has no enemies; it needs a line of ${formOf(ENEMY_STATS)} for each`);
  }
  return problems.found ? undefined : { enemies, prizes, headings: layout?.header?.cells ?? [] };
}
