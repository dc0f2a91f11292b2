import type { MessagePort } from 'node:worker_threads';
import type { Piscina } from 'piscina';

type PiscinaOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

/** Told of each thread that dies or cannot start. */
export type Died = (error: unknown) => void;

// After several deaths in a row, callers who can do without a thread should, or each call would start another.
const DEATHS_BEFORE_REST = 3;
const REST_MS = 5000;

/**
 * Worker threads that run one file's default export. They start when first needed, and again after a death. That
 * export must return its expected failures as values, because whatever it throws counts as a death.
 */
export class Threads<Input, Output> {
  private pool: Promise<Piscina<Input, Output>> | undefined;
  private deathsInARow = 0;
  private lastDeath: { readonly error: unknown; readonly at: number } | undefined;
  private closed = false;

  constructor(
    private readonly options: PiscinaOptions,
    private readonly died: Died,
  ) {}

  get resting(): boolean {
    return this.deathsInARow >= DEATHS_BEFORE_REST && Date.now() < (this.lastDeath?.at ?? 0) + REST_MS;
  }

  /** Rejects if the thread dies, or the threads are closed. `transferList` names the ports inside `input`. */
  async run(input: Input, transferList: MessagePort[] = []): Promise<Output> {
    if (this.closed) throw new Error('the threads are closed');
    const starting = (this.pool ??= this.start());
    try {
      const output = await (await starting).run(input, { transferList });
      this.deathsInARow = 0;
      return output;
    } catch (error) {
      // The tasks of a pool that was given up fail too, and its death has been reported.
      if (this.pool === starting) this.report(error);
      throw error;
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    const pool = await this.pool?.catch(() => undefined);
    await pool?.destroy();
  }

  private async start(): Promise<Piscina<Input, Output>> {
    const { Piscina } = await import('piscina');
    const pool = new Piscina<Input, Output>({ minThreads: 0, ...this.options });
    // When a worker cannot start, piscina would leave its tasks waiting for ever.
    return pool.on('error', (error) => {
      this.report(error);
      this.pool = undefined;
      void pool.destroy();
    });
  }

  private report(error: unknown): void {
    // One death rejects all of that thread's tasks, with the same error.
    if (this.closed || error === this.lastDeath?.error) return;
    this.deathsInARow++;
    this.lastDeath = { error, at: Date.now() };
    this.died(error);
  }
}
