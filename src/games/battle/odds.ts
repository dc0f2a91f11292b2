import type { Cast } from '../../input/stats';
import { printOdds, startLimits } from '../common/odds';
import { solved, widestMargin } from '../common/report/figures';
import { unlessOverBudget } from '../common/solver/budget';
import type { CommandContext, SimulationReport } from '../entry';
import { battleReport } from './report';
import { battleStart } from './rules';
import { BattleSolver } from './solver/solve';

export async function odds(files: readonly string[], context: CommandContext): Promise<void> {
  const limits = startLimits(context);
  await printBattleOdds((await context.fighters(files)).cast, context, limits);
}

export async function printBattleOdds(
  cast: Cast,
  context: CommandContext,
  { budget, outOfTime, seed } = startLimits(context),
): Promise<void> {
  const exact = unlessOverBudget(() => new BattleSolver(cast).solve(battleStart(cast.hero), budget));
  if (exact) {
    const results = { win: solved(exact.win), slain: solved(exact.slain), tooWeak: solved(exact.tooWeak) };
    const figures = { ...results, beats: Array.from(exact.beats, solved) };
    return printOdds(context, battleReport(cast, figures, context.ascii));
  }
  const { BattleSimulation } = await import('./solver/simulation');
  const simulation = new BattleSimulation(cast, seed);
  simulation.playUntil(outOfTime);
  const seen = simulation.observed();
  const margin = widestMargin([seen.slain, seen.tooWeak, ...seen.beats]);
  printOdds(context, battleReport(cast, seen, context.ascii), { margin, games: simulation.games });
}

export async function simulate(files: readonly string[], context: CommandContext): Promise<SimulationReport> {
  const { BattleSimulation } = await import('./solver/simulation');
  const { cast } = await context.fighters(files);
  const simulation = new BattleSimulation(cast, context.options.seed ?? '');
  return { simulation, report: () => battleReport(cast, simulation.observed(), context.ascii) };
}
