import { deadline } from '../../engine/deadline';
import { readCast } from '../../input/cast';
import type { Cast } from '../../input/stats';
import { figureFields, solved, widestMargin } from '../common/report/figures';
import { estimateLines, EXACT_NOTE } from '../common/report/notes';
import { Budget, unlessOverBudget } from '../common/solver/budget';
import { COMMAND_LIMITS } from '../common/time-limits';
import type { CommandContext } from '../entry';
import { battleLines, battleTitle } from './report';
import { battleStart } from './rules';
import { BattleSolver } from './solver/solve';

async function estimateBattle(cast: Cast, outOfTime: () => boolean, context: CommandContext): Promise<void> {
  const { BattleSimulation } = await import('./solver/simulation');
  const simulation = new BattleSimulation(cast, context.options.seed ?? COMMAND_LIMITS.seed);
  simulation.playUntil(outOfTime);
  const { games } = simulation;
  const seen = simulation.observed();
  if (context.options.json) {
    const margin = widestMargin([seen.slain, seen.tooWeak, ...seen.beats]);
    return context.printJson({ ...figureFields(seen, 'value'), exact: false, margin, games });
  }
  const body = estimateLines(games, () => battleLines(cast, seen, context.ascii));
  context.print(battleTitle(cast, context.ascii), ...body);
}

export async function odds(
  [heroPath = '', enemiesPath = '']: readonly string[],
  context: CommandContext,
): Promise<void> {
  const tooLongToSolve = deadline(COMMAND_LIMITS.solveMs);
  const outOfTime = deadline(COMMAND_LIMITS.answerMs);
  const cast = await readCast(heroPath, enemiesPath);
  const budget = new Budget(tooLongToSolve);
  const exact = unlessOverBudget(() => new BattleSolver(cast).solve(battleStart(cast.hero), budget));
  if (!exact) return estimateBattle(cast, outOfTime, context);
  const beats = Array.from(exact.beats);
  if (context.options.json) return context.printJson({ ...exact, beats, exact: true });
  const figures = {
    win: solved(exact.win),
    slain: solved(exact.slain),
    tooWeak: solved(exact.tooWeak),
    beats: beats.map(solved),
  };
  context.print(
    battleTitle(cast, context.ascii),
    EXACT_NOTE,
    '',
    ...battleLines(cast, figures, context.ascii),
  );
}
