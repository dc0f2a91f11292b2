import { InputError } from '../text/errors';
import { parseEnemies, parseHero } from './fighters';
import { readText } from './file';
import { MAX_PROBLEMS, Problems, shownPath } from './problems';
import type { Cast } from './stats';

function areSwapped(heroText: string, enemiesText: string): boolean {
  return !!parseHero(enemiesText, new Problems('')) && !!parseEnemies(heroText, new Problems(''));
}

/** The problems of both files. Each gets at least half of the room, if it needs it. */
function bothReported(hero: Problems, enemies: Problems): InputError {
  const heroShare = Math.max(MAX_PROBLEMS / 2, MAX_PROBLEMS - enemies.messages.length);
  const messages = [...hero.messages.slice(0, heroShare), ...enemies.messages];
  return new InputError(messages.slice(0, MAX_PROBLEMS).join('\n'));
}

export async function readCast(heroPath: string, enemiesPath: string): Promise<Cast> {
  const heroProblems = new Problems(heroPath);
  const enemiesProblems = new Problems(enemiesPath);
  const [heroText, enemiesText] = await Promise.all([
    readText(heroPath, 'hero file', heroProblems),
    readText(enemiesPath, 'enemies file', enemiesProblems),
  ]);
  const hero = heroText === undefined ? undefined : parseHero(heroText, heroProblems);
  const enemies = enemiesText === undefined ? undefined : parseEnemies(enemiesText, enemiesProblems);
  if (hero && enemies) return { hero, enemies };
  if (!hero && heroText && enemiesText && areSwapped(heroText, enemiesText)) {
    throw new InputError(
      `${shownPath(heroPath)}: the files are swapped: this one holds enemies and ${shownPath(enemiesPath)} holds a hero; give the hero file first`,
    );
  }
  throw bothReported(heroProblems, enemiesProblems);
}
