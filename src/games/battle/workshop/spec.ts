import { nonEmpty, refuse } from '../../../input/arguments';
import type { GameTool } from '../../entry';
import { parseTarget, TARGET_RULE } from './tuned';

export const WORKSHOP: GameTool = {
  label: 'Workshop',
  about: 'Make and balance your own campaigns.',
  menu: async (front, games) => (await import('./menu')).workshopMenu(front, games),
  command: {
    name: 'campaign',
    usage: 'ACTION FOLDER',
    about: 'make your own campaign: new, edit, check or tune',
    examples: [
      'campaign new croquet',
      'campaign edit croquet',
      'campaign check croquet',
      'campaign tune croquet --target 60% --out croquet-60',
    ],
    options: [
      {
        flags: '--target <PERCENT>',
        about: 'the chance to win that tune aims for, within 2 points',
        parse: (flag, text) => parseTarget(text) ?? refuse(flag, TARGET_RULE, text),
      },
      { flags: '--out <DIR>', about: 'the new folder for the tuned copy', parse: nonEmpty },
    ],
    run: async (args, context) => (await import('./command')).run(args, context),
  },
};
