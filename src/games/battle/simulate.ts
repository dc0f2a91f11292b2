import { readCast } from '../../input/cast';
import type { CommandContext, SimulationReport } from '../entry';
import { battleLines, battleTitle } from './report';
import { BattleSimulation } from './solver/simulation';

export async function simulate(
  [heroPath = '', enemiesPath = '']: readonly string[],
  { options: { seed = '' }, ascii }: CommandContext,
): Promise<SimulationReport> {
  const cast = await readCast(heroPath, enemiesPath);
  const simulation = new BattleSimulation(cast, seed);
  return {
    simulation,
    title: battleTitle(cast, ascii),
    figures: () => simulation.observed(),
    lines: () => battleLines(cast, simulation.observed(), ascii),
  };
}
