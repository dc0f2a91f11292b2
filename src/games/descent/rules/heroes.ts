import type { Hero } from '../../../input/stats';

export const HERO_NAMES = ['alice', 'rabbit', 'hatter', 'knight'] as const;
export type HeroName = (typeof HERO_NAMES)[number];

/** `hero` is before any charm, and `charms` are their own. The menu offers them once a descent has cleared `opensAfter` floors. */
export const HEROES = {
  alice: { hero: hero('Alice', 40, 7, 4), charms: [], opensAfter: 0 },
  rabbit: { hero: hero('White Rabbit', 32, 8, 4), charms: ['watch'], opensAfter: 2 },
  hatter: { hero: hero('Mad Hatter', 44, 6, 3), charms: ['hat'], opensAfter: 4 },
  knight: { hero: hero('White Knight', 36, 6, 6), charms: ['crown'], opensAfter: 6 },
} as const;

function hero(name: string, hp: number, atk: number, def: number): Hero {
  return { name, hp, atk, def, med: 0 };
}
