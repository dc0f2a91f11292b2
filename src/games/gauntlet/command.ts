import { InputError } from '../../text/errors';
import { fighterArguments } from '../common/fight/files';
import type { CommandContext } from '../entry';
import { ignoredTraits } from './file-traits';
import { checkPlanOption, puzzleFrom } from './files';
import { campaignGauntlet, newGauntlet, type Terms } from './new-game';
import { DAILY_LEVEL, LEVEL_SIZES, type Level } from './rules/levels';
import type { Plan } from '../common/puzzle/rules/puzzle';
import { solvePuzzle } from '../common/puzzle/solver/solve';

type Context = CommandContext<{ difficulty: Level; daily: boolean; limit: number; plan: Plan }>;

const USAGE = 'gauntlet [HERO ENEMIES] [--difficulty LEVEL] [--daily] [--limit N] [--plan 4,5,1]';

function checkOptions({ options: { daily, seed, difficulty, limit } }: Context, hasFiles: boolean): void {
  if (hasFiles && (daily || difficulty))
    throw new InputError(
      `${daily ? '--daily' : '--difficulty'} is for generated gauntlets, and takes no files`,
    );
  if (!hasFiles && limit !== undefined)
    throw new InputError('--limit is for a gauntlet from files: each level has its own limit');
  if (daily && seed !== undefined) throw new InputError('--daily cannot be used with --seed');
  if (daily && difficulty && difficulty !== DAILY_LEVEL)
    throw new InputError(
      `--daily cannot be used with --difficulty ${difficulty}: it is always ${DAILY_LEVEL}`,
    );
}

export async function play(args: readonly string[], context: Context): Promise<number | void> {
  const { files } = fighterArguments(args, [], USAGE);
  checkOptions(context, files.length > 0);
  const { difficulty: level = 'intermediate', daily, limit, plan, json } = context.options;
  const terms: Terms = { opening: plan, mostTries: json ? 1 : undefined };
  if (files.length > 0) {
    const campaign = await context.campaign(files);
    context.warn(...ignoredTraits(campaign));
    const puzzle = puzzleFrom(campaign, limit);
    checkPlanOption(plan, puzzle.guards.length, puzzle.limit);
    return context.play(campaignGauntlet(campaign, solvePuzzle(puzzle), terms));
  }
  checkPlanOption(plan, LEVEL_SIZES[level].guards, LEVEL_SIZES[level].limit);
  if (!daily) return context.play((name) => newGauntlet(name, level, null, terms));
  return context.playDaily(
    'gauntlet',
    plan && { flag: '--plan', newGame: (name, day) => newGauntlet(name, level, day, terms) },
  );
}
