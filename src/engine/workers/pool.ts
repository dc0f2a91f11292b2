import { availableParallelism } from 'node:os';
import { LRUCache } from 'lru-cache';
import type { Piscina } from 'piscina';
import { UserError } from '../../text/errors';
import type { Clock } from '../clock';
import { Backoff } from './backoff';
import { JobQueue, type Priority, type QueuedJob } from './queue';
import type { Estimate, Job, OddsRequest, Workers } from './service';

/** A worker's reply to a list of jobs. It may answer only the first few. */
export interface Reply {
  answers: unknown[];
  busyMs: number;
}

// With more, the players' thread finds a free core even while the odds are busy.
const FEW_CORES = 4;
// One message for many jobs keeps a worker fed while the main thread is busy.
const BATCH_SIZE = 32;
const KEPT_SOLUTIONS = 32;
// After several workers die in a row, no estimates are made for a while, or each frame would start another.
const FAILURES_BEFORE_REST = 3;
const REST_MS = 5000;

type Died = (error: unknown) => void;

async function startThreads(
  filename: string,
  maxThreads: number,
  died: Died,
): Promise<Piscina<Job[], Reply>> {
  const { Piscina } = await import('piscina');
  const threads = new Piscina<Job[], Reply>({
    filename,
    minThreads: 0,
    maxThreads,
    // A worker's solvers are worth keeping, and one that is blocked on an atomic collects no garbage.
    idleTimeout: Infinity,
    atomics: 'disabled',
    resourceLimits: { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 384 },
  });
  // When a worker cannot start, piscina would leave its jobs waiting for ever.
  return threads.on('error', (error) => {
    died(error);
    void threads.destroy();
  });
}

/**
 * A few worker threads that all games share. They start when first needed. Jobs wait here and not in piscina,
 * whose queue can neither pause nor pass over a job that is no longer wanted.
 */
export class WorkerPool implements Workers {
  private readonly queue = new JobQueue();
  private readonly solutions = new LRUCache<string, Promise<unknown>>({ max: KEPT_SOLUTIONS });
  private readonly popularSolutions = new LRUCache<string, Promise<unknown>>({ max: KEPT_SOLUTIONS });
  private threads: Promise<Piscina<Job[], Reply>> | undefined;
  private running = 0;
  private estimating = 0;
  private asked = 0;
  private failuresInARow = 0;
  private restUntil = 0;
  private closed = false;

  constructor(
    private readonly workerFile: string,
    private readonly size: number,
    private readonly backoff?: Backoff,
    private readonly died: Died = () => undefined,
  ) {}

  /** For the server: a thread for each core, and never only one, which a single slow job would take from everyone. */
  static hosted(workerFile: string, clock: Clock, died?: Died): WorkerPool {
    const cores = availableParallelism();
    return new WorkerPool(
      workerFile,
      Math.max(2, cores),
      cores > FEW_CORES ? undefined : new Backoff(clock),
      died,
    );
  }

  async estimate(job: Job, request: OddsRequest): Promise<Estimate | undefined> {
    if (Date.now() < this.restUntil) return undefined;
    const priority = request.urgent ? 'urgent' : 'background';
    return (await this.ask(job, priority, () => request.wanted())) as Estimate | undefined;
  }

  solve(job: Job, popular = false): Promise<unknown> {
    const solutions = popular ? this.popularSolutions : this.solutions;
    const key = JSON.stringify(job);
    const solveAnew = async (): Promise<unknown> => {
      // A worker's death may be no fault of this job, so it gets a second try.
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
    // Threads that could not start have already failed their jobs, and must not fail the exit too.
    await (await this.threads?.catch(() => undefined))?.destroy();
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
      // A game is waiting for a required job, so that is never paused, and estimates leave a thread for it.
      const onlyRequired = this.backoff?.pausing || this.estimating >= Math.max(1, this.size - 1);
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
      const threads = await (this.threads ??= startThreads(this.workerFile, this.size, this.died));
      const { answers, busyMs } = await threads.run(batch.map(({ job }) => job));
      this.failuresInARow = 0;
      answers.forEach((answer, index) => batch[index]?.settle(answer));
      for (const unanswered of batch.slice(answers.length)) this.queue.add(unanswered);
      this.backoff?.afterWork(busyMs, () => this.dispatch());
    } catch (error) {
      if (!this.closed) this.died(error);
      for (const queued of batch) queued.settle();
      if (++this.failuresInARow >= FAILURES_BEFORE_REST) {
        this.restUntil = Date.now() + REST_MS;
        this.queue.dropAll();
      }
    }
    this.running--;
    this.estimating -= estimates;
    this.dispatch();
  }
}
