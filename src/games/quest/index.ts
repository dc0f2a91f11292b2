import { DAY_OPTION } from '../../engine/daily/days';
import { BOARD_OPTION } from '../common/board/option';
import type { GameEntry } from '../entry';

export const quest: GameEntry = {
  name: 'quest',
  asks: { of: 'mixed', minutes: 10 },
  definition: async () => (await import('./definition')).quest,
  menu: async (front) => (await import('./menu')).questMenu(front),
  screens: async () => (await import('./view')).screens,
  worker: async () => (await import('./worker')).createWorker(),
  command: {
    about: 'walk the board with a hero, and beat par',
    mainExample: 'quest --daily',
    examples: ['quest', 'quest --daily', 'quest --auto --delay 0.1'],
    options: [{ flags: '--daily', about: "play today's daily quest" }, DAY_OPTION, BOARD_OPTION],
    run: async (args, context) => (await import('./command')).play(args, context),
  },
  odds: {
    files: ['BOARD'],
    example: 'board.txt --json',
    run: async (files, context) => (await import('./odds')).odds(files, context),
  },
};
