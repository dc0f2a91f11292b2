import type { Enemy, Hero } from '../games/fight';
import { quoted, type Problems } from './problems';
import { readFighter } from './table/fighter';
import { ENEMY, formOf, HERO } from './table/layout';
import { entriesOf } from './table/table';

/** The hero of a hero file, or nothing when a problem was noted. */
export function parseHero(text: string, problems: Problems): Hero | undefined {
  let hero: Hero | undefined;
  for (const { row, layout } of entriesOf(text, HERO, problems)) {
    const fighter = readFighter(row, layout, problems);
    if (!fighter) continue;
    const [hp = 0, atk = 0, def = 0, med = 0] = fighter.stats;
    if (!hero) hero = { name: fighter.name, hp, atk, def, med };
    else
      problems.add(
        `two heroes, ${quoted(hero.name)} and ${quoted(fighter.name)}; a hero file has one`,
        row.line,
      );
  }
  if (!hero && !problems.found) problems.add(`the file has no hero; it needs one line of ${formOf(HERO)}`);
  return problems.found ? undefined : hero;
}

/** The enemies of an enemies file in file order, or nothing when a problem was noted. */
export function parseEnemies(text: string, problems: Problems): Enemy[] | undefined {
  const enemies: Enemy[] = [];
  for (const { row, layout } of entriesOf(text, ENEMY, problems)) {
    const fighter = readFighter(row, layout, problems);
    if (!fighter) continue;
    const [hp = 0, atk = 0, def = 0] = fighter.stats;
    enemies.push({ name: fighter.name, hp, atk, def });
  }
  if (enemies.length === 0 && !problems.found) {
    problems.add(`the file has no enemies; it needs a line of ${formOf(ENEMY)} for each`);
  }
  return problems.found ? undefined : enemies;
}
