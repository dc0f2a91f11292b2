import type { GameDefinition } from '../definition';
import type { Ending } from '../match/saver';
import { replayProblem } from '../match/verify';
import type { Session } from '../session';
import { solutionOf } from '../solution';
import { dayOf } from './attempts';

/** The line to paste into a chat, after the attempt that counts. */
export function shareLine(
  definition: GameDefinition,
  { replay, review, streak }: Omit<Ending, 'ranking'>,
): string | undefined {
  const day = dayOf(definition, replay);
  return day && streak !== undefined ? definition.daily?.shareLine(day, replay, review, streak) : undefined;
}

/** The same line again, from the replay of an attempt. */
export async function storedShareLine(
  { store, arcade }: Session,
  id: string,
  streak: number,
): Promise<string | undefined> {
  const file = await store.replays.find(id);
  const replay = file && (await store.replays.document(file.name).readOrReport());
  const definition = replay && arcade.games.definitionOf(replay);
  if (!definition || replayProblem(definition, replay)) return undefined;
  const solution = await solutionOf(arcade.workers, definition, replay);
  const review = definition.solver?.review(solution, replay.seed, replay.choices);
  return shareLine(definition, { replay, review, streak });
}
