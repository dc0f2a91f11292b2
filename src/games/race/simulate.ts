import { basename } from 'node:path';
import { readBoard } from '../common/board/file';
import type { CommandContext, SimulationReport } from '../entry';
import { raceLines } from './report';
import { RACE_BOARD } from './rules/boards';
import type { Difficulty } from './rules/difficulty';
import { RaceSimulation } from './solver/simulation';

export async function simulate(
  [path]: readonly string[],
  { options: { seed = '', difficulty = 'intermediate' } }: CommandContext<{ difficulty: Difficulty }>,
): Promise<SimulationReport> {
  const simulation = new RaceSimulation(
    path === undefined ? difficulty : await readBoard(path, RACE_BOARD),
    seed,
  );
  return {
    simulation,
    title: `Race on ${path === undefined ? `a new ${difficulty} board each game` : basename(path)}`,
    figures: () => simulation.observed(),
    lines: () => raceLines(simulation.observed(), simulation.lengths),
  };
}
