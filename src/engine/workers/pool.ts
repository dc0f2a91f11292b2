import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { UserError } from '../../text/errors';
import type { Clock } from '../clock';
import { Courtesy } from './courtesy';
import { Lru } from './lru';
import { JobQueue, type Ticket } from './queue';
import type { Estimate, Job, OddsRequest, Workers } from './service';

export interface PoolStats {
  /** Time that the workers have spent on jobs. */
  busyMs: number;
  /** Memory that the living workers held at their latest reply. */
  heapBytes: number;
  answered: number;
  dropped: number;
}

/** A worker's reply to a list of jobs. It may answer only the first few. */
export interface Reply {
  answers: unknown[];
  busyMs: number;
  heapBytes: number;
}

interface Hand {
  readonly worker: Worker;
  batch: Ticket[];
  heapBytes: number;
}

const MAX_WORKERS = 3;
// One message for many jobs keeps a worker fed while the main thread is slow to come round.
const BATCH_SIZE = 32;
const KEPT_SOLUTIONS = 32;
const WORKER_LIMITS = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 384 };
// Workers that keep dying are not replaced for every frame's request.
const DEATHS_BEFORE_REST = 3;
const REST_MS = 5000;
const ALWAYS_WANTED: OddsRequest = { urgent: true, wanted: () => true };

/** A few worker threads that all games share. They start when first needed. */
export class WorkerPool implements Workers {
  private readonly hands = new Set<Hand>();
  private readonly queue = new JobQueue((ticket) => this.drop(ticket));
  private readonly solutions = new Lru<string, Promise<unknown>>(KEPT_SOLUTIONS);
  private readonly popularSolutions = new Lru<string, Promise<unknown>>(KEPT_SOLUTIONS);
  private readonly totals = { busyMs: 0, answered: 0, dropped: 0 };
  private asked = 0;
  private deathsInARow = 0;
  private restUntil = 0;
  private dispatchDue = false;
  private closed = false;

  constructor(
    private readonly workerFile: string,
    private readonly size: number,
    private readonly courtesy?: Courtesy,
  ) {}

  /** For the server. Where the workers leave no core free, they give way to the players. */
  static hosted(workerFile: string, clock: Clock): WorkerPool {
    const spareCores = availableParallelism() - 1;
    const size = Math.max(1, Math.min(MAX_WORKERS, spareCores));
    return new WorkerPool(workerFile, size, spareCores > size ? undefined : new Courtesy(clock));
  }

  estimate(job: Job, request: OddsRequest): Promise<Estimate | undefined> {
    return this.ask(job, request, false) as Promise<Estimate | undefined>;
  }

  solve(job: Job, popular = false): Promise<unknown> {
    const solutions = popular ? this.popularSolutions : this.solutions;
    const key = JSON.stringify(job);
    return solutions.obtain(key, async () => {
      // A worker's death may be no fault of this job, so it gets a second try.
      const solution =
        (await this.ask(job, ALWAYS_WANTED, true)) ?? (await this.ask(job, ALWAYS_WANTED, true));
      if (solution !== undefined) return solution;
      solutions.delete(key);
      throw new UserError(`the ${job.game}'s best play could not be worked out: the solver stopped`);
    });
  }

  stats(): Promise<PoolStats> {
    const heapBytes = [...this.hands].reduce((sum, hand) => sum + hand.heapBytes, 0);
    return Promise.resolve({ ...this.totals, heapBytes });
  }

  async close(): Promise<void> {
    this.closed = true;
    this.courtesy?.stop();
    this.queue.dropAll();
    const hands = [...this.hands];
    for (const hand of hands) this.dismiss(hand);
    await Promise.all(hands.map((hand) => hand.worker.terminate()));
  }

  private ask(job: Job, request: OddsRequest, required: boolean): Promise<unknown> {
    return new Promise((resolve) => {
      const ticket = { job, request, required, number: this.asked++, settle: resolve };
      if (this.closed || (!required && Date.now() < this.restUntil)) return this.drop(ticket);
      this.queue.add(ticket);
      if (this.dispatchDue) return;
      // Requests made together are ranked together, and travel in one message.
      this.dispatchDue = true;
      queueMicrotask(() => this.dispatch());
    });
  }

  private drop(ticket: Ticket): void {
    this.totals.dropped++;
    ticket.settle(undefined);
  }

  private dispatch(): void {
    this.dispatchDue = false;
    // A game is waiting for a required job, so that is never paused.
    while (this.courtesy?.pausing ? this.queue.hasRequired : this.queue.length > 0) {
      const idle = [...this.hands].find((hand) => hand.batch.length === 0);
      if (!idle && this.hands.size >= this.size) return;
      const batch = this.queue.take(BATCH_SIZE);
      if (batch.length === 0) continue;
      try {
        const hand = idle ?? this.hire();
        hand.worker.postMessage(batch.map((ticket) => ticket.job));
        hand.worker.ref();
        hand.batch = batch;
      } catch {
        // The system has no thread to spare.
        for (const ticket of batch) this.drop(ticket);
      }
    }
  }

  private hire(): Hand {
    const worker = new Worker(this.workerFile, { resourceLimits: WORKER_LIMITS });
    const hand: Hand = { worker, batch: [], heapBytes: 0 };
    worker.on('message', (reply: Reply) => this.receive(hand, reply));
    worker.on('error', () => this.replace(hand));
    worker.on('exit', () => this.replace(hand));
    this.hands.add(hand);
    return hand;
  }

  private receive(hand: Hand, { answers, busyMs, heapBytes }: Reply): void {
    if (!this.hands.has(hand)) return;
    const { batch } = hand;
    hand.batch = [];
    hand.heapBytes = heapBytes;
    this.deathsInARow = 0;
    this.totals.busyMs += busyMs;
    this.totals.answered += answers.length;
    answers.forEach((answer, index) => batch[index]?.settle(answer));
    this.queue.putBack(batch.slice(answers.length));
    this.courtesy?.afterWork(busyMs, () => this.dispatch());
    this.dispatch();
    if (hand.batch.length === 0) hand.worker.unref();
  }

  private replace(hand: Hand): void {
    if (!this.hands.has(hand)) return;
    this.dismiss(hand);
    if (++this.deathsInARow >= DEATHS_BEFORE_REST) {
      this.restUntil = Date.now() + REST_MS;
      this.queue.dropAll();
    }
    this.dispatch();
  }

  private dismiss(hand: Hand): void {
    this.hands.delete(hand);
    for (const ticket of hand.batch.splice(0)) this.drop(ticket);
  }
}
