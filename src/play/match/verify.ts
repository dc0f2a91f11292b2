import { isDeepStrictEqual } from 'node:util';
import type { Replay } from '../../storage/formats/games';
import { kindOf } from '../kinds';
import { Tape } from './tape';

/** Plays a replay's moves through the rules. Returns why its result does not follow, if it does not. */
export function flawIn(replay: Replay): string | undefined {
  const tape = new Tape(replay);
  while (!tape.over) {
    if (tape.steps >= replay.steps) return `the game is not over after the ${replay.steps} steps recorded`;
    const choice = tape.recorded(replay.choices);
    if (tape.options > 0 && (choice === undefined || choice >= tape.options)) {
      return `choice ${tape.choices.length + 1} is missing or impossible`;
    }
    tape.stepQuietly(choice);
  }
  if (tape.choices.length < replay.choices.length) return 'it has choices left over after the end';
  if (tape.steps === replay.steps && isDeepStrictEqual({ ...tape.position() }, { ...replay.result }))
    return undefined;
  return `the rules lead to a different result (${kindOf(replay).standing(replay.setup, tape.position())})`;
}
