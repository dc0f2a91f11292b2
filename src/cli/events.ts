import type { QuestSolution } from '../games/quest/solver/solution';
import { definitionOf } from '../games';
import { GameRunner } from '../engine/match/runner';
import type { GameRecord } from '../storage/formats/games';
import type { Context } from './context';

const BATCH_CHARACTERS = 32_768;

async function solveHere(board: QuestSolution['board']): Promise<QuestSolution> {
  return (await import('../games/quest/solver/solve')).solveQuest(board);
}

/** Plays a game at once and prints one event a line. Without recorded choices it makes the best ones. */
export async function printEvents(
  { system: { stdout } }: Context,
  record: GameRecord,
  recorded?: readonly number[],
): Promise<void> {
  const { game, seed, setup } = record;
  const definition = definitionOf(record);
  const solution = await definition.skill?.solve({ quest: solveHere }, setup);
  const runner = new GameRunner(record);
  let batch = `${JSON.stringify({ type: 'start', game, seed, ...definition.startFields(setup, solution) })}\n`;
  let end: object | undefined;
  const print = (event: { type: string }): void => {
    if (event.type === 'end') end = event;
    else batch += `${JSON.stringify(event)}\n`;
  };
  while (!runner.over) {
    runner.stepQuietly(recorded ? runner.recorded(recorded) : runner.best(solution), print);
    if (batch.length < BATCH_CHARACTERS) continue;
    // Waiting here keeps the memory flat behind a slow reader, and lets a closed pipe be noticed.
    await (stdout.write(batch)
      ? new Promise(setImmediate)
      : new Promise((resolve) => stdout.once('drain', resolve)));
    batch = '';
  }
  const review = solution && definition.skill?.review(solution, seed, runner.choices);
  stdout.write(
    `${batch}${JSON.stringify({ ...end, ...definition.endFields?.(setup, runner.position(), review) })}\n`,
  );
}
