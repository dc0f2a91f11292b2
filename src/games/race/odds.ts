import { basename } from 'node:path';
import { readBoard } from '../common/board/file';
import { printOdds, startLimits } from '../common/odds';
import { figureFields, solved, widestMargin } from '../common/report/figures';
import { unlessOverBudget } from '../common/solver/budget';
import type { CommandContext, SimulationReport } from '../entry';
import { raceReport } from './report';
import { raceStart } from './rules';
import { RACE_BOARD } from './rules/boards';
import type { Difficulty } from './rules/difficulty';
import { RaceSolver } from './solver/solve';

export async function odds([path = '']: readonly string[], context: CommandContext): Promise<void> {
  const { budget, outOfTime, seed } = startLimits(context);
  const board = await readBoard(path, RACE_BOARD);
  const exact = unlessOverBudget(() => {
    const solver = new RaceSolver(board);
    const { firstPlayerWins, endsAtExit, expectedTurns, lengths } = solver.solve(raceStart(), budget);
    const figures = {
      firstPlayerWins: solved(firstPlayerWins),
      endsAtExit: solved(endsAtExit),
      expectedTurns: solved(expectedTurns),
      soloExit: solved(solver.soloExit(budget)),
    };
    return raceReport(basename(path), figures, lengths.entries());
  });
  if (exact) return printOdds(context, exact);
  const { RaceSimulation, SoloSimulation } = await import('./solver/simulation');
  const races = new RaceSimulation(board, seed);
  const solos = new SoloSimulation(board, seed);
  do {
    races.playSlice();
    solos.playSlice();
  } while (!outOfTime() && !races.stuck);
  const seen = { ...races.observed(), soloExit: solos.win };
  const margin = widestMargin([seen.firstPlayerWins, seen.endsAtExit, seen.soloExit]);
  const sample = { margin, margins: figureFields(seen, 'margin'), games: races.games };
  printOdds(context, raceReport(basename(path), seen, races.lengths), sample);
}

export async function simulate(
  [path]: readonly string[],
  { options: { seed = '', difficulty = 'intermediate' } }: CommandContext<{ difficulty: Difficulty }>,
): Promise<SimulationReport> {
  const { RaceSimulation } = await import('./solver/simulation');
  const board = path === undefined ? difficulty : await readBoard(path, RACE_BOARD);
  const boardName = path === undefined ? `a new ${difficulty} board each game` : basename(path);
  const simulation = new RaceSimulation(board, seed);
  return { simulation, report: () => raceReport(boardName, simulation.observed(), simulation.lengths) };
}
