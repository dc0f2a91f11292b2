import { setImmediate as nextTurn } from 'node:timers/promises';
import { deadline } from '../../engine/deadline';
import { figureFields, sampleNote } from '../../games/common/report/figures';
import type { Simulation } from '../../games/common/solver/simulation';
import type { FileCommand, SimulationReport } from '../../games/entry';
import { randomHex } from '../../storage/random';
import { UserError } from '../../text/errors';
import type { Context } from '../context';
import { ProgressBar } from '../progress';

const SLICE_MS = 30;

/** Lets the event loop run now and then, so that Ctrl-C and a closed pipe are noticed. */
async function playAll(simulation: Simulation<unknown>, context: Context): Promise<void> {
  const games = context.options.games ?? 0;
  const progress = new ProgressBar(context, games);
  while (simulation.games < games && !simulation.stuck) {
    progress.show(simulation.games);
    simulation.playUntil(deadline(SLICE_MS), games);
    await nextTurn();
  }
  progress.clear();
  if (simulation.stuck) throw new UserError('a game went on for too long to simulate');
}

export async function simulate(
  command: FileCommand<SimulationReport>,
  files: readonly string[],
  context: Context,
): Promise<void> {
  const seed = context.options.seed ?? randomHex(8);
  const { simulation, report } = await command.run(files, {
    ...context,
    options: { ...context.options, seed },
  });
  await playAll(simulation, context);
  const { games } = simulation;
  const { title, figures, lines } = report();
  if (!context.options.json) return context.print(title, sampleNote(games), '', ...lines());
  const margins = figureFields(figures, 'margin');
  context.printJson({ games, ...figureFields(figures, 'value'), margins, seed });
}
