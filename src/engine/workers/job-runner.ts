import { deadline } from '../deadline';
import type { Job } from './service';

/** Starts a time limit, and returns a test that turns true when it has passed. */
export type TimeLimit = (milliseconds: number) => () => boolean;

/** Answers one game's jobs. It may keep what makes the next one quicker. */
export interface GameWorker {
  answer(input: unknown): unknown;
}

export interface WorkerSource {
  readonly name: string;
  worker?(timeLimit: TimeLimit): Promise<GameWorker>;
}

/** Does jobs on the thread that it is called on, and loads each game's worker when first needed. */
export class JobRunner {
  private readonly workers = new Map<string, Promise<GameWorker> | undefined>();

  constructor(
    private readonly games: readonly WorkerSource[],
    private readonly timeLimit: TimeLimit = deadline,
  ) {}

  async solve({ game, input }: Job): Promise<unknown> {
    if (!this.workers.has(game))
      this.workers.set(game, this.games.find(({ name }) => name === game)?.worker?.(this.timeLimit));
    return (await this.workers.get(game))?.answer(input);
  }
}
