import { DAY_OPTION } from '../../engine/daily/days';
import { oneOf, refuse, wholeArgument, type OptionSpec } from '../../input/arguments';
import { listed } from '../../text/format';
import { FIGHTER_FILES } from '../common/fight/files';
import { MAX_LIMIT, parsePlan } from '../common/puzzle/typed-plan';
import type { GameEntry } from '../entry';
import { KINDS, LEVELS } from './rules/levels';
import { dailyKind } from './week';

const LIMIT_OPTION: OptionSpec = {
  flags: '--limit <N>',
  about: "the most guards in a plan for a gauntlet from files (default: about.txt's, or 5)",
  parse: (flag, text) => wholeArgument(flag, text, 1, MAX_LIMIT),
};

function planOption(about: string): OptionSpec {
  return {
    flags: '--plan <GUARDS>',
    about,
    parse: (flag, text) => parsePlan(text) ?? refuse(flag, "guards' numbers such as 4,5,1, or none", text),
  };
}

function aboutDaily(day: string): string {
  const { guards, traits, level } = KINDS[dailyKind(day)];
  const name = level === 'expert' ? 'Expert today' : "Today's puzzle";
  return `${name}: ${guards} guards${traits > 0 ? `, ${traits} with traits` : ''}.`;
}

export const gauntlet: GameEntry = {
  name: 'gauntlet',
  asks: { of: 'thought', minutes: 5 },
  aboutDaily,
  definition: async () => (await import('./definition')).gauntlet,
  menu: async (front) => (await import('./menu')).gauntletMenu(front),
  screens: async () => (await import('./view')).screens,
  worker: async (timeLimit) => (await import('./worker')).createWorker(timeLimit),
  fromCampaign: {
    key: 'g',
    label: 'play as Gauntlet',
    check: async (campaign) => (await import('./files')).checkCampaign(campaign),
    checkTable: async (campaign) => (await import('./workshop')).checkTable(campaign),
    judge: {
      title: 'Gauntlet',
      verdictOn: async (...args) => (await import('./workshop')).verdictOn(...args),
    },
    newGame: async (campaign, session) => (await import('./hosted')).newGame(campaign, session),
  },
  command: {
    about: 'plan whom to fight before the boss, then watch',
    usage: '[HERO ENEMIES]',
    mainExample: 'gauntlet --difficulty beginner',
    examples: [
      'gauntlet',
      'gauntlet --daily',
      'gauntlet --daily --day yesterday',
      'gauntlet hero.txt enemies.txt --limit 2',
      'gauntlet --seed tea --plan 4,5,1',
    ],
    options: [
      {
        flags: '--difficulty <LEVEL>',
        about: `${listed(LEVELS, 'or')} (default: intermediate)`,
        parse: (flag, text) => oneOf(flag, text, LEVELS),
      },
      { flags: '--daily', about: "play today's daily gauntlet" },
      DAY_OPTION,
      LIMIT_OPTION,
      planOption('the first try, such as 4,5,1 or none (unranked)'),
    ],
    run: async (args, context) => (await import('./command')).play(args, context),
  },
  odds: {
    files: FIGHTER_FILES,
    orFolder: true,
    example: 'hero.txt enemies.txt --plan 2,1',
    options: [
      LIMIT_OPTION,
      planOption('the gauntlet plan to work out, in place of a best one'),
      { flags: '--charms <LIST>', about: "the charms that a gauntlet's hero holds, such as cake,hat" },
    ],
    run: async (files, context) => (await import('./odds')).odds(files, context),
  },
};
