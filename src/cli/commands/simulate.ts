import { basename } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Simulation } from '../../games/common/solver/simulation';
import { deadline } from '../../engine/deadline';
import { randomHex } from '../../storage/random';
import { UserError } from '../../text/errors';
import type { Context } from '../context';
import { figureFields, type Figure } from '../../games/common/report/figures';
import { sampleNote } from '../../games/common/report/notes';
import { ProgressBar } from '../progress';

const MS_BETWEEN_BREATHS = 30;

/** Lets the event loop run now and then, so that Ctrl-C and a closed pipe are noticed. */
async function playAll(simulation: Simulation<unknown>, context: Context): Promise<void> {
  const games = context.options.games ?? 0;
  const progress = new ProgressBar(context, games);
  while (simulation.games < games && !simulation.stuck) {
    progress.show(simulation.games);
    simulation.playUntil(deadline(MS_BETWEEN_BREATHS), games);
    await nextTurn();
  }
  progress.clear();
  if (simulation.stuck) throw new UserError('a game went on for too long to simulate');
}

function sampleJson<Seen extends Record<keyof Seen, Figure>>(
  games: number,
  seen: Seen,
  seed: string,
): object {
  return { games, ...figureFields(seen, 'value'), margins: figureFields(seen, 'margin'), seed };
}

async function simulateBattles(
  [heroPath = '', enemiesPath = '']: readonly string[],
  seed: string,
  context: Context,
): Promise<void> {
  const { readCast } = await import('../../input/cast');
  const { BattleSimulation } = await import('../../games/battle/solver/simulation');
  const cast = await readCast(heroPath, enemiesPath);
  const simulation = new BattleSimulation(cast, seed);
  await playAll(simulation, context);
  const { games } = simulation;
  const seen = simulation.observed();
  if (context.options.json) return context.printJson(sampleJson(games, seen, seed));
  const { battleLines, battleTitle } = await import('../../games/battle/report');
  context.print(
    battleTitle(cast, context.ascii),
    sampleNote(games),
    '',
    ...battleLines(cast, seen, context.ascii),
  );
}

async function simulateRaces([path]: readonly string[], seed: string, context: Context): Promise<void> {
  const { RaceSimulation } = await import('../../games/race/solver/simulation');
  const difficulty = context.options.difficulty ?? 'intermediate';
  const board =
    path === undefined
      ? difficulty
      : await (await import('../../games/common/board/file')).readBoard(path, 'race');
  const simulation = new RaceSimulation(board, seed);
  await playAll(simulation, context);
  const { games } = simulation;
  const seen = simulation.observed();
  if (context.options.json) return context.printJson(sampleJson(games, seen, seed));
  const { raceLines } = await import('../../games/race/report');
  const title = `Race on ${path === undefined ? `a new ${difficulty} board each game` : basename(path)}`;
  context.print(title, sampleNote(games), '', ...raceLines(seen, simulation.lengths));
}

export async function simulate(
  game: 'battle' | 'race',
  files: readonly string[],
  context: Context,
): Promise<void> {
  const seed = context.options.seed ?? randomHex(8);
  await (game === 'battle' ? simulateBattles : simulateRaces)(files, seed, context);
}
