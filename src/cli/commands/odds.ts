import { basename } from 'node:path';
import type { Cast } from '../../games/battle/rules';
import type { Board } from '../../games/common/board/board';
import { Budget, unlessOverBudget } from '../../games/common/solver/budget';
import { deadline } from '../../engine/deadline';
import type { Context } from '../context';
import { figureFields, solved, widestMargin } from '../../games/common/report/figures';
import { estimateLines, EXACT_NOTE } from '../../games/common/report/notes';

// Both count from the start of the command, and with the printing keep it to about two seconds.
const SOLVE_MS = 1000;
const ANSWER_MS = 1700;
const DEFAULT_SEED = 'odds';

async function estimateBattle(cast: Cast, outOfTime: () => boolean, context: Context): Promise<void> {
  const { BattleSimulation } = await import('../../games/battle/solver/simulation');
  const simulation = new BattleSimulation(cast, context.options.seed ?? DEFAULT_SEED);
  simulation.playUntil(outOfTime);
  const { games } = simulation;
  const seen = simulation.observed();
  if (context.options.json) {
    const margin = widestMargin([seen.slain, seen.tooWeak, ...seen.beats]);
    return context.printJson({ ...figureFields(seen, 'value'), exact: false, margin, games });
  }
  const { battleLines, battleTitle } = await import('../../games/battle/report');
  const body = estimateLines(games, () => battleLines(cast, seen, context.ascii));
  context.print(battleTitle(cast, context.ascii), ...body);
}

async function battleOdds(
  [heroPath = '', enemiesPath = '']: readonly string[],
  context: Context,
): Promise<void> {
  const tooLongToSolve = deadline(SOLVE_MS);
  const outOfTime = deadline(ANSWER_MS);
  const { readCast } = await import('../../input/cast');
  const { battleStart } = await import('../../games/battle/rules');
  const { BattleSolver } = await import('../../games/battle/solver/solve');
  const cast = await readCast(heroPath, enemiesPath);
  const budget = new Budget(tooLongToSolve);
  const exact = unlessOverBudget(() => new BattleSolver(cast).solve(battleStart(cast.hero), budget));
  if (!exact) return estimateBattle(cast, outOfTime, context);
  const beats = Array.from(exact.beats);
  if (context.options.json) return context.printJson({ ...exact, beats, exact: true });
  const { battleLines, battleTitle } = await import('../../games/battle/report');
  const figures = {
    win: solved(exact.win),
    slain: solved(exact.slain),
    tooWeak: solved(exact.tooWeak),
    beats: beats.map(solved),
  };
  context.print(
    battleTitle(cast, context.ascii),
    EXACT_NOTE,
    '',
    ...battleLines(cast, figures, context.ascii),
  );
}

async function estimateRace(
  board: Board,
  title: string,
  outOfTime: () => boolean,
  context: Context,
): Promise<void> {
  const { RaceSimulation } = await import('../../games/race/solver/simulation');
  const { SoloSimulation } = await import('../../games/race/solver/solo-simulation');
  const seed = context.options.seed ?? DEFAULT_SEED;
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
  const { raceLines } = await import('../../games/race/report');
  context.print(title, ...estimateLines(games, () => raceLines(seen, races.lengths)));
}

async function raceOdds([path = '']: readonly string[], context: Context): Promise<void> {
  const budget = new Budget(deadline(SOLVE_MS));
  const outOfTime = deadline(ANSWER_MS);
  const { readBoard } = await import('../../games/common/board/file');
  const { raceStart } = await import('../../games/race/rules');
  const { RaceSolver } = await import('../../games/race/solver/solve');
  const board = await readBoard(path, 'race');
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
  const { raceLines } = await import('../../games/race/report');
  context.print(title, EXACT_NOTE, '', ...raceLines(figures, exact.lengths.entries()));
}

async function questOdds([path = '']: readonly string[], context: Context): Promise<void> {
  const { readBoard } = await import('../../games/common/board/file');
  const { solveQuest } = await import('../../games/quest/solver/solve');
  const { par } = solveQuest(await readBoard(path, 'quest'));
  if (context.options.json) return context.printJson({ par });
  const { turnsText } = await import('../../games/race/report');
  context.print(
    `Quest on ${basename(path)}`,
    `Par is ${turnsText(par)} turns: the mean length under the best play.`,
  );
}

export async function odds(
  game: 'battle' | 'race' | 'quest',
  files: readonly string[],
  context: Context,
): Promise<void> {
  await { battle: battleOdds, race: raceOdds, quest: questOdds }[game](files, context);
}
