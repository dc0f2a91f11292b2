import { basename } from 'node:path';
import { deadline } from '../../engine/deadline';
import type { Board } from '../common/board/board';
import { readBoard } from '../common/board/file';
import { figureFields, solved, widestMargin } from '../common/report/figures';
import { estimateLines, EXACT_NOTE } from '../common/report/notes';
import { Budget, unlessOverBudget } from '../common/solver/budget';
import { COMMAND_LIMITS } from '../common/time-limits';
import type { CommandContext } from '../entry';
import { raceLines } from './report';
import { raceStart } from './rules';
import { RACE_BOARD } from './rules/boards';
import { RaceSolver } from './solver/solve';

async function estimateRace(
  board: Board,
  title: string,
  outOfTime: () => boolean,
  context: CommandContext,
): Promise<void> {
  const { RaceSimulation } = await import('./solver/simulation');
  const { SoloSimulation } = await import('./solver/solo-simulation');
  const seed = context.options.seed ?? COMMAND_LIMITS.seed;
  const races = new RaceSimulation(board, seed);
  const solos = new SoloSimulation(board, seed);
  do {
    races.playSlice();
    solos.playSlice();
  } while (!outOfTime() && !races.stuck);
  const { games } = races;
  const seen = { ...races.observed(), soloExit: solos.soloExit };
  if (context.options.json) {
    const margin = widestMargin([seen.firstPlayerWins, seen.endsAtExit, seen.soloExit]);
    const margins = figureFields(seen, 'margin');
    return context.printJson({ ...figureFields(seen, 'value'), exact: false, margin, margins, games });
  }
  context.print(title, ...estimateLines(games, () => raceLines(seen, races.lengths)));
}

export async function odds([path = '']: readonly string[], context: CommandContext): Promise<void> {
  const budget = new Budget(deadline(COMMAND_LIMITS.solveMs));
  const outOfTime = deadline(COMMAND_LIMITS.answerMs);
  const board = await readBoard(path, RACE_BOARD);
  const solver = new RaceSolver(board);
  const exact = unlessOverBudget(() => ({
    ...solver.solve(raceStart(), budget),
    soloExit: solver.soloExit(budget),
  }));
  const title = `Race on ${basename(path)}`;
  if (!exact) return estimateRace(board, title, outOfTime, context);
  const figures = {
    firstPlayerWins: solved(exact.firstPlayerWins),
    endsAtExit: solved(exact.endsAtExit),
    expectedTurns: solved(exact.expectedTurns),
    soloExit: solved(exact.soloExit),
  };
  if (context.options.json) return context.printJson({ ...figureFields(figures, 'value'), exact: true });
  context.print(title, EXACT_NOTE, '', ...raceLines(figures, exact.lengths.entries()));
}
