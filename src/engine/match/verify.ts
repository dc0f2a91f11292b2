import { isDeepStrictEqual } from 'node:util';
import type { Replay } from '../../storage/formats/games';
import { definitionOf } from '../../games';
import { GameRunner } from './runner';

/** Plays a replay's moves through the rules. Returns why its result does not follow, if it does not. */
export function replayProblem(replay: Replay): string | undefined {
  const runner = new GameRunner(replay);
  while (!runner.over) {
    if (runner.steps >= replay.steps) return `the game is not over after the ${replay.steps} steps recorded`;
    const choice = runner.recorded(replay.choices);
    if (runner.options > 0 && (choice === undefined || choice >= runner.options)) {
      return `choice ${runner.choices.length + 1} is missing or impossible`;
    }
    runner.stepQuietly(choice);
  }
  if (runner.choices.length < replay.choices.length) return 'it has choices left over after the end';
  if (runner.steps === replay.steps && isDeepStrictEqual({ ...runner.position() }, { ...replay.result }))
    return undefined;
  return `the rules lead to a different result (${definitionOf(replay).standing(replay.setup, runner.position())})`;
}
