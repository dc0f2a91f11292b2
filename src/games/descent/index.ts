import { oneOf } from '../../input/arguments';
import { listed } from '../../text/format';
import type { GameEntry } from '../entry';
import { HERO_NAMES } from './rules/heroes';
import { LEVELS } from './rules/levels';

export const descent: GameEntry = {
  name: 'descent',
  asks: { of: 'mixed', minutes: 20 },
  definition: async () => (await import('./definition')).descent,
  menu: async (front) => (await import('./menu')).descentMenu(front),
  screens: async () => (await import('./view')).screens,
  worker: async () => (await import('./worker')).createWorker(),
  command: {
    about: 'six floors of plans, charms and dice that count',
    mainExample: 'descent',
    details: ["A descent's seed and code hold only until the game's balance changes."],
    examples: [
      'descent',
      'descent --hero rabbit --difficulty advanced',
      'descent --seed tea --auto',
      'descent --seed tea --json',
    ],
    options: [
      {
        flags: '--difficulty <LEVEL>',
        about: `${listed(LEVELS, 'or')} (default: beginner)`,
        parse: (flag, text) => oneOf(flag, text, LEVELS),
      },
      {
        flags: '--hero <HERO>',
        about: `${listed(HERO_NAMES, 'or')} (default: alice)`,
        parse: (flag, text) => oneOf(flag, text, HERO_NAMES),
      },
    ],
    run: async (args, context) => (await import('./command')).play(args, context),
  },
};
