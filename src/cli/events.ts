import { solutionOf } from '../engine/definition';
import { GameRunner } from '../engine/match/runner';
import { JobRunner } from '../engine/workers/job-runner';
import type { GameRecord, Replay } from '../storage/formats/games';
import type { Context } from './context';
import { gameListOf } from './local';

const BATCH_CHARACTERS = 32_768;

/** Plays a game at once and prints one event a line. Without a log of choices it makes automatic ones. */
export async function printEvents(context: Context, record: GameRecord, log?: Replay): Promise<void> {
  const { stdout } = context.system;
  const { game, seed, code, setup } = record;
  const definition = (await gameListOf(context)).definitionOf(record);
  const workers = new JobRunner(context.games);
  const runner = new GameRunner(definition, record);
  const stageNow = (): number | undefined => definition.solver?.stageOf?.(runner.position());
  let [stage, solution] = [stageNow(), await solutionOf(workers, definition, record)];
  let batch = `${JSON.stringify({ type: 'start', game, seed, code, ...definition.startFields?.(setup, solution) })}\n`;
  let end: object = { type: 'end' };
  const print = (event: { type: string }): void => {
    if (event.type === 'end') return void (end = event);
    const more = definition.eventFields?.(setup, runner.position(), event, solution);
    batch += `${JSON.stringify(more ? { ...event, ...more } : event)}\n`;
  };
  while (!(log ? runner.isAtEndOf(log) : runner.over)) {
    runner.stepQuietly(log ? runner.recorded(log) : runner.automatic(solution), print);
    if (stageNow() !== stage)
      [stage, solution] = [stageNow(), await solutionOf(workers, definition, record, runner.position())];
    if (batch.length < BATCH_CHARACTERS) continue;
    // Waiting here keeps the memory flat behind a slow reader, and lets a closed pipe be noticed.
    await (stdout.write(batch)
      ? new Promise(setImmediate)
      : new Promise((resolve) => stdout.once('drain', resolve)));
    batch = '';
  }
  if (!runner.over) return void stdout.write(`${batch}${JSON.stringify({ ...end, cutShort: true })}\n`);
  const review = definition.solver?.review?.(solution, seed, runner.choices);
  const endFields = definition.endFields?.(setup, runner.position(), review);
  stdout.write(`${batch}${JSON.stringify({ ...end, ...endFields })}\n`);
}
