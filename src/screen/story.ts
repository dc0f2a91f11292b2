import type { Cancel, Clock } from '../engine/clock';
import type { GameDefinition } from '../engine/definition';
import { GameRunner } from '../engine/match/runner';
import type { GameTypes, Replay } from '../storage/formats/games';
import type { Entry } from './widgets/text';

export interface StoryRow {
  /** A label, and then figures. */
  readonly cells: readonly string[];
  /** The player whom the label names, if the rows are players. */
  readonly name?: string;
  readonly tone: Entry['tone'];
}

/** What happened in a finished game, as a table and a few sentences. */
export interface Story {
  readonly title: string;
  readonly headings: readonly string[];
  readonly rows: readonly StoryRow[];
  /** The row to keep in view when not all fit. */
  readonly focus?: number;
  readonly notes: readonly string[];
}

/** Sees every event of a game in order, and then sums the game up. */
export interface Storyteller<T extends GameTypes = GameTypes> {
  see(event: T['event']): void;
  story(result: T['position']): Story;
}

const STEPS_PER_SLICE = 20_000;

/** Plays a game again for its storyteller, in slices, because a battle can have millions of steps. */
export function retell(
  definition: GameDefinition,
  replay: Replay,
  teller: Storyteller,
  clock: Clock,
  told: (story: Story) => void,
): Cancel {
  const runner = new GameRunner(definition, replay);
  const slice = (): void => {
    for (let played = 0; played < STEPS_PER_SLICE && !runner.over; played++)
      runner.stepQuietly(runner.recorded(replay), (event) => teller.see(event));
    if (runner.over) told(teller.story(replay.result));
    else cancel = clock.soon(slice);
  };
  let cancel = clock.soon(slice);
  return () => cancel();
}
