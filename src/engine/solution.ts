import type { GameRecord } from '../storage/formats/games';
import { dayOf } from './daily/attempts';
import type { GameDefinition } from './definition';
import type { Workers } from './workers/service';

/** The best play of a game that has a solver. */
export async function solutionOf(
  workers: Pick<Workers, 'solve'>,
  definition: GameDefinition,
  record: GameRecord,
): Promise<unknown> {
  const { name, solver } = definition;
  return (
    solver &&
    workers.solve({ game: name, input: solver.job(record.setup) }, dayOf(definition, record) !== null)
  );
}
