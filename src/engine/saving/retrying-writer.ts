import { shortCause } from '../../text/errors';
import type { Backlog, Unsaved } from './backlog';

/** How the backlog lists a failed write. */
export type Listing = Omit<Unsaved, 'cause' | 'retry'>;

interface WriterOptions {
  /** Called after each failed try. Returns undefined if the write is not to be retried. */
  failed(error: unknown, cause: string, isFirstFailure: boolean): Listing | undefined;
  /** Called when a write succeeds after a failure. */
  recovered?(): void;
}

/**
 * Writes one thing, such as a game or a room, one write at a time. The backlog retries a failed write until that
 * write succeeds or a later write replaces it, so every write must be idempotent.
 */
export class RetryingWriter {
  private failedWrite: (() => Promise<void>) | undefined = undefined;
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly backlog: Backlog,
    private readonly options: WriterOptions,
  ) {}

  /** Whether the latest write failed. */
  get failing(): boolean {
    return this.failedWrite !== undefined;
  }

  /** Resolves after the first try, whether or not that try succeeded. Never rejects. */
  write(work: () => Promise<void>): Promise<void> {
    return this.enqueue(() => this.attempt(work));
  }

  private enqueue(work: () => Promise<void> | undefined): Promise<void> {
    return this.backlog.track((this.queue = this.queue.then(work)));
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    const { backlog, options } = this;
    try {
      await work();
    } catch (error) {
      const cause = shortCause(error);
      const listing = options.failed(error, cause, !this.failing);
      this.failedWrite = work;
      const retry = (): Promise<void> =>
        this.enqueue(() => this.failedWrite && this.attempt(this.failedWrite));
      return listing ? backlog.keep(this, { ...listing, cause, retry }) : backlog.refuse(this);
    }
    if (!this.failing) return;
    this.failedWrite = undefined;
    backlog.drop(this);
    options.recovered?.();
  }
}
