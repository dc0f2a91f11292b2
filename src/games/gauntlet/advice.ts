import { hintText } from '../common/puzzle/advice';
import type { SolvedPuzzle } from '../common/puzzle/rules/puzzle';
import type { Change } from '../common/puzzle/solver/changes';
import { bestTry, type GauntletPosition } from './rules';
import type { GauntletJob } from './worker';

/** A hint judges some sixty plans, which is a worker's job. */
export async function hintAt(
  puzzle: SolvedPuzzle,
  position: GauntletPosition,
  solve: (input: GauntletJob) => Promise<unknown>,
): Promise<string> {
  const from = bestTry(position);
  const start = from ? `try ${position.tries.indexOf(from) + 1}` : 'an empty plan';
  const change = (await solve({ solved: puzzle, toImprove: from?.plan ?? [] })) as Change | null;
  return hintText(puzzle, start, change);
}
