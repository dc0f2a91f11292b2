import { UserError } from '../text/errors';
import type { PacedGame } from './match/paced-game';
import type { Session } from './session';
import { jobFor } from './workers/service';

/** The afterword of a finished game. Undefined at once for a game that has none. Never rejects. */
export function afterwordOf(
  session: Session,
  { definition, solution, step }: PacedGame,
): Promise<string | undefined> | undefined {
  return definition.solver
    ?.afterword?.(solution, step.position, (input) => session.arcade.workers.solve(jobFor(definition, input)))
    .catch((error: unknown) => {
      // The workers stop when the player exits, and an ending is whole without its afterword.
      if (!(error instanceof UserError)) session.report(error);
      return undefined;
    });
}
