import { deadline } from '../deadline';
import type { Job } from './service';

/** Starts a time limit, and returns a test that turns true when it has passed. */
export type TimeLimit = (milliseconds: number) => () => boolean;

/** Answers one game's jobs. A worker may cache what makes later jobs quicker. */
export interface GameWorker {
  answer(input: unknown): unknown;
}

type LoadWorker = (timeLimit: TimeLimit) => Promise<GameWorker>;

export interface WorkerSource {
  readonly name: string;
  readonly worker?: LoadWorker;
  /** By version, for the older rules that the latest worker would answer wrongly. */
  readonly olderWorkers?: Readonly<Record<number, LoadWorker>>;
}

/** Runs jobs on the calling thread, and loads each game's worker when first needed. */
export class JobRunner {
  private readonly workers = new Map<LoadWorker, Promise<GameWorker>>();

  constructor(
    private readonly games: readonly WorkerSource[],
    private readonly timeLimit: TimeLimit = deadline,
  ) {}

  async solve({ game, rules, input }: Job): Promise<unknown> {
    const source = this.games.find(({ name }) => name === game);
    const load = (rules && source?.olderWorkers?.[rules]) || source?.worker;
    if (!load) return undefined;
    if (!this.workers.has(load)) this.workers.set(load, load(this.timeLimit));
    return (await this.workers.get(load))?.answer(input);
  }
}
