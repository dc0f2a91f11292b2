import { isDeepStrictEqual } from 'node:util';
import type { Replay } from '../../storage/formats/games';
import type { GameDefinition } from '../definition';
import { GameRunner } from './runner';

/** Plays a replay's moves through the rules. Returns why its result does not follow, if it does not. */
export function replayProblem(definition: GameDefinition, replay: Replay): string | undefined {
  const runner = new GameRunner(definition, replay);
  while (!runner.isAtEndOf(replay)) {
    if (runner.steps >= replay.steps) return `the game is not over after the ${replay.steps} steps recorded`;
    const move = runner.recorded(replay);
    if (runner.due.length > 0 && !(move && runner.allows(move)))
      return `choice ${runner.choices.length + 1} is missing or impossible`;
    runner.stepQuietly(move);
  }
  if (runner.choices.length < replay.choices.length) return 'it has choices left over after the end';
  if (runner.steps === replay.steps && isSameJson(runner.position(), replay.result)) return undefined;
  return `the rules lead to a different result (${definition.standing(replay.setup, runner.position())})`;
}

/** Whether two values would be the same once stored. */
export function isSameJson(a: unknown, b: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
}
