import type { GameTypes, Replay } from '../../storage/formats/games';
import type { Line, Step } from '../step';
import { IN_A_ROOM, PacedGame, type PacingOptions } from './paced-game';
import { GameRunner } from './runner';

function runnerAfter<T extends GameTypes>(
  definition: PacingOptions<T>['definition'],
  replay: Replay<T>,
  choice: number,
): GameRunner<T> {
  const runner = new GameRunner(definition, replay);
  while (runner.choices.length <= choice && !runner.over) runner.stepQuietly(runner.recorded(replay));
  return runner;
}

/** What followed from one choice of a replay, up to the next. Many can watch it, and none of them sets its pace. */
export class Screening<T extends GameTypes = GameTypes> extends PacedGame<T> {
  readonly unranked = IN_A_ROOM;

  constructor(
    private readonly replay: Replay<T>,
    private readonly choice: number,
    pacing: PacingOptions<T>,
  ) {
    super(replay, runnerAfter(pacing.definition, replay, choice), pacing);
  }

  /** The whole story at once. */
  story(): Line[] {
    const { definition, replay } = this;
    const runner = runnerAfter(definition, replay, this.choice);
    const lines = [];
    while (!runner.over && runner.due.length === 0)
      lines.push(...definition.narrate(replay.setup, runner.step()));
    return lines;
  }

  /** The rest of the game is no part of the story. */
  override opening(): Line[] {
    return [];
  }

  protected override get atLastStep(): boolean {
    return this.runner.over || this.runner.due.length > 0;
  }

  protected needsPerson(): boolean {
    return false;
  }

  protected playNext(): Step<T> {
    return this.runner.step();
  }
}
