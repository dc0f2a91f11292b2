import { FIGHTER_FILES } from '../common/fight/files';
import type { GameEntry } from '../entry';
import { WORKSHOP } from './workshop/spec';

export const battle: GameEntry = {
  name: 'battle',
  asks: { of: 'luck', minutes: 2 },
  definition: async () => (await import('./definition')).battle,
  menu: async (front) => (await import('./menu')).battleMenu(front),
  screens: async () => (await import('./view')).screens,
  worker: async (timeLimit) => (await import('./worker')).createWorker(timeLimit),
  tool: WORKSHOP,
  fromCampaign: {
    key: 'w',
    label: 'watch it',
    newGame: async (campaign, { name }) => (await import('./definition')).newBattle(campaign, name),
  },
  command: {
    about: 'watch a hero fight a list of enemies',
    usage: '[HERO ENEMIES [DELAY]]',
    mainExample: 'hero.txt enemies.txt 0.5',
    examples: ['battle', 'battle hero.txt enemies.txt 0.5'],
    withoutName: { args: [...FIGHTER_FILES, 'DELAY'], about: 'two files and a delay' },
    run: async (args, context) => (await import('./command')).play(args, context),
  },
  odds: {
    files: FIGHTER_FILES,
    orFolder: true,
    example: 'hero.txt enemies.txt',
    run: async (files, context) => (await import('./odds')).odds(files, context),
  },
  simulate: {
    files: FIGHTER_FILES,
    orFolder: true,
    example: 'hero.txt enemies.txt --games 100000',
    run: async (files, context) => (await import('./odds')).simulate(files, context),
  },
};
