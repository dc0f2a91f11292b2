import type { NewGame } from '../../engine/new-game';
import type { Floor } from './rules/floors';
import { HERO_NAMES, HEROES, type HeroName } from './rules/heroes';
import { LEVEL_TERMS, LEVELS, type Level } from './rules/levels';
import type { DescentTypes } from './schema';
import type { DescentJob } from './worker';

/**
 * The first character of the codes of each balance so far, the present one last. Any change to what a seed deals adds
 * a character that begins no other game's codes.
 */
const BALANCES = 'D';

export interface NewDescent extends NewGame<DescentTypes> {
  readonly hero: HeroName;
}

function codePrefix(hero: HeroName, level: Level): string {
  const kind = HERO_NAMES.indexOf(hero) * LEVELS.length + LEVELS.indexOf(level);
  return BALANCES.slice(-1) + kind.toString(32).toUpperCase();
}

export function retiredCode(prefix: string, balances = BALANCES): string | undefined {
  return balances.slice(0, -1).includes(prefix.charAt(0))
    ? 'is a descent from before the balance changed, and its floors can no longer be dealt. Its saves and replays still open'
    : undefined;
}

export function newDescent(player: string, heroName: HeroName, level: Level): NewDescent {
  const { hero, charms } = HEROES[heroName];
  const { lives } = LEVEL_TERMS[level];
  return {
    game: 'descent',
    hero: heroName,
    codePrefix: codePrefix(heroName, level),
    job: (seed): DescentJob => ({ hero: heroName, seed }),
    setup: (_seed, floors) => ({
      player,
      level,
      heroName,
      hero,
      charms,
      lives,
      floors: floors as readonly Floor[],
    }),
  };
}
