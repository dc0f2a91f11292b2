import { availableParallelism } from 'node:os';
import { LRUCache } from 'lru-cache';
import { UserError } from '../../text/errors';
import type { Clock } from '../clock';
import { Backoff } from './backoff';
import { JobQueue, type Priority, type QueuedJob } from './queue';
import type { Estimate, Job, OddsRequest, Workers } from './service';
import { Threads, type Died } from './threads';

/** A worker's reply to a batch of jobs, which may cover only the first few. */
export interface Reply {
  answers: unknown[];
  busyMs: number;
}

// With more cores, the sessions' thread finds a free core even while the odds are busy.
const FEW_CORES = 4;
// One message for many jobs keeps a worker fed while the sessions' thread is busy.
const BATCH_SIZE = 32;
const KEPT_SOLUTIONS = 32;

/**
 * A few worker threads that all games share. They start when first needed. Jobs wait here and not in piscina,
 * whose queue can neither pause nor pass over a job that is no longer wanted.
 */
export class WorkerPool implements Workers {
  private readonly queue: JobQueue;
  private readonly solutions = new LRUCache<string, Promise<unknown>>({ max: KEPT_SOLUTIONS });
  private readonly popularSolutions = new LRUCache<string, Promise<unknown>>({ max: KEPT_SOLUTIONS });
  private readonly threads: Threads<Job[], Reply>;
  private running = 0;
  private estimating = 0;
  private asked = 0;
  private closed = false;

  constructor(
    filename: string,
    private readonly size: number,
    private readonly backoff?: Backoff,
    died: Died = () => undefined,
  ) {
    // A deal can take seconds, so one game's deals leave a thread free for everyone else.
    this.queue = new JobQueue(Math.max(1, size - 1));
    // A worker's solvers are worth keeping, and a worker that is blocked on an atomic collects no garbage.
    const lifetime = { idleTimeout: Infinity, atomics: 'disabled' } as const;
    const resourceLimits = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 384 };
    this.threads = new Threads({ filename, maxThreads: size, resourceLimits, ...lifetime }, died);
  }

  /** For the server: a thread for each core, and a spare one, or a crowd's slow jobs would hold up everyone. */
  static hosted(workerFile: string, clock: Clock, died?: Died): WorkerPool {
    const cores = availableParallelism();
    return new WorkerPool(workerFile, cores + 1, cores > FEW_CORES ? undefined : new Backoff(clock), died);
  }

  async estimate(job: Job, request: OddsRequest): Promise<Estimate | undefined> {
    if (this.threads.resting) return undefined;
    const priority = request.urgent ? 'urgent' : 'background';
    return (await this.ask(job, priority, () => request.wanted())) as Estimate | undefined;
  }

  solve(job: Job, popular = false): Promise<unknown> {
    const solutions = popular ? this.popularSolutions : this.solutions;
    const key = JSON.stringify(job);
    const solveAnew = async (): Promise<unknown> => {
      // A worker's death may be no fault of this job, so the job gets a second try.
      const solution = (await this.ask(job, 'required')) ?? (await this.ask(job, 'required'));
      if (solution !== undefined) return solution;
      solutions.delete(key);
      throw new UserError(`the ${job.game}'s best play could not be worked out: the solver stopped`);
    };
    const solution = solutions.get(key) ?? solveAnew();
    solutions.set(key, solution);
    return solution;
  }

  async close(): Promise<void> {
    this.closed = true;
    this.backoff?.stop();
    this.queue.dropAll();
    await this.threads.close();
  }

  private ask(job: Job, priority: Priority, wanted = () => true): Promise<unknown> {
    return new Promise((settle) => {
      if (this.closed) return settle(undefined);
      this.queue.add({ job, priority, wanted, settle, number: this.asked++ });
      // Requests made together are ranked together, and travel in one message.
      queueMicrotask(() => this.dispatch());
    });
  }

  private dispatch(): void {
    while (this.running < this.size) {
      // A game waits for each required job, so required jobs never pause, and estimates leave a core free for them.
      const onlyRequired = this.backoff?.pausing || this.estimating >= Math.max(1, this.size - 2);
      const batch = this.queue.take(onlyRequired ? 0 : BATCH_SIZE);
      if (batch.length === 0) return;
      void this.run(batch);
    }
  }

  private async run(batch: QueuedJob[]): Promise<void> {
    const estimates = Number(batch[0]?.priority !== 'required');
    this.running++;
    this.estimating += estimates;
    try {
      const { answers, busyMs } = await this.threads.run(batch.map(({ job }) => job));
      answers.forEach((answer, index) => batch[index]?.settle(answer));
      for (const unanswered of batch.slice(answers.length)) this.queue.add(unanswered);
      this.backoff?.afterWork(busyMs, () => this.dispatch());
    } catch {
      for (const queued of batch) queued.settle();
      if (this.threads.resting) this.queue.dropAll();
    }
    this.queue.finished(batch);
    this.running--;
    this.estimating -= estimates;
    this.dispatch();
  }
}
