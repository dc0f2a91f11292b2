import { quoted, type Problems } from './problems';
import type { Enemy, Hero } from './stats';
import { ENEMY_STATS, formOf, HERO_STATS } from './table/layout';
import { readTable } from './table/table';

/** The hero of a hero file, or nothing when a problem was noted. */
export function parseHero(text: string, problems: Problems): Hero | undefined {
  let hero: Hero | undefined;
  readTable(text, HERO_STATS, problems, ({ name, stats: [hp = 0, atk = 0, def = 0, med = 0] }, line) => {
    if (hero) problems.add(`two heroes, ${quoted(hero.name)} and ${quoted(name)}; a hero file has one`, line);
    else hero = { name, hp, atk, def, med };
  });
  if (!hero && !problems.found)
    problems.add(`the file has no hero; it needs one line of ${formOf(HERO_STATS)}`);
  return problems.found ? undefined : hero;
}

/** The enemies of an enemies file in file order, or nothing when a problem was noted. */
export function parseEnemies(text: string, problems: Problems): Enemy[] | undefined {
  const enemies: Enemy[] = [];
  readTable(text, ENEMY_STATS, problems, ({ name, stats: [hp = 0, atk = 0, def = 0] }) => {
    enemies.push({ name, hp, atk, def });
  });
  if (enemies.length === 0 && !problems.found) {
    problems.add(`the file has no enemies; it needs a line of ${formOf(ENEMY_STATS)} for each`);
  }
  return problems.found ? undefined : enemies;
}
