import type { QuestSolution } from '../odds/quest/solution';
import { kindOf } from '../play/kinds';
import { Tape } from '../play/match/tape';
import type { GameRecord } from '../storage/formats/games';
import type { Context } from './context';

const BATCH_CHARACTERS = 32_768;

async function solveHere(board: QuestSolution['board']): Promise<QuestSolution> {
  return (await import('../odds/quest/solve')).solveQuest(board);
}

/** Plays a game at once and prints one event a line. Without recorded choices it makes the best ones. */
export async function printEvents(
  { system: { stdout } }: Context,
  record: GameRecord,
  recorded?: readonly number[],
): Promise<void> {
  const { game, seed, setup } = record;
  const kind = kindOf(record);
  const solution = await kind.skill?.solve({ quest: solveHere }, setup);
  const tape = new Tape(record);
  let batch = `${JSON.stringify({ type: 'start', game, seed, ...kind.startFields(setup, solution) })}\n`;
  let end: object | undefined;
  const print = (event: { type: string }): void => {
    if (event.type === 'end') end = event;
    else batch += `${JSON.stringify(event)}\n`;
  };
  while (!tape.over) {
    tape.stepQuietly(recorded ? tape.recorded(recorded) : tape.best(solution), print);
    if (batch.length < BATCH_CHARACTERS) continue;
    // Waiting here keeps the memory flat behind a slow reader, and lets a closed pipe be noticed.
    await (stdout.write(batch)
      ? new Promise(setImmediate)
      : new Promise((resolve) => stdout.once('drain', resolve)));
    batch = '';
  }
  const review = solution && kind.skill?.review(solution, seed, tape.choices);
  stdout.write(
    `${batch}${JSON.stringify({ ...end, ...kind.endFields?.(setup, tape.position(), review) })}\n`,
  );
}
