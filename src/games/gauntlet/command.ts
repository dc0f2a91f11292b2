import type { DailyHelp } from '../../engine/daily/start';
import { InputError } from '../../text/errors';
import { fighterArguments } from '../common/fight/files';
import type { Plan } from '../common/puzzle/rules/puzzle';
import { solvePuzzle } from '../common/puzzle/solver/solve';
import type { CommandContext } from '../entry';
import { ignoredTraits } from './file-traits';
import { checkPlanOption, puzzleFrom } from './files';
import { campaignGauntlet, dailyGauntlet, newGauntlet, type Terms } from './new-game';
import { KINDS, type Kind, type Level } from './rules/levels';
import { dailyKind } from './week';

type Context = CommandContext<{ difficulty: Level; daily: boolean; day: string; limit: number; plan: Plan }>;

const USAGE =
  'gauntlet [HERO ENEMIES] [--difficulty LEVEL] [--daily] [--day DATE] [--limit N] [--plan 4,5,1]';

function checkOptions(
  { options: { daily, day, seed, difficulty, limit } }: Context,
  hasFiles: boolean,
): void {
  const dailyFlag = daily ? '--daily' : day && '--day';
  if (hasFiles && (dailyFlag || difficulty))
    throw new InputError(`${dailyFlag ?? '--difficulty'} is for generated gauntlets, and takes no files`);
  if (!hasFiles && limit !== undefined)
    throw new InputError('--limit is for a gauntlet from files: each level has its own limit');
  if (dailyFlag && seed !== undefined) throw new InputError(`${dailyFlag} cannot be used with --seed`);
  if (dailyFlag && difficulty)
    throw new InputError(`${dailyFlag} cannot be used with --difficulty: the day of the week sets the level`);
}

export async function play(args: readonly string[], context: Context): Promise<number | void> {
  const { files } = fighterArguments(args, [], USAGE);
  checkOptions(context, files.length > 0);
  const { difficulty: level = 'intermediate', daily, day, limit, plan, json } = context.options;
  const terms: Terms = { opening: plan, mostTries: json ? 1 : undefined };
  if (files.length > 0) {
    const campaign = await context.campaign(files);
    context.warn(...ignoredTraits(campaign));
    const puzzle = puzzleFrom(campaign, limit);
    checkPlanOption(plan, puzzle.guards.length, puzzle.limit);
    return context.play(campaignGauntlet(campaign, solvePuzzle(puzzle), terms));
  }
  const checkPlan = (kind: Kind): void => checkPlanOption(plan, KINDS[kind].guards, KINDS[kind].limit);
  if (!daily && !day) {
    checkPlan(level);
    return context.play((name) => newGauntlet(name, level, terms));
  }
  const help: DailyHelp = {
    flag: '--plan',
    newGame(name, date) {
      checkPlan(dailyKind(date));
      return dailyGauntlet(name, date, terms);
    },
  };
  return context.playDaily('gauntlet', day, plan && help);
}
