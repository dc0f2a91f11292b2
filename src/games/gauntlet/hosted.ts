import type { NewGame } from '../../engine/new-game';
import type { PuzzleServices } from '../../engine/round';
import type { Campaign } from '../../input/campaigns';
import { UserError } from '../../text/errors';
import { count, grouped } from '../../text/format';
import type { Puzzle, SolvedPuzzle } from '../common/puzzle/rules/puzzle';
import { stepsPerPlan } from '../common/puzzle/solver/solve';
import { puzzleFrom } from './files';
import { campaignGauntlet } from './new-game';
import type { GauntletJob } from './worker';

// The rules score a try, and the planner adds up its tolls, on the thread that all visitors share. These keep
// either to a few milliseconds.
const MOST_STEPS_A_FIGHT = 25_000;
const MOST_FOE_HP = 20_000;

/** Larger campaigns are left to the command line, which can lower the limit. */
export const MOST_GUARDS = 12;

const checked = new WeakMap<Campaign, string | undefined>();

function problemOf(puzzle: Puzzle): string | undefined {
  const giant = [puzzle.boss, ...puzzle.guards].find(({ hp }) => hp > MOST_FOE_HP);
  if (giant) return `${giant.name} has more than ${grouped(MOST_FOE_HP)} HP`;
  return stepsPerPlan(puzzle, MOST_STEPS_A_FIGHT * (puzzle.limit + 1)) === undefined
    ? `its fights take more than ${grouped(MOST_STEPS_A_FIGHT)} steps each to work out`
    : undefined;
}

/** Why the server does not offer a campaign as a puzzle, if it does not. The host's log is told once. */
function hostingProblem({ hosted, bus }: PuzzleServices, campaign: Campaign): string | undefined {
  if (!hosted || checked.has(campaign)) return checked.get(campaign);
  let problem: string | undefined;
  try {
    problem = problemOf(puzzleFrom(campaign));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    problem = error.message;
  }
  if (problem) bus.emit('log', `campaign "${campaign.title}" is not offered as a gauntlet: ${problem}`);
  checked.set(campaign, problem);
  return problem;
}

/** The size of a campaign's puzzle, or undefined if no menu offers that puzzle. */
export function offer(campaign: Campaign, arcade: PuzzleServices): string | undefined {
  const guards = campaign.cast.enemies.length - 1;
  return guards <= MOST_GUARDS && !hostingProblem(arcade, campaign) ? count(guards, 'guard') : undefined;
}

export async function newGame(
  campaign: Campaign,
  { arcade, name }: { arcade: PuzzleServices; name: string },
): Promise<NewGame> {
  if (arcade.hosted && !offer(campaign, arcade))
    throw new UserError(`This server does not offer ${campaign.title} as a gauntlet.`);
  const input: GauntletJob = { puzzle: puzzleFrom(campaign) };
  const solved = (await arcade.workers.solve({ game: 'gauntlet', input }, true)) as SolvedPuzzle | string;
  return campaignGauntlet(campaign, solved)(name);
}
