import { oneOf, wholeArgument, type OptionSpec } from '../../input/arguments';
import { InputError } from '../../text/errors';
import { listed } from '../../text/format';
import { BOARD_OPTION } from '../common/board/option';
import type { GameEntry } from '../entry';
import { CROWD_SIZES, DIFFICULTIES } from './rules/difficulty';

const DIFFICULTY_OPTION: OptionSpec = {
  flags: '--difficulty <LEVEL>',
  about: listed(DIFFICULTIES, 'or'),
  parse: (flag, text) => oneOf(flag, text, DIFFICULTIES),
};

export const race: GameEntry = {
  name: 'race',
  asks: { of: 'luck', minutes: 5 },
  definition: async () => (await import('./definition')).race,
  menu: async (front) => (await import('./menu')).raceMenu(front),
  screens: async () => (await import('./view')).screens,
  worker: async (timeLimit) => (await import('./worker')).createWorker(timeLimit),
  command: {
    about: 'race the computer or a friend to the exit',
    mainExample: 'race --difficulty advanced',
    examples: ['race --difficulty beginner --name Alice', 'race --players 2', 'race --seed tea --json'],
    options: [
      DIFFICULTY_OPTION,
      {
        flags: '--players <N>',
        about: '1 against the computer, 2 on one keyboard, or 3 to 8 in a Caucus race',
        parse: (flag, text) => wholeArgument(flag, text, 1, Math.max(...CROWD_SIZES)),
      },
      BOARD_OPTION,
    ],
    run: async (args, context) => (await import('./command')).play(args, context),
  },
  odds: {
    files: ['BOARD'],
    example: 'board.txt',
    run: async (files, context) => (await import('./odds')).odds(files, context),
  },
  simulate: {
    files: ['BOARD'],
    optional: true,
    example: '--difficulty advanced --games 1000',
    options: [DIFFICULTY_OPTION],
    check(files, { options }) {
      if ('difficulty' in options && files.length > 0)
        throw new InputError('--difficulty is for random race boards, and takes no file');
    },
    run: async (files, context) => (await import('./odds')).simulate(files, context),
  },
};
